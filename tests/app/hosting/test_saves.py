import pytest

from game.app.analysis.intents import Edit
from game.app.games.intents import DeleteEntry
from game.app.hosting import storage
from game.app.intents import Leave, PlayAgain
from game.app.play.intents import ContinueLast
from game.text import problems
from tests.app.helpers import LIVE, heard, restore
from tests.tabs import Tab


def framed(*commands):
    return Tab(is_framed=True, is_kept_by_host=True).send(*commands)


def last_save(tab):
    tab.clock.advance(2000)
    return heard(tab, "save")[-1]["data"]


@pytest.fixture
def data(solve):
    tab = framed(restore(None)).choose("theme", "dark").choose("size", "3").choose("lang", "de")
    tab.choose("opponent", "easy").play_out().open("daily")
    solve(tab).send(Leave(), PlayAgain()).draw(0).settle()
    return last_save(tab)


def test_everything_comes_back_whole(data):
    tab = framed(restore(data))
    choices = [tab.scene.settings[name] for name in ("theme", "size", "opponent", "lang")]
    assert (choices, tab.platform.spoken) == (["dark", "3", "easy", "de"], ["de"])
    assert (sum(tab.results().values()), tab.scene.streak, len(tab.stored())) == (1, 1, 2)
    assert (heard(tab, "save"), tab.storage.items, tab.own_storage.items) == ([], {}, {})
    assert tab.send(ContinueLast()).moves[0] == 0


def test_nothing_is_saved_before_restore_and_nothing_played_meanwhile_is_lost(data):
    tab = framed().choose("colors", "yellow-purple").draw(7)
    tab.clock.advance(5000)
    assert heard(tab, "save") == []
    assert tab.send(restore(data)).moves == (7,)
    later = framed(restore(last_save(tab.draw(8).send(restore(data)))))
    assert [later.scene.settings[name] for name in ("theme", "colors")] == ["dark", "yellow-purple"]
    assert (len(later.stored()), later.stored()[0].record.moves) == (3, (7, 8))


def test_a_save_that_comes_after_play_is_handed_back_with_that_play(data):
    tab = framed(restore(None)).draw(7)
    before = last_save(tab)
    joined = last_save(tab.send(restore(data)))
    assert (len(framed(restore(before)).stored()), len(framed(restore(joined)).stored())) == (1, 3)


@pytest.mark.parametrize("before", [[], [restore(None)]])
def test_a_late_restore_joins_the_streak_and_a_repeat_brings_nothing_back(data, solve, before):
    tab = framed(*before)
    tab.day += 1
    assert solve(tab.open("daily")).send(restore(data)).scene.streak == 2
    tab.open("games").send(DeleteEntry(tab.stored()[0].id), restore(data))
    assert (len(tab.stored()), tab.scene.settings["theme"]) == (1, "dark")


def test_what_was_opened_before_restore_is_as_if_it_came_after(miss):
    tab = miss(Tab("?view=train", is_kept_by_host=True).send(restore(None)))
    notes = tab.send(tab.scene.panel.onward).scene.panel.notes
    data = last_save(tab.send(LIVE).draw(0))
    tab = Tab("?view=train", is_kept_by_host=True).send(restore(data))
    assert tab.scene.panel.notes[0].blanks == notes[0].blanks != {"rating": 800}
    tab = framed(dict(LIVE, record="2,b1d1"), restore(data))
    assert [game.record.moves for game in tab.stored()] == [(0, 1)]


def test_saves_come_at_most_once_a_second_and_the_last_has_every_line():
    tab = framed(restore(None))
    for line in range(20):
        tab.draw(line).clock.advance(150)
    assert len(heard(tab, "save")) == 3
    assert framed(restore(last_save(tab))).stored()[0].record.moves == tuple(range(20))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[:-9], "cut short"),
        (lambda data: data.replace("dark", "pink"), "cut short"),
        (lambda data: data.replace(" 2 ", " 3 ", 1), "newer"),
        (lambda data: data * 2000, "at most"),
        *[(lambda _, junk=junk: junk, "a text from save") for junk in ("", "{}", 5, [])],
    ],
)
def test_a_bad_restore_is_an_error_and_overwrites_nothing(data, spoil, cause):
    tab = framed(restore(spoil(data))).draw(0)
    tab.clock.advance(5000)
    assert ([cause in each["message"] for each in heard(tab, "error")], heard(tab, "save")) == (
        [True],
        [],
    )
    assert len(tab.send(restore(data)).stored()) == 3


def test_at_the_limit_both_are_told_and_nothing_is_evicted(data, monkeypatch):
    monkeypatch.setattr(storage, "MOST_BYTES", len(data.encode()) + 20)
    tab = framed(restore(data)).draw(5)
    assert tab.alerts() == [problems.FULL]
    assert len(heard(tab.settle().play_out(), "error")) == 1
    assert len(last_save(tab).encode()) <= storage.MOST_BYTES
    assert len(framed(restore(last_save(tab))).stored()) == 2


def test_a_deletion_lasts_in_whichever_order_the_saves_come():
    tab = framed(restore(None)).draw(0)
    before = last_save(tab)
    after = last_save(tab.open("games").send(DeleteEntry(tab.game.id)))
    for saves in ([before, after], [after, before]):
        assert framed(*map(restore, saves)).stored() == []


def test_a_late_restore_leaves_the_editor_above_its_study(data):
    tab = Tab("?view=analysis#3,b1d1", is_kept_by_host=True).send(Edit(), restore(data))
    assert (tab.scene.mode, tab.send(Leave()).scene.mode) == ("edit", "analysis")


def test_a_bad_restore_that_comes_late_stops_the_saves_until_a_good_one(data):
    tab = framed(restore(None), restore(data[:-9])).draw(0)
    tab.clock.advance(5000)
    assert heard(tab, "save") == []
    assert len(framed(restore(last_save(tab.send(restore(data))))).stored()) == 3


def test_a_full_save_that_is_merged_with_more_play_can_be_read_again(data, monkeypatch):
    monkeypatch.setattr(storage, "MOST_BYTES", len(data.encode()))
    merged = last_save(framed().draw(7).send(restore(data)))
    assert len(merged.encode()) > storage.MOST_BYTES
    assert len(framed(restore(merged)).stored()) == 3


def test_saves_are_not_merged_into_one_that_could_not_be_read_again(data, monkeypatch):
    monkeypatch.setattr(storage, "MOST_MERGED_BYTES", len(data.encode()))
    tab = framed().draw(7).send(restore(data))
    assert ("merged" in heard(tab, "error")[0]["message"], len(tab.stored())) == (True, 1)


def test_a_saved_language_overrules_the_hosts_even_while_that_is_loading(data):
    tab = framed()
    tab.platform.is_slow = True
    tab.send({"type": "language", "lang": "pt"}, restore(data))
    assert tab.platform.spoken == []
    for done, _ in list(tab.platform.loading):
        done()
    assert (tab.scene.settings["lang"], tab.platform.spoken) == ("de", ["de"])
