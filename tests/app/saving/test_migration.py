"""What earlier releases stored. Every later one must open it."""

import json

import pytest

from game.app import intents
from game.text import problems
from tests.tabs import Storage, Tab
from tools.project import ROOT

GAME = "dots-and-boxes:game"
# Format 1 as it first was, and in its full form as a release wrote it.
VERSION_1 = {
    "dots-and-boxes:settings": '{"version": 1, "size": "4", "opponent": "easy", "level": "easy",'
    ' "keep": "on", "first": "computer", "colors": "yellow-purple", "sound": "on",'
    ' "practice": "off"}',
    GAME: '{"version": 1, "size": 4, "moves": [3, 9, 20], "opponent": "easy", "human": 1,'
    ' "counts": true}',
    "dots-and-boxes:results:1f": '{"version": 1, "easy 4 won": 2, "master 5 lost": 1}',
    "dots-and-boxes:results:2e": '{"version": 1, "easy 4 won": 1}',
    "dots-and-boxes:done:lesson:loops": '{"version": 1}',
}
FULL = json.loads((ROOT / "tests/data/stored-format-1.json").read_text("utf-8"))


def kept_by_old_tab(storage, **fields):
    game = json.loads(FULL["localStorage"][GAME]) | {"counts": True, "undone": []}
    storage.items[GAME] = json.dumps(game | fields)


def test_the_first_form_opens_whole():
    storage = Storage(VERSION_1)
    for _ in ("as it was stored", "once it has moved"):
        tab = Tab(storage=storage)
        assert (tab.moves, tab.game.spec.levels) == ((3, 9, 20), ["easy", "human"])
        assert (tab.game.counts(), len(tab.stored())) == (True, 1)
        assert [str(name) for name in tab.scene.names] == ["Easy", "Purple"]
        choices = [tab.scene.choices[name] for name in ("size", "first", "sound")]
        assert choices == ["4", "computer", "on"]
        assert tab.results() == {"easy 4 won": 3, "master 5 lost": 1}
        assert tab.app.visit.progress.done() == {"lesson:loops"}


def test_the_full_form_opens_whole_with_the_tabs_own_games():
    tab = Tab()
    tab.storage.items, tab.own_storage.items = (
        dict(FULL["localStorage"]),
        dict(FULL["sessionStorage"]),
    )
    tab.reload()
    assert (tab.moves, tab.game.spec.names, tab.game.spec.you) == ((0, 5, 10), ["Ann", "Bo"], 1)
    assert (tab.results(), tab.scene.streak, tab.alerts()) == ({"easy 3 lost": 2}, 2, [])
    game = tab.send(intents.BRING_BACK).game
    assert (game.position.moves, game.record.moves) == ((0, 1), (0, 1, 2, 9))
    assert (game.series.wins, game.is_assisted) == ((0, 2), True)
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
    kept = json.dumps(json.loads(VERSION_1[GAME]) | damage)
    tab = Tab(storage=Storage(VERSION_1 | {GAME: kept}))
    assert (tab.moves, tab.alerts()) == ((), [problems.KEPT_IS_DAMAGED])


def test_with_full_storage_the_old_entry_stays_until_there_is_room():
    storage = Storage(VERSION_1, full=True)
    assert (Tab(storage=storage).moves, storage.items) == ((3, 9, 20), VERSION_1)
    storage.full = False
    assert (Tab(storage=storage).moves, GAME in storage.items) == ((3, 9, 20), False)


def test_a_tab_of_an_earlier_release_loses_no_line_and_doubles_no_game_or_result():
    storage = Storage(FULL["localStorage"])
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
