"""Every screen has an address, and Back, Forward and a reload agree with it."""

import datetime

import pytest

from game.app import intents
from game.app.intents import Paste, Study
from game.app.training.intents import Train
from game.content.daily import daily
from game.content.days import read_day, written_day
from game.content.lessons import LESSONS
from game.content.puzzles import PUZZLES
from game.rules.notation import write_record
from game.text import play, problems, records, sheets
from tests import naive
from tests.games import THREE_AND_SIX, classic_game
from tests.tabs import Tab

END = write_record(classic_game(3, 1))
WAYS = {
    "lesson": [intents.LEARN, Study(LESSONS[4])],
    "puzzle": [Study(PUZZLES[3])],
    "daily": [intents.DAILY],
    "train": [Train("cross")],
    "set a task": [intents.SET_TASK],
    "analysis": [
        intents.MENU,
        intents.ANALYSE,
        intents.Draw(9),
        intents.Draw(10),
        intents.Step(-1),
    ],
    "review": [intents.GIVE_UP, intents.REVIEW, intents.Seek(1)],
}


def screen(tab):
    scene = tab.scene
    return (
        scene.mode,
        write_record(scene.position),
        str(scene.title),
        scene.sheet and scene.sheet.opener,
    )


@pytest.mark.parametrize("way", WAYS.values(), ids=WAYS)
def test_back_leaves_forward_returns_and_a_reload_or_a_friend_finds_the_same(way):
    tab = Tab("?size=3").draw(0, 1).send(*way)
    there = screen(tab)
    assert (len(tab.history.entries), screen(Tab(tab.address))) == (2, there)
    assert (tab.travel(-1).scene.mode, tab.moves, tab.address) == ("play", (0, 1), "?size=3")
    assert screen(tab.travel(1)) == screen(tab.reload()) == there
    assert (tab.travel(-1).scene.mode, tab.moves) == ("play", (0, 1))
    assert (screen(tab.travel(1)), len(tab.stored())) == (there, 1)


@pytest.mark.parametrize("opener", [intents.MENU, intents.MY_GAMES, intents.SHARE, intents.SET_UP])
def test_back_closes_a_sheet_and_closing_one_leaves_no_entry_to_go_back_through(opener):
    tab = Tab().draw(0).send(intents.DAILY, opener)
    assert (tab.travel(-1).scene.sheet, tab.scene.mode) == (None, "puzzle")
    assert tab.travel(1).scene.sheet.opener is opener
    assert tab.send(intents.CLOSE).history.at == 1
    assert (tab.send(intents.LEAVE).history.at, tab.address, tab.moves) == (0, "", (0,))


def test_lines_add_no_entries_and_a_frame_adds_none_at_all():
    assert len(Tab("#3,b1").play_out().send(intents.NEW_GAME).play_out().history.entries) == 1
    framed = Tab("?embed=1", is_framed=True).send(intents.DAILY, intents.MENU)
    assert (len(framed.history.entries), framed.address) == (1, "?embed=1&view=daily")
    assert framed.send(intents.CLOSE, intents.LEAVE).address == "?embed=1"


def test_back_from_a_typed_record_returns_to_the_game_and_an_anchor_changes_nothing():
    tab = Tab().draw(3).go("#rules")
    assert (tab.moves, tab.address) == ((3,), "#rules")
    assert (tab.go("#3,b1").moves, tab.travel(-1).moves, tab.travel(1).moves) == ((0,), (3,), (0,))


def test_back_across_a_change_of_language_leaves_the_address_in_that_language():
    tab = Tab("?lang=de").send(intents.DAILY, intents.MENU).choose("lang", "pt")
    assert [tab.travel(-1).address, tab.travel(-1).address] == ["?lang=pt&view=daily", "?lang=pt"]


def test_a_view_that_was_opened_by_its_address_closes_in_place():
    tab = Tab("?Lesson=Double Cross&theme=dark")
    assert str(tab.scene.drill.title) == "The double-cross"
    assert (tab.send(intents.LEAVE).address, len(tab.history.entries)) == ("?theme=dark", 1)
    assert tab.send(Paste("Try https://a.b/?lesson=loops!")).address.endswith("lesson=loops")


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("?lesson=juggling", problems.BAD_CHOICE),
        ("?view=daily&day=2026-13-01", problems.BAD_DAY),
        ("?view=daily&day=2099-01-01", sheets.NOT_YET),
        ("?view=puzzle", records.EMPTY),
        ("?view=review", records.EMPTY),
        ("?view=puzzle#" + END, sheets.NO_PLAY),
        ("?view=puzzle#3,players=3,", play.REVIEW_FOR_TWO),
        ("?view=review#3,zz", records.NOT_A_NAME),
    ],
)
def test_a_bad_address_is_refused_with_its_cause_and_left_to_be_mended(address, cause):
    tab = Tab(address)
    assert (tab.scene.mode, tab.alerts()[-1], tab.address) == ("play", cause, address)


