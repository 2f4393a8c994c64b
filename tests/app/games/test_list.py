"""My games: what is stored, in what order, and what can be done with it."""

import pytest

from game.app.games.intents import (
    DeleteEntry,
    EditTitle,
    FilterGames,
    OpenEntry,
    SaveTitle,
)
from game.app.intents import CloseSheet, Leave, SaveFile, Undo
from game.app.play.intents import ContinueLast, NewGame
from game.text import games as say
from game.text import setups
from tests.app.helpers import listed, shelf
from tests.stand_ins import Storage
from tests.tabs import Tab


def words(entries):
    return [(str(entry.title), str(entry.details[0])) for entry in entries]


def test_the_list_has_your_move_first_then_the_unfinished_then_the_rest():
    assert words(listed(Tab(storage=shelf().storage))) == [
        ("Ann against Bo", "Your move"),
        ("Blue against Coral", "Unfinished"),
        ("You against Easy", "Unfinished"),
        ("Cy against Bo", "Waiting for Cy"),
        ("Position on 3×3", "Analysis board"),
        ("You against Easy", "You resigned"),
    ]


def test_it_is_narrowed_to_one_opponent():
    tab = shelf().open("games")
    opponents = {str(label): value for value, label in tab.scene.sheet.opponents()}
    assert list(opponents) == ["All games", "Ann", "Cy", "Easy", "2 Players", "Analysis board"]
    counts = [len(listed(tab, FilterGames(value))) for value in opponents.values()]
    assert counts == [6, 1, 1, 2, 1, 1]


def test_each_entry_opens_in_its_own_view_and_writes_no_preference():
    storage = shelf().storage
    settings, modes = storage.items["dots-and-boxes:settings"], []
    for entry in listed(Tab(storage=storage)):
        tab = Tab(storage=storage).open("games").send(OpenEntry(entry.id, is_review=True))
        assert (tab.scene.sheet, tab.moves) == (None, entry.position.moves)
        modes.append(tab.scene.mode)
    assert modes == ["play"] * 4 + ["analysis", "review"]
    assert storage.items["dots-and-boxes:settings"] == settings


def test_nothing_is_stored_until_there_is_something_to_lose():
    tab = Tab("?opponent=easy&first=computer").settle().send(NewGame()).open("daily")
    assert tab.storage.items == {}
    assert Tab("?view=analysis").storage.items == {}
    tab.send(Leave()).play_out()
    assert len(tab.stored()) == 1


@pytest.mark.parametrize(("is_framed", "requests"), [(False, 1), (True, 0)])
def test_lasting_storage_is_asked_for_only_with_a_backup_and_never_in_a_frame(is_framed, requests):
    tab = Tab("?size=2", is_framed=is_framed).play_out()
    assert tab.platform.persists == 0
    assert tab.send(SaveFile()).platform.persists == requests


def test_a_fault_in_showing_a_line_does_not_lose_it(monkeypatch):
    tab = Tab()
    monkeypatch.setattr(tab.app, "scene", lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        tab.draw(3)
    assert tab.stored()[0].record.moves == (3,)


def test_a_title_outlasts_play_in_this_tab_and_another():
    tab = Tab().draw(0)
    other = Tab(storage=tab.storage).send(ContinueLast())
    tab.open("games").send(EditTitle(tab.game.id), SaveTitle("x" * 61))
    assert tab.alerts() == [setups.LONG_NAME]
    tab.send(SaveTitle("  <b>Sunday,\n &c=1 "), CloseSheet())
    other.draw(1)
    assert [(game.title, game.record.moves) for game in tab.stored()] == [
        ("<b>Sunday, &c=1", (0, 1))
    ]


def test_deleting_clears_the_board_and_can_be_undone_one_by_one():
    tab = Tab().draw(0).send(NewGame()).draw(1)
    before, entries = dict(tab.storage.items), listed(tab)
    tab.send(*[DeleteEntry(entry.id) for entry in entries])
    assert (tab.moves, tab.stored(), tab.scene.sheet.entries) == ((), [], [])
    assert ContinueLast() not in Tab(storage=tab.storage).scene.actions
    tab.send(Undo(), Undo(), Undo())
    assert (tab.storage.items, len(tab.scene.sheet.entries)) == (before, 2)
    assert tab.close().draw(2).moves == (1, 2)


def test_a_filter_with_nothing_left_is_not_an_empty_library():
    tab = shelf()
    (entry,) = listed(tab, FilterGames("=Ann"))
    sheet = tab.send(DeleteEntry(entry.id)).scene.sheet
    assert (sheet.entries, sheet.is_empty()) == ([], False)
    assert Tab().open("games").scene.sheet.is_empty()


@pytest.mark.parametrize("entry", ["{", '{"version": 2, "text": "3,b1b1&id=a"}', '{"version": 3}'])
def test_an_entry_that_cannot_be_read_is_listed_and_left_alone(entry):
    tab = Tab(storage=Storage({"dots-and-boxes:document:a": entry})).draw(0)
    assert listed(tab)[1].title.phrase is say.UNREADABLE
    assert tab.send(OpenEntry("a")).storage.items["dots-and-boxes:document:a"] == entry
