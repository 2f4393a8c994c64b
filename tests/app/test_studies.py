"""Opinions, mistakes as puzzles, studies and the editor."""

import pytest

from game.app import intents
from game.app.facts import Filed
from game.app.intents import CUT, EDIT, PROMOTE, UNDO, Give, Note, Paste, Seek, Step, Stroke
from game.rules.notation import write_record
from game.rules.record import RecordError, read_record
from game.text import analysis as say
from game.text import review
from tests import naive
from tests.games import THREE_AND_SIX, classic_game
from tests.tabs import Tab
from tools.lab.quiz import cases


def analysed(position, ms):
    return Tab("?view=analysis#" + write_record(position)).settle(ms)


def outline(tab):
    panel = tab.scene.analysis
    items = panel.tree.in_reading_order()
    lines = [
        each if isinstance(each, bool) else (each.position.moves[-1], each.mark, each.comment)
        for each in items
    ]
    return lines, tab.moves, panel.title


def study():
    tab = Tab("?view=analysis&size=3").send(Note("title", "A & B"), Note("comment", "Begin."))
    tab.draw(0, 1).send(Note("mark", "?!"), Step(-1)).draw(2, 3)
    return tab.send(Note("comment", " <b>50%...  #1\n*é "), Note("mark", "<i>"), Step(-1))


def test_every_open_line_has_a_chance_until_a_proof_takes_its_place():
    tab = analysed(classic_game(5, 1).after(8), 1500)
    values = tab.scene.evaluation.values
    assert (len(values), all(0 < value.chance < 100 for value in values.values())) == (52, True)
    assert [each.phrase for each in tab.scene.analysis.text[:2]] == [say.THINKS, say.LIKES]
    tab = analysed(cases("5x5-open36")[0].position, 30_000)
    shown = [
        value
        for scene in tab.scenes
        if scene.evaluation
        for value in scene.evaluation.values.values()
    ]
    assert any(value.chance for value in shown)
    assert not any(value.chance for value in shown if value.low > 0 or value.high < 0)


def test_a_board_that_the_network_does_not_know_gets_no_number():
    tab = analysed(classic_game(8, 1).after(10), 200)
    assert {value.chance for value in tab.scene.evaluation.values.values()} == {None}
    assert tab.scene.analysis.text[-1].phrase is say.NO_OPINION
    assert (tab.scene.shows_all_values, tab.send(intents.ALL_VALUES).scene.shows_all_values) == (
        False,
        True,
    )


def test_the_expected_lines_are_stepped_through_and_are_best_once_all_is_proven():
    tab = analysed(THREE_AND_SIX, 30_000)
    expected = list(tab.scene.evaluation.expected)
    for line in expected:
        margins = naive.margins(tab.scene.position)
        assert margins[line] == max(margins.values())
        assert tab.send(Step(1)).settle().moves[-1] == line
    assert len(expected) == 6


def test_a_review_judges_every_line_by_proof_or_by_chances_and_charts_them_all():
    found = (
        Tab("?view=review#" + write_record(classic_game(5, 1)))
        .settle(120_000)
        .scene.analysis.review
    )
    proven, guessed = (
        {review.AS_GOOD, review.COST, review.COST_AT_LEAST},
        {review.SEEMS_FINE, review.SEEMS_WRONG},
    )
    kinds = []
    for number in range(1, 61):
        said = {each.phrase for each in found.describe(number, ["A", "B"])}
        assert bool(said & proven) != bool(said & guessed), number
        assert found.standing(number).is_proven or 0 <= found.standing(number).chance <= 100
        kinds.append(bool(said & proven))
    assert (kinds[0], kinds[-1]) == (False, True)


def test_each_of_your_own_mistakes_becomes_a_puzzle_and_leads_back_to_the_review():
    tab = Tab("?opponent=classic#" + write_record(THREE_AND_SIX)).draw(21, 22, 11, 1).play_out()
    end = tab.send(intents.REVIEW, intents.ANALYSE, intents.REVIEW).settle().game.position
    own = [
        position
        for position in map(end.after, range(14, 24))
        if position.turn == 0
        and naive.margins(position)[end.moves[len(position.moves)]]
        < max(naive.margins(position).values())
    ]
    seen = []
    tab.send(intents.MISTAKES)
    while tab.scene.drill:
        seen.append(tab.moves)
        margins = {
            n: v.low
            for n, v in analysed(tab.scene.position, 30_000).scene.evaluation.values.items()
        }
        assert tab.draw(max(margins, key=margins.get)).settle().scene.drill.state == "solved"
        tab.send(tab.scene.drill.onward)
    assert (seen[-len(own) :], tab.scene.mode) == ([each.moves for each in own], "review")
    assert all(end.after(len(moves)).turn == 0 for moves in seen)
    assert tab.app.visit.progress.done() == set()


