import json

import pytest

from game.app.address import Address
from game.rules.record import read_record
from tests.games import Storage, Visit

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
    visit = Visit(Storage(VERSION_1))
    game, table = visit.game, visit.table
    assert (game.position.moves, game.seating.computer, game.counts) == ((3, 9, 20), (0,), True)
    assert table.settings.player_names() == ["Yellow", "Purple"]
    assert [table.settings[name] for name in ("size", "first", "sound")] == ["4", "computer", "on"]
    assert table.progress.results() == {"easy 4 won": 3, "master 5 lost": 1}
    assert table.progress.done() == {"lesson:loops"}


def test_the_address_wins_for_a_visit_and_overwrites_nothing():
    storage = Storage(VERSION_1)
    visit = Visit(storage, size=6, opponent="friend")
    visit.table.choose("sound", "off")
    assert (visit.game.position.board.rows, visit.game.position.moves) == (6, ())
    assert json.loads(storage.items[SETTINGS]) == json.loads(VERSION_1[SETTINGS]) | {"sound": "off"}
    assert storage.items[GAME] == VERSION_1[GAME]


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
    visit = Visit(storage)
    assert visit.game.position.board.rows == 5
    visit.table.choose("size", "3")
    assert Visit(storage).game.position.board.rows == 3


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
def test_a_damaged_kept_game_gives_a_new_one(damage):
    kept = json.dumps(json.loads(VERSION_1[GAME]) | damage)
    assert Visit(Storage(VERSION_1 | {GAME: kept})).game.position.moves == ()


def test_what_a_newer_release_saved_is_left_alone():
    newer = {SETTINGS: '{"version": 2, "size": "3"}', GAME: '{"version": 2}'}
    visit = Visit(Storage(newer))
    assert visit.game.position.board.rows == 5
    visit.table.choose("size", "4")
    assert (visit.game.position.board.rows, visit.storage.items) == (4, newer)


def test_with_full_storage_results_last_for_the_visit():
    visit = Visit(Storage(full=True), size=3, opponent="classic")
    visit.play_out()
    assert sum(visit.table.progress.results().values()) == 1


def test_a_game_is_kept_only_on_request_and_only_while_unfinished():
    visit = Visit(size=3)
    visit.game.draw(4)
    assert visit.storage.items == {}
    visit.table.choose("keep", "on")
    visit.game.draw(5)
    assert Visit(visit.storage).game.position.moves == (4, 5)
    visit.play_out()
    assert GAME not in visit.storage.items


def test_two_tabs_lose_none_of_each_others_results():
    storage = Storage()
    tabs = [Visit(storage, name, size=3, opponent="classic") for name in "ab"]
    for tab in tabs + tabs:
        tab.table.new_game()
        tab.play_out()
    assert sum(tabs[0].table.progress.results().values()) == 4
    tabs[0].table.choose("sound", "on")
    tabs[1].table.progress.reset()
    assert list(storage.items) == [SETTINGS]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda table: (table.choose("practice", "on"), table.choose("practice", "off")),
        lambda table: table.game.open(read_record("3,b1")),
        lambda table: (
            table.game.study(read_record("3,b1"), table.game.seating),
            table.choose("practice", "on"),
            table.game.end_study(),
        ),
        lambda table: table.choose("opponent", "friend"),
    ],
)
def test_practice_linked_and_two_player_games_do_not_count(spoil):
    visit = Visit(size=3, opponent="easy")
    spoil(visit.table)
    visit.play_out()
    assert visit.table.progress.results() == {}


def test_vs_computer_goes_back_to_the_last_level():
    table = Visit().table
    for choice, opponent in (
        ("computer", "classic"),
        ("easy", "easy"),
        ("friend", "friend"),
        ("computer", "easy"),
    ):
        table.choose("opponent", choice)
        assert table.game.seating.opponent == opponent


def test_an_address_is_read_as_people_type_it():
    pairs = [
        ["SIZE", " 4 X 4"],
        ["opponent", "Master "],
        ["colors", "Yellow Purple"],
        ["seed", "-12"],
        ["utm", "x"],
    ]
    address = Address(pairs)
    assert address.choices == {"size": "4", "opponent": "master", "colors": "yellow-purple"}
    assert (address.seed, address.problems) == (-12, [])


@pytest.mark.parametrize(
    "pair",
    [["size", text] for text in ("0", "-1", "999", "abc", "", "4x5", "x" * 9000)]
    + [["seed", "1.5"], ["seed", "9" * 5000], ["seed", "-"], ["first", "me"], ["embed", "yes"]],
)
def test_nonsense_in_an_address_is_named_and_left_out(pair):
    address = Address([pair])
    assert (address.choices, address.seed) == ({}, None)
    assert f"{pair[0]} as “{pair[1][:20]}" in address.problems[0]
    assert len(address.problems[0]) < 130
