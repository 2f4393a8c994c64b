"""Opinions, mistakes as puzzles, and studies with their notes."""

import pytest

from game.app.analysis.intents import (
    CopyAsStudy,
    DeleteFromHere,
    Edit,
    Highlight,
    MakeMainLine,
    PickColour,
    PractiseMistakes,
    Seek,
    Step,
    SwitchVariation,
    TapBox,
    ToggleAllValues,
    WriteComment,
    WriteMark,
    WriteTitle,
)
from game.app.analysis.review_words import verdict_in_words
from game.app.app import TYPING_PAUSE_MS
from game.app.documents.tree import find
from game.app.documents.writing import in_reading_order
from game.app.events import FileReady
from game.app.friends.pasting import Paste
from game.app.intents import Analyse, Leave, ReviewGame, SaveFile, Share, Typed, Undo
from game.app.play.intents import NewGame
from game.rules.notation import write_record
from game.rules.record import RecordError, read_record
from game.text import analysis as say
from game.text import friends, review
from tests import naive
from tests.app.helpers import LIVE, loaded, move, notes_in
from tests.games import THREE_AND_SIX, classic_game
from tests.tabs import Tab
from tools.lab.quiz import cases


def analysed(position, ms):
    return Tab("?view=analysis#" + write_record(position)).settle(ms)


def outline(tab):
    panel = tab.scene.panel
    lines = [
        each if isinstance(each, str) else (each.moves[-1], each.note.mark, each.note.comment)
        for each in in_reading_order(panel.document.root)
    ]
    return lines, tab.moves, panel.document.title


def study():
    tab = Tab("?view=analysis&size=3").send(WriteTitle("A & B"), WriteComment("Begin."))
    tab.draw(0, 1).send(WriteMark("?!"), Step(-1)).draw(2, 3)
    return tab.send(WriteComment(" <b>50%...  #1\n*é "), WriteMark("<i>"), Step(-1))


def test_every_open_line_has_a_chance_until_a_proof_takes_its_place():
    tab = analysed(classic_game(5, 1).after(8), 1500)
    values = tab.scene.evaluation.values
    assert (len(values), all(0 < value.chance < 100 for value in values.values())) == (52, True)
    assert [each.phrase for each in tab.scene.panel.text] == [say.THINKS]
    tab = analysed(cases("5x5-open36")[0].position, 30_000)
    shown = [
        value
        for scene in tab.scenes
        if scene.evaluation
        for value in scene.evaluation.values.values()
    ]
    assert any(value.chance for value in shown)
    assert not any(value.chance for value in shown if value.low > 0 or value.high < 0)


@pytest.mark.parametrize("side", [8, 10])
def test_on_a_large_board_every_line_has_a_chance_and_a_gift_has_less(side):
    position = classic_game(side, 1).after(30)
    tab = analysed(position, 2000)
    chances = {line: value.chance for line, value in tab.scene.evaluation.values.items()}
    safe = position.safe_lines()
    gifts = [line for line in position.open_lines() if line not in safe]
    assert {chances[line] for line in safe} == {50}
    assert 30 < max(chances[line] for line in gifts) < 50
    assert tab.scene.panel.text[-1].phrase is say.THINKS
    assert (tab.scene.shows_all_values, tab.send(ToggleAllValues()).scene.shows_all_values) == (
        False,
        True,
    )


def test_the_expected_lines_are_stepped_through_and_are_best_once_all_is_proven():
    tab = analysed(THREE_AND_SIX, 30_000)
    expected = tab.scene.evaluation.variations[0]
    for line in expected:
        margins = naive.margins(tab.scene.position)
        assert margins[line] == max(margins.values())
        assert tab.send(Step(1)).settle().moves[-1] == line
    assert len(expected) == 6


def test_a_review_judges_every_line_by_proof_or_by_chances_and_charts_them_all():
    found = (
        Tab("?view=review#" + write_record(classic_game(5, 1))).settle(120_000).scene.panel.review
    )
    proven, guessed = (
        {
            review.AS_GOOD,
            review.KEEPS_RESULT,
            review.OTHERS_UNKNOWN,
            review.COST,
            review.COST_AT_LEAST,
        },
        {review.SEEMS_FINE, review.SEEMS_WRONG},
    )
    kinds = []
    for number in range(1, 61):
        said = {each.phrase for each in verdict_in_words(found, number, ["A", "B"])}
        assert bool(said & proven) != bool(said & guessed), number
        assert found.standing(number).is_proven or 0 <= found.standing(number).chance <= 100
        kinds.append(bool(said & proven))
    assert (kinds[0], kinds[-1]) == (False, True)


