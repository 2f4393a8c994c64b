"""The report and the values are one workspace, with one switch for the engine."""

import pytest

from game.app.analysis.intents import (
    Seek,
    ShowBetter,
    ShowTab,
    Step,
    SwapSides,
    ToggleEngine,
    TryVariation,
    WriteTitle,
)
from game.app.analysis.report import player_reports
from game.app.intents import ReviewGame, TryAgain
from game.rules.notation import named_lines, write_record
from game.text import review as say
from game.text.coach import YOU_GAVE_AWAY
from game.text.message import sentences
from tests import naive
from tests.games import THREE_AND_SIX, classic_game
from tests.stand_ins import Storage
from tests.tabs import Tab
from tools.lab.quiz import cases

LOSS = "?opponent=classic&seat=0#3,e4g6f1b1a6g2d5f7d1d7a4b5a2g4c6b7e6f5f3e2c2b3c4d3"
VETERAN = {"dots-and-boxes:results:a": '{"version": 1, "veteran 5 won": 1}'}


@pytest.mark.parametrize("stored", [{}, VETERAN])
def test_after_a_loss_the_report_opens_on_your_own_mistake_and_you_keep_your_side(stored):
    tab = Tab(LOSS, Storage(stored)).send(ReviewGame()).settle()
    review = tab.scene.panel.review
    assert {review.mover(number) for number in review.mistakes()} == {0, 1}
    assert (tab.scene.position.last_mover(), review.cost(len(tab.moves)) > 0) == (0, True)
    assert [seat.kind for seat in tab.send(TryAgain()).scene.seats] == ["human", "master"]


def test_you_keep_your_side_at_the_computers_line_too_until_you_ask():
    tab = Tab(LOSS).send(ReviewGame(), Seek(14), TryAgain()).reload()
    assert (len(tab.moves), tab.scene.seats[0].kind, tab.scene.status) == (14, "human", "playing")
    assert tab.send(SwapSides()).settle().scene.seats[1].kind == "human"
    assert len(tab.moves) > 14


def test_each_players_boxes_lost_are_the_solvers_and_the_turning_point_is_first(true_margins):
    review = Tab(LOSS).send(ReviewGame()).settle().scene.panel.review
    lost = [[], []]
    for count, line in enumerate(review.record.moves):
        margins = true_margins(review.record.after(count))
        if cost := (max(margins.values()) - margins[line]) // 2:
            lost[review.record.line_owners[line]].append(cost)
    for report in player_reports(review, 0):
        own = lost[report.player]
        assert (report.mistakes, report.boxes_lost) == (len(own), sum(own))
    tab = Tab("?opponent=classic#" + write_record(THREE_AND_SIX)).draw(21, 22, 11, 1).play_out()
    review = tab.send(ReviewGame()).settle().scene.panel.review
    assert player_reports(review, None)[0].slips[0] == 16


def test_the_whole_chart_is_there_before_any_line_is_judged():
    tab = Tab("?view=review#" + write_record(classic_game(5, 1)))
    tab.worker.think(tab.service, 20_000)
    review = tab.scene.panel.review
    standings = [review.standing(count) for count in range(1, 61)]
    assert not review.verdicts
    assert all(standing.is_proven or standing.chance for standing in standings)
    assert (standings[0].is_proven, standings[-1].margin) == (False, review.record.lead(0))


def test_what_the_board_has_proven_the_report_knows(true_margins):
    position = cases("5x5-open36")[0].position
    margins = true_margins(position)
    line = min(position.safe_lines(), key=margins.get)
    number = len(position.moves) + 1
    tab = Tab("?view=review#" + write_record(position.play(line))).settle(1)
    assert tab.scene.panel.review.is_unproven(number)
    tab.send(Seek(number - 1), ShowTab("notes")).settle(30_000).send(Step(1), ShowTab("report"))
    assert tab.scene.panel.review.cost(number) == (max(margins.values()) - margins[line]) // 2 > 0
    assert "Not proven" not in sentences(tab.scene.panel.text)


def test_the_best_lines_are_listed_with_best_play_after_them():
    tab = Tab("?view=analysis#" + write_record(THREE_AND_SIX.after(12))).settle()
    start = tab.scene.position
    margins = naive.margins(start)
    variations = tab.scene.evaluation.variations
    values = [margins[lines[0]] for lines in variations]
    assert (len(values), values[0], values) == (3, max(margins.values()), sorted(values)[::-1])
    for first, *rest in variations:
        position = start.play(first)
        assert len(rest) >= 3
        for line in rest:
            assert naive.margins(position)[line] == max(naive.margins(position).values())
            position = position.play(line)
    assert tab.send(TryVariation(1)).moves[-1] == variations[1][0]


@pytest.mark.parametrize(
    ("record", "alike"), [("5,", "b1a2j1k10"), ("5,b1", "d1a4"), ("5,b1f5", "j1k2")]
)
def test_lines_that_are_alike_by_symmetry_have_one_figure(record, alike):
    scene = Tab("?view=analysis#" + record).settle(3000).scene
    values = [scene.evaluation.values[line] for line in named_lines(scene.position.board, alike)]
    assert len({value.chance for value in values}) == 1
    assert values[0].chance


@pytest.mark.parametrize("view", ["analysis", "review"])
def test_with_the_engine_off_nothing_is_thought_or_shown_and_that_is_remembered(view):
    address = f"?view={view}#" + write_record(THREE_AND_SIX)
    tab = Tab(address).settle().send(ToggleEngine(), Seek(14))
    for each in (tab, Tab(address, tab.storage)):
        scene = each.send(Step(1), TryVariation(0)).scene
        panel = scene.panel
        assert (scene.evaluation, scene.marks, panel.review, panel.standing) == (
            None,
            [],
            None,
            None,
        )
        assert (each.moves, sentences(panel.text)) == (
            THREE_AND_SIX.moves,
            "Line 14 (b7), by Coral.",
        )
        assert not any(worker.job for worker in each.platform.workers)
    assert tab.send(ToggleEngine()).settle().scene.panel.standing.margin == 5


def test_a_line_can_be_tried_from_the_report_and_a_title_heads_every_tab():
    tab = Tab(LOSS).send(ReviewGame(), Seek(14), WriteTitle("My loss")).settle()
    assert tab.scene.evaluation is None
    scene = tab.draw(tab.game.record.moves[-1]).settle().scene
    assert (scene.mode, scene.evaluation.is_exact(), str(scene.title)) == (
        "review",
        True,
        "My loss",
    )
    scene = tab.send(ShowTab("theory")).reload().scene
    assert (scene.mode, scene.panel.tab, str(scene.title)) == ("analysis", "theory", "My loss")


def test_show_better_names_a_safe_line_that_is_already_dotted():
    record = "3,d1c6b5e4f3g2g6a2b3d3f1e2c2b1d7a6b7f7d5e6c4f5g4a4"
    tab = Tab("?opponent=classic&seat=0&view=review&at=11#" + record).settle()
    phrases = [message.phrase for message in tab.scene.panel.text]
    assert YOU_GAVE_AWAY in phrases and say.BETTER not in phrases
    assert tab.send(ShowBetter()).scene.panel.text[-1].phrase is say.BETTER
    assert [kind for kind, _ in tab.scene.marks].count("suggested") == 1
