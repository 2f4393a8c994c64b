import json
import random
import subprocess

import pytest

from game.app.analysis.intents import Edit, PlayOn, PractiseMistakes
from game.app.events import UpdateRequested
from game.app.friends.pasting import Paste
from game.app.games.intents import OpenEntry
from game.app.intents import (
    OUTDATED,
    Analyse,
    ChooseOpponent,
    CloseSheet,
    Draw,
    Hint,
    Leave,
    Open,
    OpenAddress,
    SetCondition,
    TapDot,
    TryAgain,
    Undo,
    Update,
)
from game.app.play.intents import AskToResign, BringBack, ChooseSize, NewGame, Resign
from game.app.routing.route import Route
from game.rules.notation import write_record
from game.rules.record import read_record
from tests.app.helpers import LIVE, heard, move, plain_intents
from tests.games import THREE_AND_SIX
from tests.tabs import Tab
from tools.project import PACKAGES, ROOT, node


def live(**options):
    return Tab(is_framed=True, **options).send(LIVE)


@pytest.mark.parametrize("seed", range(12))
def test_two_frames_agree_whatever_the_line_between_them_does(seed):
    """It repeats, delays and drops messages, and frames reload. The host has the record."""
    rng, game, post = random.Random(seed), read_record("3,"), []

    def seat(player):
        seats = ["human" if at == player else "remote" for at in range(2)]
        return {"type": "new-game", "record": write_record(game), "seats": seats}

    sides = [Tab(is_framed=True).send(seat(player)) for player in range(2)]
    while not all(side.scene.position.is_over() for side in sides):
        player, chance = rng.randrange(2), rng.random()
        side = sides[player]
        if chance < 0.4 and side.scene.status == "playing":
            told = heard(side.draw(rng.choice(side.scene.position.open_lines())), "move")[-1]
            if rng.random() < 0.1:
                side.send(seat(player))  # it never reached the host
            else:
                game = game.play(told["line"])
                assert told["record"] == write_record(game)
                post += [move(told["line"], told["number"])] * rng.randrange(3)
        elif chance < 0.5:
            side.reload().send(seat(player))
        elif post:
            side.send(rng.choice(post[-4:]))
        assert side.moves == game.moves[: len(side.moves)]
    assert [side.moves for side in sides] == [game.moves] * 2


def test_a_reloaded_frame_goes_on_in_the_same_stored_game():
    tab = live().draw(0).send(move(1, 2)).draw(2).reload()
    assert BringBack() not in tab.scene.actions
    tab.send(dict(LIVE, record="2, B1 D1 B3 D3"))
    assert ([game.record.moves for game in tab.stored()], tab.scene.status) == (
        [(0, 1, 2, 3)],
        "playing",
    )
    alone = Tab(storage=tab.storage).open("games").send(OpenEntry(tab.game.id))
    assert (alone.draw(4).moves, alone.scene.status) == ((0, 1, 2, 3), "paused")


@pytest.mark.parametrize(
    "bad",
    [
        move(2, 1),
        move(2, 3),
        move(0, 2),
        move(12, 2),
        move(-1, 2),
        move("2", 2),
        move(True, 2),
        move(2, 0),
        {"type": "move"},
        {"type": "resign", "player": 0},
        {"type": "resign", "player": 2},
        {"type": "restore", "data": None},
        dict(LIVE, record="2,b1b1"),
        dict(LIVE, record="3,b1"),
        dict(LIVE, record=None),
        dict(LIVE, seats=["human"]),
        dict(LIVE, seats=["easy", "easy"]),
        dict(LIVE, seats=["human", "link"]),
        dict(LIVE, seats=["human", "remote", "master"]),
        dict(LIVE, seats="human"),
        dict(LIVE, names=["a", "b", "c"]),
        dict(LIVE, names=[1, 2]),
        dict(LIVE, first=2),
        dict(LIVE, start="quick"),
        dict(LIVE, first="computer"),
    ],
    ids=str,
)
def test_a_bad_command_is_one_error_and_changes_nothing(bad):
    tab = live().draw(0)
    game, count = tab.game, len(tab.heard)
    assert [each["type"] for each in tab.send(bad).heard[count:]] == ["error"]
    assert (tab.game, tab.send(move(0, 1), move(2, 2)).moves) == (game, (0, 2))


