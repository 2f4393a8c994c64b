"""The end of a game and the ladder."""

from game.app.intents import Leave, Open
from game.app.play.intents import NewGame
from game.app.routing.route import Route
from game.app.storage.progress import DRAWN, LOST, WON
from game.rules.notation import write_record
from game.text import result as say
from tests.games import THREE_AND_SIX, classic_game
from tests.stand_ins import Storage
from tests.tabs import Tab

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
    assert (tab.send(result.next_step.intent).game.spec.opponent, tab.moves) == ("crafty", ())


def test_a_loss_leads_to_the_lesson_for_the_proven_mistake():
    tab = Tab(CROSSROADS).draw(21, 22, 11, 1)
    tab.clock.advance(5000)
    assert (tab.scene.result.mood, tab.scene.result.next_step.intent) == (LOST, None)
    tab.send(tab.settle().scene.result.next_step.intent)
    assert tab.address == "?lesson=double-cross"
    assert tab.send(Leave()).scene.result.next_step.label.phrase is say.LESSON


def test_with_no_worker_a_loss_leads_quietly_to_the_lessons():
    tab = Tab(CROSSROADS).draw(21, 22, 11, 1)
    tab.clock.advance(100_000)
    assert (tab.scene.result.next_step.intent, tab.alerts()) == (Open(Route("learn")), [])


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
    tab = Tab(storage=storage).open("setup")
    assert tab.scene.sheet.beaten == {"easy"}
    assert won().open("setup").scene.sheet.beaten == set()


def test_the_tip_stays_until_a_human_draws():
    tab = Tab("?opponent=easy&first=computer").settle()
    assert tab.scene.shows_tip
    assert not tab.draw(tab.scene.position.open_lines()[0]).send(NewGame()).scene.shows_tip
