"""My games: what is stored, in what order, and what can be done with it."""

import random

import pytest

from game.app import intents
from game.app.documents import codec
from game.app.intents import MY_GAMES, Filter, Paste, Pick, Rename
from game.text import library as say
from game.text import problems, setups
from tests.tabs import Storage, Tab

ANN = "?opponent=friend&seat=1#3,b1f3d7&names=Ann,Bo"


def listed(tab, *choices):
    sheet = tab.send(MY_GAMES, *choices).scene.sheet
    while sheet.has_more():
        tab.send(intents.MORE)
    return sheet.entries


def words(entries):
    return [(str(entry.title), str(entry.details[0])) for entry in entries]


def shelf():
    tab = Tab(ANN).send(Paste(ANN.replace("Ann", "Cy"))).draw(1)
    tab.link(intents.SEND)
    tab.choose("opponent", "easy").draw(0).settle().send(intents.NEW_GAME).draw(1)
    tab.send(intents.GIVE_UP).choose("opponent", "friend").draw(2).send(intents.NEW_GAME)
    return tab.send(intents.ANALYSE).draw(4)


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
    tab = shelf().send(MY_GAMES)
    opponents = {str(label): value for value, label in tab.scene.sheet.opponents()}
    assert list(opponents) == ["All games", "Ann", "Cy", "Easy", "2 Players", "Analysis board"]
    counts = [len(listed(tab, Filter(value))) for value in opponents.values()]
    assert counts == [6, 1, 1, 2, 1, 1]


def test_each_entry_opens_in_its_own_view_and_writes_no_preference():
    storage = shelf().storage
    settings, modes = storage.items["dots-and-boxes:settings"], []
    for entry in listed(Tab(storage=storage)):
        tab = Tab(storage=storage).send(MY_GAMES, Pick(Pick.REVIEW, entry.id))
        assert (tab.scene.sheet, tab.moves) == (None, entry.position.moves)
        modes.append(tab.scene.mode)
    assert modes == ["play"] * 4 + ["analysis", "review"]
    assert storage.items["dots-and-boxes:settings"] == settings


def test_nothing_is_stored_until_there_is_something_to_lose():
    tab = Tab("?opponent=easy&first=computer").settle().send(intents.NEW_GAME, intents.DAILY)
    assert (tab.storage.items, tab.platform.persists) == ({}, 0)
    assert Tab("?view=analysis").storage.items == {}
    tab.send(intents.LEAVE).play_out()
    assert (len(tab.stored()), tab.platform.persists) == (1, 1)


def test_a_tap_is_shown_before_it_is_stored_and_leaving_the_page_stores_it():
    tab = Tab()
    tab.app.send(intents.Draw(3))
    assert (tab.moves, tab.storage.items) == ((3,), {})
    assert tab.reload().stored()[0].record.moves == (3,)