def test_a_study_is_whole_after_a_reload_in_its_link_and_in_a_paste():
    tab = study()
    whole = outline(tab)
    lines = [(0, "", ""), (1, "?!", ""), True, (2, "", ""), (3, "", "<b>50%... #1 *é"), False]
    assert whole == (lines, (0, 2), "A & B")
    link = tab.link()
    for other in (tab.reload(), Tab(link), Tab().send(Paste(f"See https://a.b/{link}."))):
        assert (outline(other), other.scene.analysis.tree.root.comment) == (whole, "Begin.")
    assert len(Tab(link, Tab(link).storage).stored()) == 1


def test_a_variation_is_promoted_and_deleted_and_both_are_undone():
    tab = study()
    before = outline(tab)
    assert tab.send(PROMOTE).stored()[0].record.moves == (0, 2, 3)
    assert (tab.send(CUT).moves, len(tab.stored()[0].tree.nodes)) == ((0,), 3)
    assert outline(tab.send(UNDO, UNDO).reload()) == before
    tab.send(CUT).draw(9).send(UNDO)
    assert all(tab.stored()[0].tree.find(moves) for moves in ((0, 2, 3), (0, 9)))


def test_the_lines_of_a_game_itself_cannot_be_deleted_or_displaced():
    tab = (
        Tab()
        .draw(0, 1)
        .send(intents.ANALYSE, Seek(1), CUT)
        .draw(5)
        .send(PROMOTE, Note("mark", "!"))
    )
    (game,) = tab.stored()
    assert (game.record.moves, game.tree.find((0, 5)).mark) == ((0, 1), "!")


def test_a_study_that_is_too_long_for_a_link_is_offered_as_a_file_of_its_own():
    tab = Tab().draw(0).send(intents.NEW_GAME, intents.ANALYSE)
    assert tab.send(Note("comment", "x" * 501)).alerts() == [say.LONG_COMMENT]
    for line in range(7):
        tab.draw(line).send(Note("comment", "x" * 500))
    sheet = tab.send(intents.SHARE).scene.sheet
    assert (sheet.link, sheet.label.phrase) == ("", say.LONG_STUDY)
    friend = Tab().send(intents.LoadFile(tab.send(intents.SAVE_FILE).told(Filed)[0].text))
    assert [game.record.moves for game in friend.stored()] == [tuple(range(7))]


def test_the_editor_draws_and_clears_runs_gives_boxes_and_undoes_anything():
    tab = Tab("?view=analysis&size=3").send(EDIT, *[Stroke(line, not line) for line in (0, 1, 2)])
    records = [write_record(tab.scene.position)]
    for steps in (
        [Stroke(1, True), Stroke(2, False), Stroke(14, False)],
        [Give(4)],
        [Give(4), Give(0)],
        [intents.Arrange(2, 2, (1, 1), 0)],
        [intents.CLEAR],
    ):
        records.append(write_record(tab.send(*steps).scene.position))
    assert records[:4] == [
        "3,drawn=b1d1f1,",
        "3,drawn=b1,",
        "3,drawn=b1d3d5c4e4,boxes=d4,score=1-0,",
        "3,drawn=b1b3d3d5a2c2c4e4,boxes=b2-d4,score=1-1,",
    ]
    assert write_record(tab.send(UNDO, UNDO).scene.position) == records[3]
    assert write_record(tab.send(UNDO, UNDO, UNDO, UNDO).scene.position) == records[0]
    tab.send(Give(4), Give(4), intents.APPLY)
    for each in (tab.reload(), Tab(tab.link())):
        assert (each.scene.position.box_owners[4], each.scene.position.score) == (1, (0, 1))


@pytest.mark.parametrize("boxes", ["d4", "b2b2", "b2-b2", "--b2", "b1"])
def test_only_closed_boxes_can_be_given(boxes):
    with pytest.raises(RecordError, match="“boxes” must"):
        read_record(f"3,drawn=b1b3a2c2,boxes={boxes},")


def test_looking_at_a_study_in_another_tab_sets_no_comment_back():
    one = study().send(Note("comment", "old"), Step(1))
    two = Tab(one.address, one.storage)
    one.send(Note("comment", ""), Step(-1), Note("comment", "new"))
    tree = two.send(Step(-2)).stored()[0].tree
    assert [tree.find(moves).comment for moves in ((0, 2), (0, 2, 3))] == ["new", ""]


def test_a_link_opened_again_leaves_its_readers_changes_and_verdicts_change_no_link():
    link = study().link()
    assert study().send(intents.REVIEW).link() == link
    tab = Tab(link).send(Step(1), CUT).reload(link)
    assert [game.tree.find((0, 2, 3)) for game in tab.stored()] == [None]


def test_no_diagram_is_lost_to_clear_a_smaller_board_or_cancel():
    tab = Tab("?view=analysis&size=3").send(EDIT).draw(0, 1, 2).send(intents.CLEAR)
    tab.send(Give(8), Give(0), intents.Arrange(2, 2, (2, 0), 0))
    assert tab.scene.position.score == (1, 0)
    stored = tab.send(intents.LEAVE).stored()
    assert [len(study.spec.setup.drawn) for study in stored] == [4, 8, 3]
