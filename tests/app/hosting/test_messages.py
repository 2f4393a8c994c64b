import pytest

from game.app.games.intents import OpenEntry
from game.app.intents import Leave, Open, OpenAddress, PlayAgain
from game.app.play.intents import NewGame
from game.app.routing.route import Route
from game.text import problems
from tests.app.helpers import heard, restore
from tests.tabs import Tab

FINISHED = "2,b1a2b3d1d5b5c2a4c4e4d3e2"


def test_a_finished_record_ends_at_once():
    tab = Tab(is_framed=True).send({"type": "new-game", "record": FINISHED})
    assert [each["type"] for each in tab.heard[-2:]] == ["start", "end"]
    assert (tab.heard[-1]["record"], tab.results()) == (FINISHED, {})


@pytest.mark.parametrize("more", [{}, {"record": "3,b1"}, {"names": ["", "Bo"]}])
def test_a_bare_new_game_keeps_the_seats(more):
    tab = Tab(is_framed=True).send({"type": "new-game", "seats": ["easy", "human"], **more})
    tab.send({"type": "new-game"}, {"type": "new-game"})
    assert [each["seats"] for each in heard(tab, "start")[1:]] == [["easy", "human"]] * 3


def test_the_save_with_the_result_comes_before_the_end():
    tab = Tab("?size=2&opponent=easy", is_framed=True, is_kept_by_host=True).send(restore(None))
    kinds = [each["type"] for each in tab.play_out().heard]
    saves = [each for each in tab.heard[: kinds.index("end")] if each["type"] == "save"]
    again = Tab(is_framed=True, is_kept_by_host=True).send(restore(saves[-1]["data"]))
    assert sum(again.results().values()) == 1


def test_a_break_comes_only_between_something_finished_and_something_new(solve):
    tab = Tab("?size=2", is_framed=True)

    def breaks(*intents):
        tab.heard.clear()
        return len(heard(tab.send(*intents), "break"))

    assert breaks(NewGame()) == 0
    finished = tab.play_out().game.id
    assert breaks(Open(Route("games")), OpenEntry(finished)) == 0
    assert breaks(PlayAgain()) == 1
    assert breaks(Open(Route("train"))) == 0
    assert breaks(solve(tab).scene.panel.onward) == 1
    solve(tab)
    assert breaks(Leave(), Open(Route("learn")), OpenAddress("?lesson=claim")) == 0


def test_a_hosts_language_gives_way_to_any_choice_of_the_players():
    german = {"type": "language", "lang": "de-AT"}
    assert Tab(is_framed=True).send(german).scene.settings["lang"] == "de"
    assert Tab(is_framed=True).choose("lang", "pt").send(german).scene.settings["lang"] == "pt"
    unknown = Tab(is_framed=True).send({"type": "language", "lang": "xx"})
    assert (unknown.scene.settings["lang"], heard(unknown, "error")) == ("auto", [])


def test_the_player_is_told_once_that_the_host_cannot_save():
    tab = Tab(is_framed=True, is_kept_by_host=True).send({"type": "not-saved"})
    assert tab.alerts() == [problems.BLOCKED]
    assert tab.draw(0).send({"type": "not-saved"}).alerts() == []
