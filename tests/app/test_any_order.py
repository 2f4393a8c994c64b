"""Two tabs get every intent, in any order, and are reloaded at any moment."""

import random

import pytest

from game.app import intents
from game.app.facts import Drew, Ended
from game.app.intents import Begin, Choose, Condition, HostGame, Paste, Seek, Step, Study, TapDot
from game.app.saving.preferences import CHOICES
from game.content.lessons import LESSONS
from tests.tabs import Storage, Tab

PLAIN = [each for each in vars(intents).values() if type(each) is intents.Intent]
FORM = {"size": "2x3", "start": "empty", "head": "0", "helped": "0", "starter": "turns"}
ADDRESSES = [
    "",
    "?size=3",
    "?size=3&opponent=easy&first=computer",
    "?opponent=friend#3,f7f5b3",
    "?opponent=classic&seat=1#2,b1d1",
    "#3,b1",
    "#3,zz",
    "?view=analysis#2x3,b1",
    "?seat=1#2x3,score=0-1,b1&names=Ann,Al",
    "?size=2x3&players=3&opponent=easy&start=quick",
    "#2,players=4,b1",
]


def any_intent(rng):
    name = rng.choice(sorted(set(CHOICES) - {"level"}))
    kinds = rng.choices(["human", "human", "link", "classic", "expert"], k=rng.choice([2, 3]))
    condition = rng.choice([Condition.PAUSED, Condition.MUTED, Condition.HIDDEN])
    return rng.choice(
        [
            *rng.sample(PLAIN, 6),
            rng.choice(
                [intents.CLOSE, intents.CLOSE, Begin(FORM, kinds, ["Zoë", "", "Z"][: len(kinds)])]
            ),
            intents.LEAVE,
            intents.BRING_BACK,
            Choose(name, rng.choice(CHOICES[name][:3])),
            Choose(*rng.choice([("keep", "on"), ("practice", "off"), ("opponent", "easy")])),
            Condition(condition, rng.random() < 0.2),
            Condition(Condition.PAUSED, False),
            rng.choice([Seek(rng.randrange(30)), Step(rng.choice([-1, 1])), TapDot((0, 0))]),
            rng.choice(
                [
                    intents.Go(3),
                    intents.Vary(1),
                    intents.PlayOn("easy"),
                    intents.Arrange(2, 2, (0, 1), 1),
                ]
            ),
            rng.choice([HostGame({"size": "3"}), Paste(rng.choice(ADDRESSES)), Study(LESSONS[4])]),
        ]
    )


def act(tab, rng):
    kind, lines = rng.random(), tab.scene.position.open_lines()
    if kind < 0.45:
        tab.send(any_intent(rng))
    elif kind < 0.7 and lines:
        tab.draw(rng.choice(lines))
    elif kind < 0.8:
        tab.settle(5)
    elif kind < 0.85:
        tab.clock.advance(rng.choice([100, 500, 30_000]))
    elif kind < 0.9 and not tab.scene.sheet and not tab.scene.toggles:
        tab.play_out()
    elif kind < 0.93:
        tab.go(tab.address.partition("#")[0] + rng.choice(["#3,b1", "#rules", "#2,b1b3"]))
    else:
        tab.reload(rng.choice([None, None, rng.choice(ADDRESSES)]))


def within_reach(tab):
    return [tab.game, *tab.app.games.replaced]


@pytest.mark.parametrize("seed", range(40))
def test_no_game_is_lost_no_seat_changes_hands_and_no_result_counts_twice(seed):
    rng, storage = random.Random(seed), Storage()
    Tab(storage=storage).choose("size", "3")
    tabs = [Tab(rng.choice(ADDRESSES), storage) for _ in "ab"]
    seats, counted = {}, set()
    for step in range(300):
        tab = rng.choice(tabs)
        at_stake = [game for game in within_reach(tab) if game.is_at_stake()]
        results, tab.facts = sum(tab.results().values()), []
        before = [(game, game.record) for game in at_stake]
        was_resetting = getattr(tab.scene.sheet, "asks_again", False)
        act(tab, rng)

        if not any(fact.by_human and fact.is_game for fact in tab.told(Drew)):
            for game, record in before:
                is_played_on = game.record is not record or game.position.is_over()
                assert is_played_on or any(map(game.leads_to, within_reach(tab))), step
        for game in within_reach(tab):
            assert seats.setdefault(game.name, game.kinds()) == game.kinds(), step
        for fact in tab.told(Drew):
            assert not fact.is_game or fact.by_human == (
                tab.game.spec.seats[fact.position.last_mover()].is_human
            ), step
        ended = {fact.game.name for fact in tab.told(Ended) if fact.game.is_duel()}
        new = {name for name in ended - counted if not tab.game.excuse}
        if was_resetting and not tab.results():
            counted = set()
        else:
            assert sum(tab.results().values()) == results + len(new), step
        counted |= new