def test_each_of_your_own_mistakes_becomes_a_puzzle_and_leads_back_to_the_review():
    tab = Tab("?opponent=classic#" + write_record(THREE_AND_SIX)).draw(21, 22, 11, 1).play_out()
    end = tab.send(ReviewGame(), Analyse(), ReviewGame()).settle().game.position
    own = [
        position
        for position in map(end.after, range(14, 24))
        if position.turn == 0
        and naive.margins(position)[end.moves[len(position.moves)]]
        < max(naive.margins(position).values())
    ]
    seen = []
    tab.send(PractiseMistakes())
    while tab.scene.mode == "puzzle":
        seen.append(tab.moves)
        margins = {
            n: v.low
            for n, v in analysed(tab.scene.position, 30_000).scene.evaluation.values.items()
        }
        assert tab.draw(max(margins, key=margins.get)).settle().scene.panel.state == "solved"
        tab.send(tab.scene.panel.onward)
    assert (seen[-len(own) :], tab.scene.mode) == ([each.moves for each in own], "review")
    assert all(end.after(len(moves)).turn == 0 for moves in seen)
    assert tab.done() == set()


def test_a_study_is_whole_after_a_reload_in_its_link_and_in_a_paste():
    tab = study()
    whole = outline(tab)
    lines = [(0, "", ""), (1, "?!", ""), "(", (2, "", ""), (3, "", "<b>50%...  #1\n*é"), ")"]
    assert whole == (lines, (0, 2), "A & B")
    link = tab.link()
    for other in (tab.reload(), Tab(link), Tab().send(Paste(f"See https://a.b/{link}."))):
        assert (outline(other), other.scene.panel.document.root.note.comment) == (whole, "Begin.")
    assert len(Tab(link, Tab(link).storage).stored()) == 1


def test_a_variation_is_promoted_and_deleted_and_both_are_undone():
    tab = study()
    before = outline(tab)
    assert tab.send(MakeMainLine()).stored()[0].record.moves == (0, 2, 3)
    assert (tab.send(DeleteFromHere()).moves, len(notes_in(tab.stored()[0]))) == ((0,), 3)
    assert outline(tab.send(Undo(), Undo()).reload()) == before
    tab.send(DeleteFromHere()).draw(9).send(Undo())
    assert all(find(tab.stored()[0].root, moves) for moves in ((0, 2, 3), (0, 9)))


def test_the_lines_of_a_game_itself_cannot_be_deleted_or_displaced():
    tab = (
        Tab()
        .draw(0, 1)
        .send(Analyse(), Seek(1), DeleteFromHere())
        .draw(5)
        .send(MakeMainLine(), WriteMark("!"))
    )
    (game,) = tab.stored()
    assert (game.record.moves, find(game.root, (0, 5)).note.mark) == ((0, 1), "!")


def test_a_study_that_is_too_long_for_a_link_is_offered_as_a_file_of_its_own():
    tab = Tab().draw(0).send(NewGame(), Analyse())
    for line in range(7):
        tab.draw(line).send(WriteComment("x" * 500))
    sheet = tab.send(Share()).scene.sheet
    assert (sheet.link, sheet.label.phrase) == ("", friends.LONG_STUDY)
    friend = loaded(Tab(), tab.send(SaveFile()).told(FileReady)[0].text)
    assert [game.record.moves for game in friend.stored()] == [tuple(range(7))]


@pytest.mark.parametrize("boxes", ["d4", "b2b2", "b2-b2", "--b2", "b1"])
def test_only_closed_boxes_can_be_given(boxes):
    with pytest.raises(RecordError, match="“boxes” must"):
        read_record(f"3,drawn=b1b3a2c2,boxes={boxes},")


def test_looking_at_a_study_in_another_tab_sets_no_comment_back():
    one = study().send(WriteComment("old"), Step(1))
    two = Tab(one.address, one.storage).frozen()
    one.send(WriteComment(""), Step(-1), WriteComment("new"))
    notes = notes_in(two.send(Step(-2)).stored()[0])
    assert (notes[0, 2], notes[0, 2, 3]) == (("", "new"), ("", ""))


def test_a_link_opened_again_leaves_its_readers_changes():
    link = study().link()
    tab = Tab(link).send(Step(1), DeleteFromHere()).reload(link)
    assert [find(game.root, (0, 2, 3)) for game in tab.stored()] == [None]


@pytest.mark.parametrize("is_frozen", [False, True])
@pytest.mark.parametrize("edit", [DeleteFromHere(), MakeMainLine()])
def test_stepping_through_a_study_undoes_no_edit_from_another_tab(edit, is_frozen):
    one = study()
    two = Tab(one.address, one.storage)
    two.is_frozen = is_frozen
    edited = outline(one.send(edit))[0]
    assert edited != outline(study())[0]
    two.send(Step(1), Step(-2), SwitchVariation(1), Seek(2))
    assert outline(two)[0] == outline(Tab(one.address, one.storage))[0] == edited


