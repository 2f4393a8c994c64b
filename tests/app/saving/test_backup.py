import json

import pytest

from game.app import intents
from game.app.facts import Filed
from game.app.intents import MY_GAMES, LoadFile
from game.app.saving.store import Store
from game.app.saving.streak import Streak
from game.text import library as say
from tests.app.saving.test_library import shelf
from tests.app.saving.test_migration import FULL, VERSION_1
from tests.tabs import Storage, Tab


def file_of(tab):
    return tab.send(intents.SAVE_FILE).told(Filed)[-1].text


def loaded(tab, *files):
    return tab.send(MY_GAMES, *[LoadFile(text) for text in files])


def everything(tab):
    tab = Tab(storage=tab.storage)
    games = [(game.record.moves, game.spec.names, game.changed) for game in tab.stored()]
    progress = tab.app.visit.progress
    return games, tab.results(), progress.done(), tab.scene.streak, tab.scene.choices


@pytest.mark.parametrize(
    "player",
    [
        shelf,
        lambda: Tab(storage=Storage(VERSION_1)),
        lambda: Tab(storage=Storage(FULL["localStorage"])),
    ],
)
def test_a_file_carries_everything_and_no_way_of_loading_it_again_adds_anything(player):
    one = player()
    before, text = everything(one), file_of(one)
    two = loaded(Tab(), text)
    assert everything(two) == before
    assert everything(loaded(two, text)) == before
    assert two.scene.sheet.news.blanks == {"count": 0}
    assert everything(loaded(one, text, file_of(two))) == before


def test_two_devices_add_up_and_each_keeps_its_own_choices():
    one = Tab("?size=3&opponent=classic").play_out().choose("theme", "dark").choose("sound", "on")
    two = Tab("?size=3&opponent=classic").play_out().choose("theme", "light")
    loaded(two, file_of(one))
    assert (len(two.stored()), two.results()) == (2, {"classic 3 lost": 2})
    assert (two.scene.choices["theme"], two.scene.choices["sound"]) == ("light", "on")


def test_an_older_copy_sets_nothing_back_a_newer_goes_on_and_one_that_parted_is_kept():
    one = Tab().draw(0)
    early = file_of(one)
    two = loaded(Tab(), early)
    late = file_of(one.draw(1))
    assert [game.record.moves for game in loaded(one, early).stored()] == [(0, 1)]
    assert [game.record.moves for game in loaded(two, late).stored()] == [(0, 1)]
    two.send(intents.Pick("open", one.game.id)).draw(2)
    one.send(intents.CLOSE).draw(3)
    for _ in "twice":
        loaded(one, file_of(loaded(two, file_of(one))))
    for tab in (one, two):
        assert sorted(game.record.moves for game in tab.stored()) == [(0, 1, 2), (0, 1, 3)]


def test_many_games_load_a_slice_at_a_time_and_unsaved_ones_are_in_the_file():
    one = Tab(storage=Storage(is_blocked=True))
    for number in range(120):
        one.draw(number % 60).send(intents.NEW_GAME)
    two = loaded(Tab(), file_of(one))
    assert (len(two.stored()), two.scene.sheet.news.blanks) == (120, {"count": 120})


@pytest.mark.parametrize(
    ("here", "there", "length"),
    [([98, 99], [100], 3), ([99, 100], [97, 98, 99], 4), ([90], [99, 100], 2), ([100], [90], 1)],
)
def test_streaks_that_meet_are_one(here, there, length):
    stores = [Store(Storage()), Store(Storage())]
    for store, days in zip(stores, (here, there), strict=True):
        for day in days:
            Streak(store).solve(day, 0, 0)
    Streak(stores[0]).join(stores[1].load("daily"))
    assert Streak(stores[0]).length(lambda: 100) == length


def test_a_file_as_an_editor_saves_it_is_as_good():
    text = json.dumps(json.loads(file_of(shelf())), indent=2, sort_keys=True).replace("\n", "\r\n")
    assert len(loaded(Tab(), text).stored()) == 6


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: LoadFile(text[: len(text) // 2]), say.FILE_DAMAGED),
        (lambda text: LoadFile(text.replace("b1f3", "d1f3")), say.FILE_DAMAGED),
        (lambda text: LoadFile(text.replace('"entries"', '"lost"')), say.FILE_DAMAGED),
        (lambda text: LoadFile(text.replace('"version": 2', '"version": 3', 1)), say.FILE_NEWER),
        (lambda _: LoadFile('{"version": 2, "entries": []}'), say.FILE_FOREIGN),
        (lambda _: LoadFile("[" * 50_000), say.FILE_FOREIGN),
        (lambda _: LoadFile(""), say.FILE_FOREIGN),
        (lambda _: LoadFile("", fits=False), say.FILE_TOO_LARGE),
    ],
)
def test_a_bad_file_gets_its_own_message_and_changes_nothing(spoil, cause):
    tab = Tab().draw(0)
    before = dict(tab.storage.items)
    assert tab.send(MY_GAMES, spoil(file_of(shelf()))).alerts() == [cause]
    assert tab.storage.items == before


def test_a_copy_that_begins_like_another_is_still_a_game_of_its_own():
    one = Tab("#3,b1").draw(1, 2).reload("#3,b1").draw(1)
    assert len(loaded(Tab(), file_of(one)).stored()) == 2


def test_the_game_on_the_board_catches_up_with_the_file():
    one = Tab().draw(0)
    two = loaded(Tab(), file_of(one)).send(intents.Pick("open", one.game.id)).draw(1)
    assert (loaded(one, file_of(two)).moves, one.send(intents.CLOSE).draw(2).alerts()) == (
        (0, 1),
        [],
    )


def test_a_sum_that_has_grown_replaces_its_earlier_self():
    tab = Tab()
    for count in (1, 2, 1):
        total = {
            "version": 1,
            "easy 3 won": count,
            "folded": ["results:game-1", "results:game-2"][:count],
        }
        loaded(
            tab, file_of(Tab(storage=Storage({"dots-and-boxes:results:total": json.dumps(total)})))
        )
    assert tab.results() == {"easy 3 won": 2}
