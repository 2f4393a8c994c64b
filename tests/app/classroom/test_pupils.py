import pytest

from game.app.classroom.pupil.page import (
    NamePupil,
    NextPupil,
    OpenItem,
    RemovePupil,
    SitDown,
    in_words,
)
from game.app.games.intents import OpenEntry
from game.app.intents import Hint, Leave, ShareResult, TryAgain, Undo
from game.app.play.intents import Resign
from game.text import classroom
from tests.app.helpers import file_of, loaded
from tests.tabs import Tab


def states(tab):
    return [str(in_words(attempt)) for attempt in tab.scene.page.attempts()]


def roll(tab):
    return [str(row.progress) for row in tab.scene.page.pupils()]


def test_work_adds_up_over_sittings_and_each_pupil_has_their_own(link, solve, miss):
    ann = miss(Tab(link).send(NamePupil("Ann"), OpenItem(2))).send(TryAgain(), Hint())
    assert ann.reload().scene.mode == "puzzle"
    assert states(ann.travel(-1))[1] == "Not done yet. Tries: 1. Help: 1."
    bo = Tab(link, ann.storage)
    (row,) = bo.send(OpenItem(1)).scene.page.pupils()
    assert str(row.progress) == "Ann has done 0 of 5."
    solve(bo.send(SitDown(), OpenItem(1))).send(Leave())
    assert states(bo)[:2] == ["Done. Tries: 1. Help: 0.", "Not done yet."]
    assert roll(bo.send(NextPupil()).reload())
    solve(bo.send(SitDown(row.pupil), OpenItem(2))).send(Leave())
    assert states(bo)[1] == "Done. Tries: 2. Help: 1."
    elsewhere = loaded(Tab(), file_of(bo)).go(link)
    assert roll(elsewhere) == ["Ann has done 1 of 5.", "Pupil 2 has done 1 of 5."]


def test_a_level_is_beaten_in_a_game_that_can_be_left(link, true_margins):
    tab = Tab(link + "&seed=1").send(OpenItem(4)).draw(0).settle()
    moves = tab.moves
    assert tab.reload().moves == moves
    tab.open("games").send(OpenEntry(tab.stored()[0].id), Resign())
    assert states(tab.go(link))[3] == "Not done yet. Tries: 1. Help: 0."
    assert tab.send(OpenItem(4)).moves == ()
    while tab.settle().scene.status == "playing":
        margins = true_margins(tab.scene.position)
        tab.draw(max(margins, key=margins.get))
    assert states(tab.send(Leave()))[3] == "Done. Tries: 2. Help: 0."
    assert tab.session.progress.results() == {"easy 3 lost": 1, "easy 3 won": 1}


@pytest.mark.parametrize("item", [2, 4])
@pytest.mark.parametrize(
    ("name", "on_seat"), [("Alexandra Johnson-Lee", "Alexandra"), ("Li, Ann", "Li")]
)
def test_the_board_says_who_is_working(link, item, name, on_seat):
    scene = Tab(link).send(NamePupil(name), OpenItem(item)).reload().scene
    assert [str(note) for note in scene.panel.notes] == [name + " is working."]
    assert str(scene.names[0]) == on_seat


@pytest.mark.parametrize("asks_first", [False, True])
def test_forward_to_an_item_never_credits_the_pupil_who_has_left(link, solve, asks_first):
    tab = Tab(link).send(NamePupil("Ann"), OpenItem(1)).travel(-1).send(NextPupil())
    if asks_first:
        assert roll(tab.travel(1))
        tab.send(SitDown(), NamePupil("Bo"), OpenItem(1))
    else:
        tab.send(SitDown(), NamePupil("Bo")).travel(1)
    solve(tab).send(Leave(), NextPupil())
    assert roll(tab) == ["Ann has done 0 of 5.", "Bo has done 1 of 5."]


def test_a_pupil_is_renamed_removed_and_brought_back(link, solve):
    tab = solve(Tab(link).send(NamePupil("An"), OpenItem(2))).send(Leave(), NextPupil())
    ann = tab.scene.page.pupils()[0].pupil
    tab.send(SitDown(), NamePupil("Bo"), NextPupil(), NamePupil("Ann", ann))
    both = ["Ann has done 1 of 5.", "Bo has done 0 of 5."]
    assert roll(tab) == both
    assert roll(tab.send(RemovePupil(ann))) == both[1:]
    assert not [key for key in tab.storage.items if ann in key]
    assert roll(tab.send(Undo())) == both
    tab.send(RemovePupil(ann), SitDown(), NamePupil("Cy"), NextPupil(), Undo())
    assert roll(tab) == ["Bo has done 0 of 5.", "Cy has done 0 of 5."]


def test_next_pupil_on_a_fresh_device_leaves_a_list_that_works(link):
    assert Tab(link).send(NextPupil(), OpenItem(2)).scene.mode == "puzzle"


def test_a_summary_needs_a_name(link):
    tab = Tab(link).send(OpenItem(2), Leave(), NamePupil("  "), ShareResult())
    assert (tab.alerts(), tab.scene.sheet) == ([classroom.NAME_FIRST], None)


def test_next_leads_to_the_next_item_that_is_still_to_do(link, solve):
    tab = solve(Tab(link).send(OpenItem(2))).send(Leave(), OpenItem(1))
    assert tab.send(solve(tab).scene.panel.onward).address.endswith("&item=3")
    solve(tab.send(Leave(), OpenItem(5)))
    assert tab.send(tab.scene.panel.onward).scene.mode == "task"
