import json

import pytest

from game.app import intents
from game.app.outside.address import Address
from game.content.lessons import LESSONS
from game.text import play as say
from game.text import problems
from tests.tabs import Storage, Tab

SETTINGS, GAME = "dots-and-boxes:settings", "dots-and-boxes:game"
# What version 1 stores. Every later release must open this.
VERSION_1 = {
    SETTINGS: '{"version": 1, "size": "4", "opponent": "easy", "level": "easy", "keep": "on",'
    ' "first": "computer", "colors": "yellow-purple", "sound": "on", "practice": "off"}',
    GAME: '{"version": 1, "size": 4, "moves": [3, 9, 20], "opponent": "easy", "human": 1,'
    ' "counts": true}',
    "dots-and-boxes:results:1f": '{"version": 1, "easy 4 won": 2, "master 5 lost": 1}',
    "dots-and-boxes:results:2e": '{"version": 1, "easy 4 won": 1}',
    "dots-and-boxes:done:lesson:loops": '{"version": 1}',
}


def test_version_1_opens_whole():
    tab = Tab(storage=Storage(VERSION_1))
    for _ in ("as it was stored", "once its results are folded"):
        assert (tab.moves, tab.game.spec.levels, tab.game.excuse) == (
            (3, 9, 20),
            ["easy", "human"],
            "",
        )
        assert [str(name) for name in tab.scene.names] == ["Yellow", "Purple"]
        choices = [tab.scene.choices[name] for name in ("size", "first", "sound")]
        assert choices == ["4", "computer", "on"]
        assert tab.results() == {"easy 4 won": 3, "master 5 lost": 1}
        assert tab.app.visit.progress.done() == {"lesson:loops"}
        tab.clock.advance(1000)
        tab = Tab(storage=tab.storage)


def test_the_address_wins_for_a_visit_and_overwrites_nothing():
    storage = Storage(VERSION_1)
    tab = Tab("?size=6&opponent=friend", storage).choose("sound", "off")
    assert (tab.scene.position.board.rows, tab.moves) == (6, ())
    assert json.loads(storage.items[SETTINGS]) == json.loads(VERSION_1[SETTINGS]) | {"sound": "off"}
    assert Tab(storage=storage).moves == (3, 9, 20)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "{",
        "null",
        "[1]",
        '{"size": "3"}',
        '{"version": "1"}',
        '{"version": 1, "size": [3]}',
        "[" * 5000,
    ],
)
def test_corrupt_settings_give_the_defaults_and_can_be_saved_over(text):
    storage = Storage({SETTINGS: text})
    tab = Tab(storage=storage)
    assert tab.scene.position.board.rows == 5
    tab.choose("size", "3")
    assert Tab(storage=storage).scene.position.board.rows == 3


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


def test_what_a_newer_release_saved_is_left_alone():
    newer = {SETTINGS: '{"version": 2, "size": "3"}', GAME: '{"version": 2}'}
    tab = Tab(storage=Storage(newer))
    assert tab.scene.position.board.rows == 5
    tab.choose("size", "4").choose("keep", "on").draw(0)
    assert (tab.scene.position.board.rows, tab.storage.items) == (4, newer)


def test_with_full_storage_results_last_for_the_visit():
    tab = Tab("?size=3&opponent=classic", Storage(full=True))
    assert sum(tab.play_out().send(intents.NEW_GAME).play_out().results().values()) == 2


def test_two_tabs_lose_none_of_each_others_results_and_the_keys_stay_few():
    storage = Storage()
    tabs = [Tab("?size=3&opponent=classic", storage) for _ in "ab"]
    for tab in 3 * tabs:
        tab.reload().play_out()
        assert len(storage.items) <= 2
    assert sum(tabs[0].results().values()) == 6
    tabs[0].choose("sound", "on")
    assert tabs[1].send(intents.RESULTS, intents.RESET).results() != {}
    tabs[1].send(intents.RESET)
    assert list(storage.items) == [SETTINGS]


@pytest.mark.parametrize(
    ("spoil", "note"),
    [
        (
            lambda tab: tab.choose("practice", "on").choose("practice", "off"),
            say.UNCOUNTED_PRACTICE,
        ),
        (lambda tab: tab.send(intents.Paste("3,b1")), say.UNCOUNTED_LINK),
        (
            lambda tab: (
                tab.send(intents.Study(LESSONS[0])).choose("practice", "on").send(intents.LEAVE)
            ),
            say.UNCOUNTED_PRACTICE,
        ),
        (lambda tab: tab.choose("opponent", "friend"), None),
    ],
)
def test_practice_linked_and_two_player_games_do_not_count(spoil, note):
    tab = spoil(Tab("?size=3&opponent=easy"))
    assert tab.play_out().results() == {}
    assert [each.phrase for each in tab.scene.notes] == ([note] if note else [])


def read(query):
    return Address(query, Tab().platform)


def test_an_address_is_read_as_people_type_it():
    address = read("?SIZE= 4 X 4&opponent=Master &colors=Yellow Purple&seed=-12&utm=x")
    assert (
        address.choices.items()
        >= {"size": "4", "opponent": "master", "colors": "yellow-purple"}.items()
    )
    assert (address.seed, address.problems) == (-12, [])


@pytest.mark.parametrize(
    "pair",
    [["size", text] for text in ("0", "-1", "999", "abc", "", "4x11", "x" * 9000)]
    + [
        ["seed", "1.5"],
        ["seed", "9" * 5000],
        ["seed", "-"],
        ["first", "me"],
        ["start", "danish"],
        ["players", "5"],
        ["embed", "yes"],
    ],
)
def test_nonsense_in_an_address_is_named_and_left_out(pair):
    address = read("?" + "=".join(pair))
    assert (address.choices, address.seed) == ({}, None)
    assert f"{pair[0]} as “{pair[1][:20]}" in str(address.problems[0])
    assert len(str(address.problems[0])) < 130