def test_a_fault_in_showing_a_line_does_not_lose_it(monkeypatch):
    tab = Tab()
    monkeypatch.setattr(tab.app, "scene", lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        tab.draw(3)
    tab.clock.advance(0)
    assert tab.stored()[0].record.moves == (3,)


def test_a_title_outlasts_play_in_this_tab_and_another():
    tab = Tab().draw(0)
    other = Tab(storage=tab.storage).send(intents.CONTINUE)
    tab.send(MY_GAMES, Pick(Pick.RENAME, tab.game.id), Rename("x" * 61))
    assert tab.alerts() == [setups.LONG_NAME]
    tab.send(Rename("  <b>Sunday,\n &c=1 "), intents.CLOSE)
    other.draw(1)
    assert [(game.title, game.record.moves) for game in tab.stored()] == [
        ("<b>Sunday, &c=1", (0, 1))
    ]


def test_deleting_clears_the_board_and_can_be_undone_one_by_one():
    tab = Tab().draw(0).send(intents.NEW_GAME).draw(1)
    before, entries = dict(tab.storage.items), listed(tab)
    tab.send(*[Pick(Pick.DELETE, entry.id) for entry in entries])
    assert (tab.moves, tab.stored(), tab.scene.sheet.entries) == ((), [], [])
    assert intents.CONTINUE not in Tab(storage=tab.storage).scene.actions
    tab.send(intents.UNDO, intents.UNDO, intents.UNDO)
    assert (tab.storage.items, len(tab.scene.sheet.entries)) == (before, 2)


def test_two_tabs_that_part_keep_both_games_and_count_one():
    one = Tab("?size=3&opponent=easy").draw(0).settle()
    two = Tab(storage=one.storage).send(intents.CONTINUE)
    one.play_out()
    assert two.draw(two.scene.position.open_lines()[-1]).alerts() == [problems.PARTED]
    two.play_out()
    assert {game.record.moves for game in one.stored()} == {one.moves, two.moves}
    assert sum(one.results().values()) == 1


def test_a_stale_tab_does_not_set_a_game_back():
    one = Tab().draw(0)
    two = Tab(storage=one.storage).send(intents.CONTINUE)
    one.draw(1, 2, 3)
    two.draw(1).send(intents.ANALYSE).draw(9)
    (game,) = one.stored()
    assert (game.record.moves, bool(game.tree.find((0, 1, 9)))) == ((0, 1, 2, 3), True)


@pytest.mark.parametrize(
    ("trouble", "phrase"), [("full", problems.FULL), ("is_blocked", problems.BLOCKED)]
)
def test_storage_that_refuses_is_named_once_with_the_file_on_offer(trouble, phrase):
    tab = Tab(storage=Storage(**{trouble: True})).choose("size", "4")
    assert tab.alerts() == []
    assert (tab.draw(0).alerts(), tab.scene.actions[intents.SAVE_FILE]) == ([phrase], True)
    assert tab.draw(1).send(intents.NEW_GAME).draw(2).alerts() == []
    assert (len(listed(tab)), tab.scene.sheet.warning().phrase) == (2, phrase)


def test_what_was_refused_is_stored_once_a_deletion_makes_room():
    tab = Tab().draw(0)
    first, tab.storage.full = tab.game.id, True
    tab.send(intents.NEW_GAME).draw(1).send(MY_GAMES)
    tab.storage.full = False
    tab.send(Pick(Pick.DELETE, first))
    assert [game.record.moves for game in Tab(storage=tab.storage).stored()] == [(1,)]


def test_a_tab_with_no_storage_of_its_own_loses_nothing_by_a_reload():
    tab = Tab()
    tab.own_storage.full = True
    assert tab.draw(3).reload().send(intents.CONTINUE).moves == (3,)


@pytest.mark.parametrize("entry", ["{", '{"version": 2, "text": "3,b1b1&id=a"}', '{"version": 3}'])
def test_an_entry_that_cannot_be_read_is_listed_and_left_alone(entry):
    tab = Tab(storage=Storage({"dots-and-boxes:document:a": entry})).draw(0)
    assert listed(tab)[1].title.phrase is say.UNREADABLE
    assert tab.send(Pick(Pick.OPEN, "a")).storage.items["dots-and-boxes:document:a"] == entry


@pytest.mark.parametrize("seed", range(30))
def test_any_tree_is_written_and_read_back(seed):
    rng = random.Random(seed)
    tab = Tab("?size=2x10&start=quick&names=a*%26,李、王").choose("practice", "on")
    tab.send(*[intents.ANALYSE] * (seed % 2))
    for _ in range(40):
        back = rng.choice([intents.UNDO, intents.Step(-rng.randrange(4))])
        tab.draw(rng.choice(tab.scene.position.open_lines())).send(*[back] * rng.randrange(3))
    document = tab.app.stack.top().document

    def shape(each):
        order = [getattr(item, "position", None) for item in each.tree.in_reading_order()]
        lines = [position and position.moves for position in order]
        return lines, each.position.moves, each.record.moves, each.spec.names, each.is_study

    assert shape(codec.read(codec.write(document, tab.platform), tab.platform)) == shape(document)
    assert document.spec.names == ["a*&", "李、王"]


def test_a_copy_that_parts_again_gets_a_free_id_though_the_first_is_deleted():
    tab = Tab("?size=3").draw(0)
    library, first = tab.app.visit.library, tab.game.id
    copy = library.keep_apart(library.find(first))
    library.remove(first)
    library.keep_apart(library.find(copy.id))
    assert sorted(each.id for each in tab.stored()) == [first + "-2", first + "-3"]
