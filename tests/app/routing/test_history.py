"""Every screen has an address, and Back, Forward and a reload agree with it."""

import datetime

import pytest

from game.app.analysis.intents import Edit, PlayOn, PractiseMistakes, Seek, Step
from game.app.classroom.teacher.setter import SetTask
from game.app.coach.exercise import exercise_route
from game.app.friends.invitation import Invite
from game.app.friends.pasting import Paste
from game.app.games.intents import DeleteEntry, OpenEntry
from game.app.intents import (
    Analyse,
    CloseSheet,
    Draw,
    Hint,
    Leave,
    Open,
    PlayAgain,
    ReviewGame,
    ShareResult,
    TryAgain,
)
from game.app.learn.routes import train_route
from game.app.play.intents import BringBack, NewGame, Resign
from game.app.routing.route import Route
from game.content.daily import daily
from game.content.days import read_day, written_day
from game.content.lessons import LESSONS
from game.content.puzzles import PUZZLES
from game.rules.notation import write_record
from game.text import exercises, learn, play, problems, records
from tests import naive
from tests.games import THREE_AND_SIX, classic_game
from tests.tabs import Tab

END = write_record(classic_game(3, 1))
WAYS = {
    "lesson": [Open(exercise_route(LESSONS[4]))],
    "puzzle": [Open(exercise_route(PUZZLES[3]))],
    "daily": [Open(Route("daily"))],
    "train": [Open(train_route("cross"))],
    "set a task": [SetTask()],
    "analysis": [
        Open(Route("menu")),
        Analyse(),
        Draw(9),
        Draw(10),
        Step(-1),
    ],
    "review": [Resign(), ReviewGame(), Seek(1)],
}


def screen(tab):
    scene = tab.scene
    return (
        scene.mode,
        write_record(scene.position),
        str(scene.title),
        scene.sheet and scene.sheet.view,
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


@pytest.mark.parametrize("view", ["menu", "rules", "share", "setup"])
def test_back_closes_a_sheet_and_closing_one_leaves_no_entry_to_go_back_through(view):
    tab = Tab().draw(0).open("daily").open(view)
    assert (tab.travel(-1).scene.sheet, tab.scene.mode) == (None, "puzzle")
    assert tab.travel(1).scene.sheet.view == view
    assert tab.close().history.at == 1
    assert (tab.send(Leave()).history.at, tab.address, tab.moves) == (0, "", (0,))


def test_lines_add_no_entries_and_a_frame_adds_none_at_all():
    assert len(Tab("#3,b1").play_out().send(NewGame()).play_out().history.entries) == 1
    framed = Tab("?embed=1", is_framed=True).open("daily").send(Open(Route("menu")))
    assert (len(framed.history.entries), framed.address) == (1, "?embed=1&view=daily")
    assert framed.send(CloseSheet(), Leave()).address == "?embed=1"


def test_back_from_a_typed_record_returns_to_the_game_and_an_anchor_changes_nothing():
    tab = Tab().draw(3).go("#rules")
    assert (tab.moves, tab.address) == ((3,), "#rules")
    assert (tab.go("#3,b1").moves, tab.travel(-1).moves, tab.travel(1).moves) == ((0,), (3,), (0,))


def test_back_across_a_change_of_language_leaves_the_address_in_that_language():
    tab = Tab("?lang=de").open("daily").send(Open(Route("menu"))).choose("lang", "pt")
    assert [tab.travel(-1).address, tab.travel(-1).address] == ["?lang=pt&view=daily", "?lang=pt"]


def test_a_view_that_was_opened_by_its_address_closes_in_place():
    tab = Tab("?Lesson=Double Cross&theme=dark")
    assert str(tab.scene.panel.title) == "The double-cross"
    assert (tab.send(Leave()).address, len(tab.history.entries)) == ("?theme=dark", 1)
    assert tab.send(Paste("Try https://a.b/?lesson=loops!")).address.endswith("lesson=loops")


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("?lesson=juggling", problems.BAD_CHOICE),
        ("?view=gamez", problems.BAD_CHOICE),
        ("?view=daily&day=2026-13-01", problems.BAD_DAY),
        ("?view=daily&day=2099-01-01", learn.NOT_YET),
        ("?view=puzzle", problems.NOTHING_TO_OPEN),
        ("?view=review", problems.NOTHING_TO_OPEN),
        ("?view=puzzle#" + END, exercises.NO_PLAY),
        ("?view=puzzle#3,players=3,", play.REVIEW_FOR_TWO),
        ("?view=review&variation=zz#3,b1", problems.BAD_LINK),
        ("?view=review#3,zz", records.NOT_A_NAME),
    ],
)
def test_a_bad_address_is_refused_with_its_cause_and_left_to_be_mended(address, cause):
    tab = Tab(address)
    assert (tab.scene.mode, tab.alerts()[-1], tab.address) == ("play", cause, address)
    assert tab.send(NewGame()).draw(0).address == ""


