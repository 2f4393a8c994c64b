"""The end of a game, the ladder, and the puzzle of the day."""

import pytest

from game.app import intents
from game.app.saving.store import Store
from game.app.saving.streak import Streak
from game.app.scenes.result import DRAWN, LOST, WON
from game.rules.notation import write_record
from game.text import result as say
from tests.games import THREE_AND_SIX, classic_game
from tests.tabs import Storage, Tab

CROSSROADS = "?opponent=classic#" + write_record(THREE_AND_SIX)


def won():
    tab = Tab(CROSSROADS).draw(21, 11).settle()
    while lines := tab.scene.position.captures():
        tab.draw(lines[0])
    return tab


def test_a_win_leads_to_the_next_level():
    tab = won()
    result = tab.scene.result
    assert (result.mood, str(result.text[0])) == (WON, "You beat Classic 7–2.")
    assert (tab.send(result.step.intent).game.spec.opponent, tab.moves) == ("crafty", ())


def test_a_loss_leads_to_the_lesson_for_the_proven_mistake():
    tab = Tab(CROSSROADS).draw(21, 22, 11, 1)
    tab.clock.advance(5000)
    assert (tab.scene.result.mood, tab.scene.result.step.intent) == (LOST, None)
    tab.send(tab.settle().scene.result.step.intent)
    assert tab.address == "?lesson=double-cross"
    assert tab.send(intents.LEAVE).scene.result.step.label.phrase is say.LESSON


def test_with_no_worker_a_loss_leads_quietly_to_the_lessons():
    tab = Tab(CROSSROADS).draw(21, 22, 11, 1)
    tab.clock.advance(100_000)
    assert (tab.scene.result.step.intent, tab.alerts()) == (intents.LEARN, [])


def test_friends_and_draws_have_their_own_cards():
    ends = [classic_game(4, seed) for seed in range(40)]
    results = [Tab("#" + write_record(end)).scene.result for end in ends]
    assert {(result.mood, result.title.phrase) for result in results} == {
        (WON, say.WINS),
        (DRAWN, say.DRAW),
    }


def test_the_ladder_shows_only_wins_that_counted():
    storage = Storage(
        {"dots-and-boxes:results:a": '{"version": 1, "easy 4 won": 1, "expert 3 lost": 1}'}
    )
    tab = Tab(storage=storage).send(intents.SET_UP)
    assert tab.scene.sheet.beaten == {"easy"}
    assert won().send(intents.SET_UP).scene.sheet.beaten == set()


def test_the_tip_stays_until_a_human_draws():
    tab = Tab("?opponent=easy&first=computer").settle()
    assert tab.scene.shows_tip
    assert not tab.draw(tab.scene.position.open_lines()[0]).send(intents.NEW_GAME).scene.shows_tip


@pytest.mark.parametrize(
    ("solved", "today", "length"),
    [
        ([], 100, 0),
        ([98, 99, 100], 100, 3),
        ([98, 99], 100, 2),
        ([97, 98], 100, 0),
        ([97, 99, 100, 100], 100, 2),
        ([99, 100, 99], 99, 2),  # a traveller has gone west over midnight
    ],
)
def test_a_streak_lasts_until_a_day_is_missed(solved, today, length):
    storage = Storage()
    for day in solved:
        Streak(Store(storage)).solve(day, 0, 0)
    assert Streak(Store(storage)).length(lambda: today) == length
