"""A live game goes on, and is told of, whatever is on show."""

import pytest

from game.app.games.intents import DeleteEntry
from game.app.intents import Open, OpenAddress, PlayAgain
from game.app.play.intents import ChooseSize, NewGame
from game.app.routing.route import Route
from game.text import games, play
from tests.app.helpers import LIVE, heard, move
from tests.tabs import Tab

WANDERINGS = [ChooseSize("3"), NewGame(), OpenAddress("?lesson=claim"), Open(Route("games"))]


def told(tab):
    """What the host has heard of games since the live one began."""
    kinds = ("start", "move", "end", "resign", "error")
    return [(each["type"], each.get("number")) for each in tab.heard if each["type"] in kinds][2:]


@pytest.mark.parametrize("wandering", WANDERINGS, ids=repr)
def test_the_player_is_called_back_for_their_turn(wandering):
    tab = Tab(is_framed=True).send(dict(LIVE, first=1), wandering, move(0, 1))
    words, intent = tab.host.live.way_back()
    assert (words.phrase, told(tab)) == (play.YOUR_LIVE_TURN, [("move", 1)])
    assert tab.send(intent).draw(1).moves == (0, 1)
    assert (tab.host.live.way_back(), told(tab)[-1]) == (None, ("move", 2))


def test_a_game_on_the_side_is_not_told_of_and_leaves_a_way_back():
    tab = Tab(is_framed=True).send(LIVE).draw(0).send(NewGame()).draw(5, 6)
    assert tab.host.live.way_back()[0].phrase == play.BACK_TO_LIVE
    tab.send({"type": "resign", "player": 1}).draw(7)
    assert (told(tab), tab.host.live.way_back()) == ([("move", 1), ("resign", None)], None)
    assert told(tab.send(NewGame()).draw(0))[2:] == [("start", None), ("move", 1)]


@pytest.mark.parametrize("wandering", WANDERINGS, ids=repr)
@pytest.mark.parametrize("level", ["easy", "expert"])
def test_a_level_plays_a_live_game_to_its_end(wandering, level):
    tab = Tab(is_framed=True).send(dict(LIVE, seats=["remote", level]), wandering)
    while game := tab.host.live.under_way():
        position = game.position
        if game.mover().is_remote:
            tab.send(move(position.open_lines()[0], len(position.moves) + 1))
        else:
            tab.clock.advance(500)
            for worker in [each for each in tab.platform.workers if each.job]:
                worker.think(tab.service, 20)
            assert tab.host.live.find().position.moves != position.moves
    assert told(tab) == [("move", number) for number in range(1, 13)] + [("end", None)]


def test_a_pause_stops_a_level_that_is_out_of_sight():
    tab = Tab(is_framed=True).send(dict(LIVE, seats=["easy", "remote"]), NewGame())
    tab.send({"type": "pause"}).clock.advance(5000)
    assert heard(tab, "move") == []
    tab.send({"type": "resume"}).clock.advance(5000)
    assert len(heard(tab, "move")) == 1


@pytest.mark.parametrize("rematch", [{}, {"seats": LIVE["seats"]}])
def test_a_rematch_follows_the_live_game_and_not_a_game_on_the_side(rematch):
    tab = Tab(is_framed=True).send(LIVE).draw(0).send(ChooseSize("3")).draw(5)
    start = heard(tab.send({"type": "new-game", **rematch}), "start")[-1]
    assert (start["size"], start["seats"]) == (2, ["human", "remote"])


def test_the_live_game_can_be_deleted_only_once_it_is_over():
    tab = Tab(is_framed=True).send(LIVE).draw(0)
    delete = DeleteEntry(tab.game.id)
    assert tab.open("games").send(delete).scene.page.news[0].phrase is games.LIVE_STAYS
    assert told(tab.send(move(1, 2))) == [("move", 1), ("move", 2)]
    assert tab.send({"type": "resign", "player": 1}, delete).stored() == []


def test_no_advert_keeps_a_live_opponent_waiting():
    tab = Tab("?size=2", is_framed=True).send(LIVE).draw(0).send(NewGame())
    assert heard(tab.play_out().send(PlayAgain()), "break") == []
    tab.send({"type": "resign", "player": 1})
    assert len(heard(tab.play_out().send(PlayAgain()), "break")) == 1