@pytest.mark.parametrize("is_remote", [False, True])
def test_undo_on_an_analysis_board_that_play_has_overtaken_loses_no_line(is_remote):
    tab = (Tab().send(LIVE) if is_remote else Tab()).draw(0).send(Analyse()).draw(5, 6)
    tab.send(Step(-1), DeleteFromHere())
    if is_remote:
        tab.send(move(5, 2), Undo())
    else:
        tab.travel(-1).draw(5).travel(1).send(Undo())
    assert (0, 5, 6) in notes_in(tab.game)
    assert (tab.scene.mode, tab.game.record.moves, tab.alerts()) == ("analysis", (0, 5), [])


def test_a_deletion_can_be_undone_after_another_screen_has_covered_the_study():
    tab = Tab("?view=analysis#3,b1d1f1").send(Step(-1), DeleteFromHere(), Edit(), Leave(), Undo())
    assert tab.stored()[0].record.moves == (0, 1, 2)


def test_a_link_shows_its_position_even_if_its_reader_has_deleted_that_line():
    link = "?view=analysis#3,b1d1"
    assert Tab(link).send(DeleteFromHere()).reload(link).moves == (0, 1)


@pytest.mark.parametrize("steps", [[], [Step(1)], [Step(-2)]])
def test_a_link_from_the_report_has_all_the_notes_and_opens_on_the_report(steps):
    tab = study().send(*steps, ReviewGame())
    friend = Tab(tab.link())
    assert (outline(friend), friend.scene.mode) == (outline(tab), "review")


def test_a_link_to_a_plain_games_report_opens_at_the_line_on_show():
    tab = Tab("#" + write_record(classic_game(3, 1))).send(ReviewGame(), Seek(5))
    friend = Tab(tab.link()).settle()
    assert (friend.moves, friend.stored()[0].is_study) == (tab.moves, False)


@pytest.mark.parametrize("code", [*range(32), 0x7F, 0x85, 0x2028, 0x200B, 0x202E, 0xFEFF])
def test_no_character_in_a_comment_spoils_its_link(code):
    tab = Tab("?view=analysis#3,b1").send(WriteComment(f"one{chr(code)}two\n\nthree"))
    comment = tab.scene.panel.comment
    assert comment.startswith("one") and comment.endswith("two\n\nthree")
    link = tab.link()
    for friend in (Tab(link), Tab().send(Paste("https://a.b/" + link))):
        assert (friend.alerts(), friend.scene.panel.comment) == ([], comment)


def test_a_comment_has_2000_characters_and_the_tab_keeps_any_more():
    tab = Tab("?view=analysis#3,b1")
    assert tab.send(WriteComment("é" * 2000)).alerts() == []
    assert tab.send(WriteComment("é" * 2000 + "and more")).alerts() == [say.LONG_COMMENT]
    assert tab.send(Step(-1)).reload().send(Step(1)).scene.panel.comment == "é" * 2000 + "and more"
    assert notes_in(tab.stored()[0])[0,] == ("", "é" * 2000)


@pytest.mark.parametrize(
    "then",
    [
        lambda tab: tab.clock.advance(TYPING_PAUSE_MS),
        lambda tab: tab.send(Step(-1)),
        lambda tab: tab.send(Typed(WriteTitle("T"))),
        lambda tab: tab.travel(-1),
        lambda tab: tab.quit(),
    ],
)
def test_typing_is_stored_once_it_pauses_or_anything_else_is_done(then):
    tab = Tab().draw(0).send(Analyse())
    writes = tab.storage.writes
    tab.send(*[Typed(WriteComment("typed"[:count])) for count in range(6)]).settle(50)
    assert tab.storage.writes == writes
    then(tab)
    assert (notes_in(tab.stored()[0])[0,], tab.storage.writes) == (("", "typed"), writes + 1)


def test_highlights_are_kept_and_shared_and_draw_no_line():
    tab = Tab("?view=analysis#3,b1").send(PickColour("R"), TapBox(4)).draw(0, 1, 1)
    tab.send(PickColour("R"), Highlight((0, 1)))
    colours = {(3, 3): "R", (1, 0): "R", (0, 1): "G"}
    for each in (tab, Tab(tab.link()), tab.reload()):
        assert (each.moves, each.scene.highlights) == ((0,), colours)
    assert tab.draw(1).scene.highlights == {}


def test_a_deletion_can_be_undone_after_a_reload():
    tab = study()
    before = outline(tab)
    assert outline(tab.send(DeleteFromHere()).reload().send(Undo())) == before
    assert Undo() not in tab.scene.actions


def test_a_pasted_game_offers_a_copy_whose_main_line_can_change():
    tab = Tab().send(Paste("3,b1d1"), Analyse(), Step(-1)).draw(5)
    assert (tab.scene.actions[MakeMainLine()], tab.scene.actions[CopyAsStudy()]) == (False, True)
    tab.send(CopyAsStudy(), MakeMainLine())
    assert {each.is_study: each.record.moves for each in tab.stored()} == {
        False: (0, 1),
        True: (0, 5),
    }