def solve(tab):
    while tab.settle().scene.status == "playing":
        margins = naive.margins(tab.scene.position)
        tab.draw(max(margins, key=margins.get))
    return tab


def test_any_position_is_a_puzzle_only_if_its_mover_is_proven_to_win():
    lost = THREE_AND_SIX.play(21).play(22).play(11)
    assert max(naive.margins(lost).values()) < 0 < max(naive.margins(THREE_AND_SIX).values())
    tab = solve(Tab("?view=puzzle#" + write_record(THREE_AND_SIX)))
    assert (tab.scene.drill.state, tab.app.visit.progress.done()) == ("solved", set())
    tab = Tab("?view=puzzle#" + write_record(lost)).settle()
    assert (tab.scene.mode, tab.alerts()) == ("play", [sheets.NO_WIN])
    assert Tab("?view=puzzle#6,").settle(50).alerts() == [sheets.NO_PROOF]


def test_a_line_that_is_not_proven_right_is_not_praised():
    tab = Tab().send(Study(PUZZLES[-1]))
    tab.draw(tab.scene.position.open_lines()[0]).settle(0)
    assert tab.scene.drill.text[0].phrase is sheets.UNSURE


def test_only_todays_puzzle_counts_for_the_streak():
    day = next(day for day in range(21_000, 0, -1) if daily(day).record == PUZZLES[0].record)
    tab = solve(Tab("?view=daily&day=" + written_day(day)))
    assert (day < 21_000, tab.scene.drill.state, tab.scene.streak) == (True, "solved", 0)
    tab.platform.day = day
    assert solve(tab.send(intents.DAILY)).scene.streak == 1


def test_days_agree_with_the_calendar():
    for day in range(0, 47_000, 53):
        date = (datetime.date(1970, 1, 1) + datetime.timedelta(day)).isoformat()
        assert (written_day(day), read_day(date)) == (date, day)


def test_back_from_a_sheet_keeps_whatever_game_the_sheet_put_there():
    tab = Tab("?size=3").draw(0).send(intents.PLAY_A_FRIEND, intents.Invite("A", "3", True, True))
    assert (tab.travel(-1).game.spec.is_by_link, tab.scene.sheet) == (True, None)
    tab.send(intents.MY_GAMES, intents.Pick("delete", tab.game.id)).travel(-1)
    assert [game.record.moves for game in tab.stored()] == [(0,)]
    tab.send(intents.MY_GAMES, intents.Pick("open", tab.stored()[0].id)).draw(1)
    assert (tab.travel(1).moves, tab.travel(-1).moves) == ((0, 1), (0, 1))


def test_a_reload_on_the_analysis_board_keeps_what_the_visit_asked_for():
    tab = Tab("?size=3&opponent=easy").send(intents.ANALYSE).draw(0).reload().send(intents.LEAVE)
    assert (tab.address, tab.game.spec.opponent) == ("?size=3&opponent=easy", "easy")


@pytest.mark.parametrize(
    ("slip", "told", "streak"),
    [("miss", "🟥🟩 Solved in 2 tries.", 1), ("hint", "💡🟩 Solved with help.", 0)],
)
def test_leaving_the_daily_puzzle_wipes_no_miss_and_no_help(slip, told, streak):
    tab = Tab()
    tab.platform.day = day = next(
        day for day in range(20_000, 21_000) if daily(day).record == PUZZLES[0].record
    )
    margins = naive.margins(tab.send(intents.DAILY).scene.position)
    tab.send(intents.HINT) if slip == "hint" else tab.draw(min(margins, key=margins.get)).settle()
    tab = Tab(storage=tab.storage)
    tab.platform.day = day
    sheet = solve(tab.send(intents.DAILY)).send(intents.SHARE_RESULT).scene.sheet
    assert (str(sheet.preface[1]), tab.scene.streak) == (told, streak)
    assert sheet.link == "?view=daily&day=" + written_day(day)