def test_a_remote_turn_is_the_hosts_alone_and_comes_through_a_pause_or_a_cover():
    tab = live().choose("practice", "on").draw(0, 1).send(Undo())
    assert (tab.moves, tab.scene.status) == ((0,), "paused")
    tab.send({"type": "pause"}, move(1, 2), {"type": "resume"}).draw(2)
    tab.send(Analyse(), move(3, 4), Leave())
    assert (tab.moves, tab.send(move(4, 5)).moves) == ((0, 1, 2, 3),) * 2
    assert [(each["number"], each["player"]) for each in heard(tab, "move")] == [
        (1, 0),
        (2, 1),
        (3, 0),
        (4, 1),
    ]
    resign = {"type": "resign", "player": 1}
    assert [each["record"] for each in heard(tab.send(resign, resign), "resign")] == ["2,b1d1b3d3"]
    assert (tab.scene.result.winner, tab.scene.result.can_play_again) == (0, False)


def test_the_host_seats_and_names_the_players_and_a_players_own_game_has_neither():
    names = ["Ann, of the very long name", "<b>"]
    tab = Tab(is_framed=True).send(dict(LIVE, names=names, first="remote"))
    assert (tab.game.spec.names, tab.scene.status) == (["Ann of the very", "<b>"], "paused")
    assert heard(tab.send({"type": "new-game"}), "start")[-1]["seats"] == ["human", "remote"]
    assert (tab.send(NewGame()).game.spec.kinds, tab.game.spec.names) == (
        ["human"] * 2,
        [""] * 2,
    )
    tab.send({"type": "new-game", "seats": ["remote", "easy", "remote"]}, move(0, 1)).settle()
    assert (len(tab.moves), tab.scene.position.turn, tab.send(NewGame()).alerts()) == (
        2,
        2,
        [],
    )


@pytest.mark.parametrize("help_", [None, Hint(), Analyse()])
def test_the_end_says_whether_there_was_help(help_):
    tab = Tab().choose("practice", "on")
    tab.send({"type": "new-game", "opponent": "easy", "record": write_record(THREE_AND_SIX)})
    tab.send(*[help_] * bool(help_)).settle().send(Leave()).play_out()
    assert ([each["assisted"] for each in heard(tab, "end")], tab.results()) == ([bool(help_)], {})


def test_a_live_game_takes_nothing_from_the_players_own_choices_or_games():
    tab = Tab().choose("start", "quick").choose("head", "2").choose("size", "4").reload()
    tab.send({"type": "new-game", "seats": ["human", "remote"]})
    assert write_record(tab.scene.position) == "5,"
    tab = Tab("?size=3").draw(0, 1, 2).send({"type": "new-game", "record": "3,b1"})
    assert sorted(game.record.moves for game in tab.stored()) == [(0,), (0, 1, 2)]


def test_two_tables_that_open_alike_in_one_browser_both_go_on():
    one = live().draw(0)
    two = Tab(storage=one.storage).send(dict(LIVE, record="2,b1"))
    assert one.send(move(1, 2)).draw(3).moves == (0, 1, 3)
    assert two.send(move(2, 2)).draw(3).send(move(4, 4)).moves == (0, 2, 3, 4)


@pytest.mark.parametrize("player", [0, 1])
def test_a_resignation_can_be_told_again_after_a_reload(player):
    resign, tab = {"type": "resign", "player": player}, live().draw(0).send(AskToResign())
    assert tab.send(resign if player else Resign()).scene.sheet is None
    for _ in range(2):
        assert heard(tab.reload().send(dict(LIVE, record="2,b1"), resign), "error") == []
    assert [game.resigned for game in tab.stored()] == [player]


def test_a_live_game_that_was_put_aside_comes_back_up_to_date():
    tab = live().draw(0).send(NewGame(), move(1, 2), BringBack())
    assert (tab.moves, tab.scene.status) == ((0, 1), "playing")


def test_activity_begins_at_a_touch_and_ends_at_every_halt():
    tab = Tab("?size=2")
    steps = [
        (Open(Route("menu")), []),
        (CloseSheet(), []),
        (TapDot((0, 0)), [True]),
        (Draw(0), []),
        (Open(Route("rules")), [False]),
        (CloseSheet(), []),
        (Draw(1), [True]),
        ({"type": "pause"}, [False]),
        ({"type": "resume"}, []),
        (Draw(2), [True]),
        (Analyse(), [False]),
        (Draw(3), []),
        (OpenAddress("?lesson=two-boxes"), []),
        (Draw(7), [True]),
        (Leave(), [False]),
        (Draw(4), [True]),
        (NewGame(), [False]),
    ]
    for intent, expected in steps:
        tab.heard.clear()
        assert [
            each["playing"] for each in heard(tab.send(intent).settle(), "activity")
        ] == expected
    kinds = [each["type"] for each in tab.play_out().heard]
    assert (kinds[2:4], kinds[-2:]) == (["activity", "move"], ["end", "activity"])