def solve(tab):
    while tab.settle().scene.status == "playing":
        margins = naive.margins(tab.scene.position)
        tab.draw(max(margins, key=margins.get))
    return tab


def test_any_position_is_a_puzzle_only_if_its_mover_is_proven_to_win():
    lost = THREE_AND_SIX.play(21).play(22).play(11)
    assert max(naive.margins(lost).values()) < 0 < max(naive.margins(THREE_AND_SIX).values())
    tab = solve(Tab("?view=puzzle#" + write_record(THREE_AND_SIX)))
    assert (tab.scene.panel.state, tab.done()) == ("solved", set())
    tab = Tab("?view=puzzle#" + write_record(lost)).settle()
    assert (tab.scene.mode, tab.alerts()) == ("play", [exercises.NO_WIN])
    assert Tab("?view=puzzle#6,").settle(50).alerts() == [exercises.NO_PROOF]


def test_a_line_that_is_not_proven_right_is_not_praised():
    tab = Tab().study(PUZZLES[-1])
    tab.draw(tab.scene.position.open_lines()[0]).settle(0)
    assert tab.scene.panel.text[0].phrase is exercises.UNSURE


def test_days_agree_with_the_calendar():
    for day in range(0, 47_000, 53):
        date = (datetime.date(1970, 1, 1) + datetime.timedelta(day)).isoformat()
        assert (written_day(day), read_day(date)) == (date, day)


def test_back_from_a_sheet_keeps_whatever_game_the_sheet_put_there():
    tab = Tab("?size=3").draw(0).open("friend").send(Invite("A", "3", True, True))
    assert (tab.travel(-1).game.spec.is_by_link, tab.scene.sheet) == (True, None)
    tab.open("games").send(DeleteEntry(tab.game.id)).travel(-1)
    assert [game.record.moves for game in tab.stored()] == [(0,)]
    tab.open("games").send(OpenEntry(tab.stored()[0].id)).draw(1)
    assert (tab.travel(-1).scene.mode, tab.travel(-1).moves) == ("games", (0, 1))
    assert (tab.travel(2).scene.mode, tab.moves) == ("play", (0, 1))


def test_a_reload_on_the_analysis_board_keeps_what_the_visit_asked_for():
    tab = Tab("?size=3&opponent=easy").send(Analyse()).draw(0).reload().send(Leave())
    assert (tab.address, tab.game.spec.opponent) == ("?size=3&opponent=easy", "easy")


