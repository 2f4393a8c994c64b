"""My games: what is stored, in what order, and what can be done with it."""

import pytest

from game.app.games.intents import (
    DeleteEntry,
    EditTitle,
    FilterGames,
    OpenEntry,
    SaveTitle,
)
from game.app.intents import Leave, SaveFile, Undo
from game.app.play.intents import BringBack, ContinueLast, NewGame, Resign
from game.text import games as say
from game.text import problems, setups
from tests.app.helpers import listed, shelf
from tests.stand_ins import Storage
from tests.tabs import Tab


def words(entries):
    return [(str(entry.title), str(entry.state)) for entry in entries]


def test_the_list_has_your_move_first_then_the_unfinished_then_the_rest():
    assert words(listed(Tab(storage=shelf().storage))) == [
        ("Ann against Bo", "Your move"),
        ("Blue against Coral", "Unfinished"),
        ("You against Easy", "Unfinished"),
        ("Cy against Bo", "Waiting for Cy"),
        ("Position on 3×3", "Study"),
        ("You against Easy", "You resigned"),
    ]


def test_each_entry_has_its_opponents_faces_and_how_it_ended():
    entries = listed(Tab(storage=shelf().storage))
    assert [entry.faces for entry in entries[:3]] == [
        [(0, "human")],
        [(0, "human"), (1, "human")],
        [(1, "easy")],
    ]
    assert [entry.mood for entry in entries] == [""] * 5 + ["lost"]


@pytest.mark.parametrize(
    ("criterion", "counts"),
    [
        ("opponent", {"": 6, "=Ann": 1, "=Cy": 1, "easy": 2, "friend": 1}),
        ("kind", {"to-play": 4, "finished": 1, "study": 1}),
        ("words", {" EASY ": 2, "an": 1, "zoe": 1, "party, Zoë easy": 1, "party cy": 0, "x": 0}),
    ],
)
def test_it_is_narrowed(criterion, counts):
    tab = shelf()
    tab.open("games").send(EditTitle(listed(tab)[-1].id), SaveTitle("Zoë’s Party"))
    assert {value: len(listed(tab, FilterGames(criterion, value))) for value in counts} == counts


def test_the_filter_offers_each_opponent_once():
    choices = shelf().open("games").scene.page.listing.opponents()
    assert [str(label) for _, label in choices] == [
        "Any opponent",
        "Ann",
        "Cy",
        "Easy",
        "2 Players",
    ]


@pytest.mark.parametrize("is_review", [False, True])
def test_back_from_a_game_finds_the_list_as_it_was(is_review):
    tab = Tab()
    for line in range(20):
        tab.draw(line).send(Resign(), NewGame())
    entries = listed(tab.draw(0), FilterGames("kind", "finished"))
    key = tab.scene.key
    tab.send(OpenEntry(entries[15].id, is_review))
    assert (tab.scene.page, tab.moves) == (None, (4,))
    page = tab.travel(-1).scene.page
    assert (page.listing.entries, page.criteria["kind"], tab.scene.key) == (
        entries,
        "finished",
        key,
    )
    assert tab.reload().scene.page.criteria["kind"] == "finished"


def test_the_list_is_whole_when_it_is_uncovered_and_short_when_it_is_opened_anew():
    tab = Tab()
    for line in range(20):
        tab.draw(line).send(Resign(), NewGame())
    assert len(listed(tab)) == 20
    assert len(tab.open("learn").travel(-1).scene.page.listing.entries) == 20
    assert len(tab.open("play").open("games").scene.page.listing.entries) == 3


def test_a_reload_empties_the_board_even_if_its_game_came_from_the_list():
    tab = Tab().draw(0).send(NewGame())
    tab.send(OpenEntry(listed(tab)[0].id)).reload()
    assert (tab.scene.mode, tab.moves, tab.send(BringBack()).moves) == ("play", (), (0,))


def test_a_frame_with_no_controls_has_no_list():
    tab = Tab("?view=games", Tab().draw(0).storage, is_framed=True, lacks=["controls"])
    assert (tab.scene.mode, tab.alerts()) == ("play", [problems.BAD_CHOICE])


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
    tab.send(SaveTitle("  <b>Sunday,\n &c=1 "))
    other.draw(1)
    assert [(game.title, game.record.moves) for game in tab.stored()] == [
        ("<b>Sunday, &c=1", (0, 1))
    ]


def test_deleting_clears_the_board_and_can_be_undone_one_by_one():
    tab = Tab().draw(0).send(NewGame()).draw(1)
    before, entries = dict(tab.storage.items), listed(tab)
    tab.send(*[DeleteEntry(entry.id) for entry in entries])
    assert (tab.game.position.moves, tab.stored(), tab.scene.page.listing.entries) == ((), [], [])
    assert ContinueLast() not in Tab(storage=tab.storage).scene.actions
    tab.send(Undo(), Undo(), Undo())
    assert (tab.storage.items, len(tab.scene.page.listing.entries)) == (before, 2)
    assert tab.open("play").draw(2).moves == (1, 2)


def test_a_filter_with_nothing_left_is_not_an_empty_library():
    tab = shelf()
    (entry,) = listed(tab, FilterGames("opponent", "=Ann"))
    listing = tab.send(DeleteEntry(entry.id)).scene.page.listing
    assert (listing.entries, listing.is_empty()) == ([], False)
    assert Tab().open("games").scene.page.listing.is_empty()


@pytest.mark.parametrize("entry", ["{", '{"version": 2, "text": "3,b1b1&id=a"}', '{"version": 3}'])
def test_an_entry_that_cannot_be_read_is_listed_and_left_alone(entry):
    tab = Tab(storage=Storage({"dots-and-boxes:document:a": entry})).draw(0)
    assert listed(tab)[1].title.phrase is say.UNREADABLE
    assert tab.send(OpenEntry("a")).storage.items["dots-and-boxes:document:a"] == entry
