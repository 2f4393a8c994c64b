"""What earlier releases stored. Every later one must open it."""

import json

import pytest

from game.app.classroom.links import task_route
from game.app.games.intents import OpenEntry
from game.app.intents import Open, PlayAgain, SendMove
from game.app.play.intents import BringBack, Resign
from game.text import problems
from tests.app.helpers import loaded, notes_in, restore
from tests.app.samples import EARLIEST, FORMAT_1, FORMAT_2, GAME
from tests.stand_ins import Storage
from tests.tabs import Tab


def kept_by_old_tab(storage, **fields):
    game = json.loads(FORMAT_1["localStorage"][GAME]) | {"counts": True, "undone": []}
    storage.items[GAME] = json.dumps(game | fields)


def test_the_first_form_opens_whole():
    storage = Storage(EARLIEST)
    for _ in ("as it was stored", "once it has moved"):
        tab = Tab(storage=storage)
        assert (tab.moves, tab.game.spec.public_kinds) == ((3, 9, 20), ["easy", "human"])
        assert (tab.game.is_rated(), len(tab.stored())) == (True, 1)
        assert [str(name) for name in tab.scene.names] == ["Easy", "Purple"]
        choices = [tab.scene.settings[name] for name in ("size", "first", "sound")]
        assert choices == ["4", "computer", "on"]
        assert tab.results() == {"easy 4 won": 3, "master 5 lost": 1}
        assert tab.done() == {"lesson:loops"}


def test_the_full_form_opens_whole_with_the_tabs_own_games():
    tab = Tab()
    tab.storage.items, tab.own_storage.items = (
        dict(FORMAT_1["localStorage"]),
        dict(FORMAT_1["sessionStorage"]),
    )
    tab.reload()
    assert (tab.moves, tab.game.spec.names, tab.game.spec.you) == ((0, 5, 10), ["Ann", "Bo"], 1)
    assert (tab.results(), tab.scene.streak, tab.alerts()) == ({"easy 3 lost": 2}, 2, [])
    game = tab.send(BringBack()).game
    assert (game.position.moves, game.record.moves) == ((0, 1), (0, 1, 2, 9))
    assert (tab.session.current.series_score(), game.is_assisted) == ((0, 2), True)
    later = Tab("?opponent=friend&seat=1#3,b1f3d7d1f1&names=Ann,Bo", tab.storage)
    assert [len(each.position.moves) for each in later.stored()] == [5, 2]


@pytest.mark.parametrize(
    "damage",
    [
        {"moves": [1, 1]},
        {"moves": ["1"]},
        {"moves": 3},
        {"size": 99},
        {"size": "4"},
        {"opponent": []},
    ],
)
def test_a_damaged_kept_game_gives_a_new_one_and_says_so(damage):
    kept = json.dumps(json.loads(EARLIEST[GAME]) | damage)
    tab = Tab(storage=Storage(EARLIEST | {GAME: kept}))
    assert (tab.moves, tab.alerts()) == ((), [problems.KEPT_IS_DAMAGED])


def test_with_full_storage_the_old_entry_stays_until_there_is_room():
    storage = Storage(EARLIEST, full=True)
    assert (Tab(storage=storage).moves, storage.items) == ((3, 9, 20), EARLIEST)
    storage.full = False
    assert (Tab(storage=storage).moves, GAME in storage.items) == ((3, 9, 20), False)


def test_a_tab_of_an_earlier_release_loses_no_line_and_doubles_no_game_or_result():
    storage = Storage(FORMAT_1["localStorage"])
    kept_by_old_tab(storage, moves=[0, 1])
    Tab(storage=storage)
    kept_by_old_tab(storage, moves=[0, 1, 2, 9])
    tab = Tab(storage=storage)
    assert (tab.moves, len(tab.stored())) == ((0, 1, 2, 9), 1)
    storage.items["dots-and-boxes:results:game-1213"] = '{"version": 1, "easy 3 won": 1}'
    end = tab.play_out().moves
    assert tab.results() == {"easy 3 lost": 2, "easy 3 won": 1}
    kept_by_old_tab(storage, moves=[0, 1, 2, 9, 23, 22])
    stored = [game.record.moves for game in Tab(storage=storage).stored()]
    assert stored == [(0, 1, 2, 9, 23, 22), end]


def from_storage():
    return Tab(storage=Storage(FORMAT_2["localStorage"]))


def from_file():
    return loaded(Tab(), FORMAT_2["file"]).close()


def from_host():
    return Tab(is_framed=True, is_kept_by_host=True).send(restore(FORMAT_2["hostSave"]))


@pytest.mark.parametrize("opened", [from_storage, from_file, from_host])
def test_format_2_opens_whole(opened, solve):
    tab = opened()
    settings = [tab.scene.settings[name] for name in ("theme", "keep", "level")]
    assert (settings, tab.alerts()) == (["dark", "on", "classic"], [])
    assert (tab.scene.streak, tab.results()) == (3, {"classic 3 lost": 2})
    assert "lesson:two-boxes" in tab.done()

    stored = {document.record.moves[:5]: document for document in tab.stored()}
    assert len(stored) == 5
    study = stored[0, 1]
    notes = notes_in(study)
    assert (study.title, notes[0, 1], notes[0, 2, 3]) == ("A & B", ("?!", ""), ("", "Better, é."))
    assert stored[0,].resigned == 0

    tab.send(OpenEntry(stored[0, 5, 10, 1].id))
    assert (tab.game.spec.names, SendMove() in tab.scene.actions) == (["Ann", "Bo"], True)
    assert tab.session.current.series_score() == (2, 1)
    tab.send(OpenEntry(stored[0, 6].id))
    assert (tab.game.is_rated(), tab.session.current.series_score()) == (True, (0, 2))
    assert tab.send(Resign(), PlayAgain()).session.current.series_score() == (0, 3)

    assert len(tab.open("progress").scene.page.points) == 2
    (task,) = tab.open("learn").scene.page.tasks
    (ann,) = tab.send(Open(task_route(task))).scene.page.pupils()
    assert (task.title, str(ann.progress)) == ("Week 3", "Ann has done 1 of 2.")
    assert tab.open("class").scene.page.own_tasks == [task]
    tab.day += 1
    assert solve(tab.open("daily")).scene.streak == 4


def test_a_tab_of_format_2_is_reloaded_with_its_game():
    tab = Tab()
    tab.storage.items = dict(FORMAT_2["localStorage"])
    tab.own_storage.items = dict(FORMAT_2["sessionStorage"])
    assert (tab.load().moves, tab.alerts()) == ((0, 6), [])
