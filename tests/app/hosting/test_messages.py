import pytest

from game.app.games.intents import OpenEntry
from game.app.intents import Leave, Open, OpenAddress, PlayAgain, Undo
from game.app.play.intents import NewGame
from game.app.routing.route import Route
from game.text import problems
from tests.app.helpers import LIVE, heard, restore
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


def test_a_host_may_change_its_own_language_but_not_that_of_the_address():
    languages = [{"type": "language", "lang": code} for code in ("de", "pt")]
    assert Tab(is_framed=True).send(*languages).scene.settings["lang"] == "pt"
    tab = Tab(is_framed=True)
    tab.session.preferences.override({"lang": "de"})  # The page does so for ?lang=de.
    assert tab.send(languages[1]).scene.settings["lang"] == "de"


def test_a_finished_record_does_not_end_again_after_an_undo():
    tab = (
        Tab(is_framed=True).choose("practice", "on").send({"type": "new-game", "record": FINISHED})
    )
    last = tab.moves[-1]
    assert last not in tab.send(Undo()).moves
    assert len(heard(tab.play_out(), "end")) == 1


def test_a_live_rematch_never_has_random_lines():
    eight_lines = "3,drawn=b1d1f1b7d7f7a2g2,"  # A quick start on 3x3 has as many.
    tab = Tab(is_framed=True).send(dict(LIVE, size=3, record=eight_lines))
    assert len(tab.scene.position.drawn_lines()) == 8
    assert tab.send({"type": "new-game"}).scene.position.drawn_lines() == ()
