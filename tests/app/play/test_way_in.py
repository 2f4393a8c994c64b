"""The first screen, the quick game, and the computer's offer to a lone visitor."""

import json

import pytest

from game.ai.dice import Dice
from game.ai.simple import careful
from game.app.friends.invitation import Invite
from game.app.hosting.messages import messages_for
from game.app.intents import Open, PlayAgain, ReviewGame
from game.app.play.intents import BringBack, HandOver, QuickGame, Resign
from game.app.play.screen import ALONE_MS
from game.app.routing.route import Route
from game.app.setup.sheet import PickOpponent, StartGame, SwapSeats
from game.rules.notation import write_record
from tests.games import THREE_AND_SIX, classic_game
from tests.tabs import Tab


def played_with_care(tab, seed=0):
    while tab.settle(20).scene.status == "playing":
        tab.draw(careful(tab.scene.position, Dice(seed)))
    return tab


@pytest.mark.parametrize("is_framed", [False, True])
def test_the_ways_in_stand_beside_the_defaults_until_a_game_begins(is_framed):
    tab = Tab(is_framed=is_framed)
    assert (tab.scene.shows_goal, set(tab.scene.actions)) == (
        True,
        {QuickGame(), Open(Route("friend"))},
    )
    assert (tab.scene.position.board.rows, tab.game.spec.opponent) == (5, "friend")
    for other in (tab.draw(0), Tab().send(QuickGame()), Tab("#3,b1")):
        assert (other.scene.shows_goal, QuickGame() in other.scene.actions) == (False, False)


def test_a_quick_game_is_small_and_is_what_goes_on():
    tab = Tab("?start=swedish&players=3").send(QuickGame())
    for each in (tab, Tab(storage=tab.storage), tab.reload()):
        assert write_record(each.scene.position) == "4,"
        assert each.game.spec.kinds == ["human", "easy"]


def test_a_friend_who_is_here_is_still_there_after_a_reload():
    tab = Tab().choose("opponent", "expert").send(Invite("Ann", "3", False, True))
    spec = tab.play_out().send(PlayAgain()).reload().game.spec
    assert (spec.kinds, spec.names, spec.setup.board.rows) == (["human"] * 2, ["Ann", ""], 3)
    assert sum(tab.session.current.series_score()) == 1


def test_it_is_the_next_match_of_the_path_however_the_last_one_went():
    tab = played_with_care(Tab().send(QuickGame()))
    result = tab.scene.result
    assert (str(result.next_step.label), result.main_action, result.beaten) == (
        "Next: Casual",
        result.next_step.intent,
        {"easy"},
    )
    tab = Tab(storage=tab.storage).send(QuickGame())
    assert tab.game.spec.opponent == "casual"
    result = tab.draw(0).send(Resign()).scene.result
    assert Tab(storage=tab.storage).send(QuickGame()).game.spec.opponent == "casual"
    spec = tab.send(result.other_step.intent).game.spec
    assert (spec.opponent, spec.setup.board.rows) == ("easy", 4)
    result = tab.draw(0).send(Resign()).scene.result
    assert (result.other_step, result.next_step.intent) == (None, Open(Route("learn")))


def test_a_lone_newcomer_is_offered_the_computer_for_that_very_game():
    tab = Tab().draw(7)
    tab.clock.advance(ALONE_MS - 1)
    assert tab.send(HandOver()).game.spec.opponent == "friend"
    tab.clock.advance(1)
    assert tab.scene.actions[HandOver()]
    tab.send(HandOver()).settle()
    assert (tab.moves[0], len(tab.moves), tab.game.spec.kinds) == (7, 2, ["human", "easy"])
    assert ([game.record.moves for game in tab.stored()], tab.game.is_rated()) == (
        [tab.moves],
        True,
    )
    assert BringBack() not in tab.scene.actions


def test_it_is_offered_once_and_never_to_those_who_chose_to_be_two():
    first = Tab().draw(7)
    first.clock.advance(ALONE_MS)
    others = [
        Tab(storage=first.storage),
        Tab("?names=A,B"),
        Tab("?opponent=friend"),
        Tab().choose("size", "3"),
    ]
    for tab in [first.draw(8, 9), *[each.draw(0) for each in others]]:
        tab.clock.advance(10 * ALONE_MS)
        assert HandOver() not in tab.scene.actions


def test_one_sheet_sets_the_opponent_and_who_starts():
    tab = Tab("?names=Ann").open("setup").send(SwapSeats(), PickOpponent("crafty"))
    sheet = tab.send(PickOpponent("expert")).scene.sheet
    spec = tab.send(StartGame(sheet.form)).game.spec
    assert (sheet.form.opponent(), spec.kinds, spec.names) == (
        "expert",
        ["expert", "human"],
        ["", "Ann"],
    )
    assert Tab(storage=tab.storage).game.spec.kinds == ["expert", "human"]


def test_a_level_has_one_name_and_its_face_answers_a_long_chain():
    tab = Tab("?opponent=classic#" + write_record(THREE_AND_SIX))
    assert ([str(name) for name in tab.scene.names], tab.scene.cast.faces) == (
        ["Blue", "Classic"],
        ["you", "classic"],
    )
    assert tab.draw(21, 22).scene.moods == []
    assert (tab.draw(11).scene.moods, str(tab.scene.headline)) == (
        ["glad", "sad"],
        "3 in a row! Go again",
    )
    assert [str(name) for name in Tab("?players=3&opponent=easy").scene.names][1:] == [
        "Easy 2",
        "Easy 3",
    ]


def test_no_review_is_offered_after_a_game_of_three():
    assert ReviewGame() in Tab("#" + write_record(classic_game(3, 1))).scene.actions
    assert ReviewGame() not in Tab("?players=3&size=2").play_out().scene.actions


def test_a_host_hears_every_line_of_the_game_that_the_computer_joins():
    tab = Tab(is_framed=True).draw(7)
    tab.clock.advance(ALONE_MS)
    tab.events = []
    told = [json.loads(messages_for(event)[0]) for event in tab.send(HandOver()).settle().events]
    assert [each.get("line") for each in told] == [None, *tab.moves]
