"""A series is worked out from its games."""

from game.app.games.intents import DeleteEntry
from game.app.intents import PlayAgain, Undo
from game.app.play.intents import ContinueLast, NewGame, Resign
from tests import naive
from tests.tabs import Tab


def score(tab):
    return list(tab.session.current.series_score())


def winner(tab):
    _, owners = naive.play(3, 3, tab.moves)
    return int(owners.count(1) > owners.count(0))


def test_a_long_series_adds_up_whatever_is_deleted_from_it():
    tab, wins = Tab("?size=3&opponent=easy"), [0, 0]
    for number in range(12):
        wins[winner(tab.play_out())] += 1
        assert score(tab) == wins
        last = tab.game.id
        tab.send(PlayAgain())
        if number % 5 == 4:
            tab.open("games").send(DeleteEntry(last)).close()
    assert (score(tab), sum(wins)) == (wins, 12)


def test_a_game_that_is_finished_later_counts_in_the_series_that_went_on_without_it():
    one = Tab("?size=3").draw(0)
    two = Tab(storage=one.storage).send(ContinueLast())
    assert score(one.send(NewGame()).draw(1)) == [0, 0]
    two.send(Resign())
    assert score(one) == [1, 0]


def test_an_ending_that_is_undone_and_played_again_counts_once():
    tab = Tab("?size=3").choose("practice", "on").play_out()
    assert sum(score(tab.send(Undo()))) == 0
    assert sum(score(tab.play_out().send(PlayAgain()))) == 1