@pytest.mark.parametrize(
    ("slip", "told", "streak"),
    [("miss", "🟥🟩 Solved in 2 tries.", 1), ("hint", "💡🟩 Solved with help.", 0)],
)
def test_leaving_the_daily_puzzle_wipes_no_miss_and_no_help(slip, told, streak):
    tab = Tab()
    tab.day = day = next(
        day for day in range(20_000, 21_000) if daily(day).record == PUZZLES[0].record
    )
    margins = naive.margins(tab.open("daily").scene.position)
    tab.send(Hint()) if slip == "hint" else tab.draw(min(margins, key=margins.get)).settle()
    tab = Tab(storage=tab.storage)
    tab.day = day
    sheet = solve(tab.open("daily")).send(ShareResult()).scene.sheet
    assert (str(sheet.preface[1]), tab.scene.streak) == (told, streak)
    assert sheet.link == "?view=daily&day=" + written_day(day)


DEEP_WAYS = {
    "retry": ([Seek(16), TryAgain()], "review"),
    "play on": ([Analyse(), Seek(16), PlayOn("easy")], "analysis"),
    "mistakes": ([PractiseMistakes()], "review"),
    "editor": ([Analyse(), Seek(16), Edit()], "analysis"),
    "my games": ([Open(Route("games"))], "review"),
}


@pytest.mark.parametrize(("way", "beneath"), DEEP_WAYS.values(), ids=DEEP_WAYS)
def test_a_reload_stays_on_a_screen_above_the_review_and_back_leads_down(way, beneath):
    tab = Tab("?opponent=classic#" + write_record(THREE_AND_SIX)).draw(21, 22, 11, 1).play_out()
    tab.send(ReviewGame()).settle().send(*way)
    if way[-1] in (TryAgain(), PlayOn("easy"), Edit()):
        tab.draw(tab.scene.position.open_lines()[0]).settle()
    there = screen(tab)
    assert screen(tab.reload()) == there
    assert screen(Tab(tab.address, tab.storage)) == there or tab.address == "?view=games"
    assert (tab.travel(-1).scene.mode, tab.scene.sheet) == (beneath, None)
    assert (tab.travel(-1).scene.mode, tab.scene.status) == ("play", "over")
    assert (screen(tab.travel(1).travel(1)), len(tab.stored())) == (there, 1)


def test_fast_stepping_stays_inside_safaris_limit_and_ends_at_the_right_address():
    """Safari throws at the 101st write to the history in 30 seconds."""
    tab = Tab("?view=analysis#" + END)
    writes = []
    for step in range(2000):
        tab.send(Seek(step % 23)).clock.advance(30)
        writes.append(tab.history.writes)
    assert max(later - earlier for earlier, later in zip(writes, writes[1000:], strict=False)) < 100
    assert tab.send(Seek(3)).reload().moves == classic_game(3, 1).moves[:3]


def test_a_write_that_the_browser_refuses_is_made_later_and_never_walks_out_of_the_page():
    tab = Tab().draw(0)
    tab.history.is_refusing = True
    tab.open("daily").open("menu").close()
    assert (tab.scene.mode, len(tab.history.entries)) == ("puzzle", 1)
    tab.history.is_refusing = False
    tab.clock.advance(5000)
    assert (tab.address, tab.travel(-1).moves) == ("?view=daily", (0,))


def test_back_to_an_entry_whose_game_is_gone_shows_an_empty_board():
    tab = Tab().go("#3,b1").reload().travel(-1)
    assert (tab.moves, tab.address) == ((), "")


def test_forward_to_a_review_and_then_leave_lead_to_that_game():
    tab = Tab("?size=2").play_out()
    moves = tab.moves
    tab.send(ReviewGame()).travel(-1).send(PlayAgain()).draw(3).travel(1)
    assert (tab.send(Leave()).moves, tab.send(BringBack()).moves) == (moves, (3,))


def test_back_leads_through_the_places_and_each_is_open_only_once():
    tab = Tab().draw(0).open("learn").open("daily").open("games").open("class")
    places = [tab.scene.place] + [tab.travel(-1).scene.place for _ in range(4)]
    assert places == ["class", "games", "learn", "learn", "play"]
    for _ in range(5):
        tab.open("learn").open("games").open("class")
    assert (tab.history.at, tab.open("play").history.at, tab.moves) == (3, 0, (0,))