def test_without_controls_nothing_changes_or_leaves_the_hosts_game():
    own = Tab().choose("keep", "on").choose("practice", "on").draw(5)
    tab = Tab(storage=own.storage, is_framed=True, lacks=["controls"])
    assert tab.moves == ()
    game = tab.send({"type": "new-game", "opponent": "easy"}).draw(0).settle().game
    others = [ChooseSize("3"), ChooseOpponent("friend"), Paste("3,b1")]
    opens = [
        Open(Route(view)) for view in (*tab.session.routes.addressed_views(), "setup", "paste")
    ]
    for intent in [each for each in plain_intents() + opens + others if each != Resign()]:
        tab.send(intent).settle().close()
        assert (tab.game, len(tab.moves), tab.scene.mode, tab.game.is_assisted) == (
            game,
            2,
            "play",
            False,
        )
    assert tab.choose("theme", "dark").scene.settings["theme"] == "dark"


def test_an_update_is_offered_only_between_games_and_a_renewed_page_keeps_its_game():
    tab = Tab("?size=2").draw(0).send(SetCondition(OUTDATED, True))
    assert Update() not in tab.scene.actions
    assert tab.send(Update()).events[-1] == UpdateRequested()
    assert (tab.load().moves, tab.reload().moves) == ((0,), ())
    assert Update() in tab.send(SetCondition(OUTDATED, True)).play_out().scene.actions


def test_the_declarations_are_those_of_the_real_messages(tmp_path):
    commands = [
        {"type": "restore", "data": None},
        dict(LIVE, first=1, start="empty"),
        move(0, 1),
        {"type": "resign", "player": 1},
        {"type": "new-game"},
        *[{"type": kind} for kind in ("pause", "resume", "mute", "unmute")],
        {"type": "not-saved"},
        {"type": "language", "lang": "xx"},
        {"type": "new-game", "record": "2,b1", "opponent": "easy"},
    ]
    tab = Tab(is_framed=True, is_kept_by_host=True).send(*commands).play_out()
    assert heard(tab, "error") == []
    told = tab.send(move(0, 1)).heard
    sent = [dict(each, target="dots-and-boxes") for each in commands]
    declared = (ROOT / "static/site/dots-and-boxes").as_posix()
    source = f'import type {{ GameMessage, HostCommand }} from "{declared}";'
    for name, messages in (("GameMessage", told), ("HostCommand", sent)):
        kinds = json.dumps({each["type"]: 0 for each in messages})
        source += f"const all{name}: {name}[] = {json.dumps(messages)};"
        source += f'const each{name}: Record<{name}["type"], 0> = {kinds};'
    (tmp_path / "host.ts").write_text(source)
    command = [
        node(),
        PACKAGES / "typescript/bin/tsc",
        "--strict",
        "--noEmit",
        "--lib",
        "es5",
        "host.ts",
    ]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


def test_a_pause_does_not_lose_the_link_that_is_loading():
    tab = Tab("?view=train", is_slow=True, is_framed=True)
    tab.send({"type": "pause"}, {"type": "resume"})
    while tab.platform.loading:
        tab.platform.loading.pop()[0]()
    assert (tab.scene.mode, tab.address) == ("puzzle", "?view=train")


def test_without_controls_a_review_opens_no_screen_that_could_not_be_left():
    tab = Tab("?view=review#2,b1a2b3d1d5b5c2a4c4e4d3e2", is_framed=True, lacks=["controls"])
    for intent in (PractiseMistakes(), TryAgain(), PlayOn("easy"), Edit()):
        assert tab.settle(50).send(intent).scene.panel.review


def test_the_seats_of_a_record_do_not_pass_to_the_next_game():
    tab = Tab().send({"type": "new-game", "opponent": "easy", "record": "3,b1"})
    assert heard(tab.send({"type": "new-game"}), "start")[-1]["seats"] == ["human", "easy"]
