"""Two tabs get every intent, in any order, and are reloaded or closed at any moment."""

import random

import pytest

from game.app import intents
from game.app.documents.document import id_from
from game.app.facts import Drew, Ended, Filed
from game.app.intents import (
    Begin,
    Choose,
    Condition,
    Invite,
    LoadFile,
    Paste,
    Pick,
    Rename,
    Seek,
    Sign,
    Step,
    Study,
    TapDot,
)
from game.app.saving.preferences import CHOICES
from game.app.training.intents import NEXT_PUPIL, AddItem, Label, SitDown, TakeItem, Train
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
    "?seat=1#2x3,score=0-1,b1d1f1&names=Cy,Al",
    "?view=review#2,b1d1a2",
    "?lesson=loops",
    "?view=train",
    "?view=task&items=claim.beat-easy-3&check=" + id_from("", "claim", "beat-easy-3"),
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
                    intents.Oppose("expert"),
                    intents.Note("comment", "a"),
                    intents.Give(0),
                    intents.Stroke(1, True),
                    intents.Arrange(2, 2, (0, 1), 1),
                ]
            ),
            rng.choice(
                [
                    Train(),
                    TakeItem(2),
                    TakeItem(1),
                    Label("Di"),
                    SitDown(""),
                    NEXT_PUPIL,
                    AddItem("p1"),
                ]
            ),
            rng.choice(
                [{"type": "new-game", "size": "3"}, Paste(rng.choice(ADDRESSES)), Study(LESSONS[4])]
            ),
        ]
    )


def act(tab, rng, links, files):
    """Returns the id of any document that it may have deleted."""
    kind, lines = rng.random(), tab.scene.position.open_lines()
    if kind < 0.06 and (stored := tab.stored()):
        pick = Pick(
            rng.choice([Pick.OPEN] * 3 + [Pick.REVIEW, Pick.RENAME, Pick.DELETE]),
            rng.choice(stored).id,
        )
        tab.send(intents.MY_GAMES, pick, rng.choice([Rename("Mine"), intents.UNDO, intents.CLOSE]))
        return pick.id if pick.action == Pick.DELETE else None
    if kind < 0.1:
        tab.travel(rng.choice([-1, -1, 1]))
    elif kind < 0.12:
        tab.send(
            rng.choice([Invite("Al", "3", True, True), Sign("Di"), LoadFile(rng.choice(files))])
        )
    elif kind < 0.15:
        tab.reload(rng.choice(links))
    elif kind < 0.45:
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
    return None


def drawn_by_humans(tab):
    """On any board whose lines are kept: the document, and the lines so far."""
    for scene, document in tab.shown:
        position = scene.position
        by_human = position.moves and scene.seats[position.last_mover()].is_human
        if document and by_human:
            yield document, position.moves


class WatchedTab(Tab):
    shown = sent = ()

    def send(self, *sent):
        self.sent = [*self.sent, *sent]
        return super().send(*sent)

    def _show(self, scene, facts):
        super()._show(scene, facts)
        is_new = any(isinstance(fact, Drew) for fact in facts) or scene.mode == "analysis"
        if is_new:
            self.shown = [*self.shown, (scene, self.app.stack.top().document)]


@pytest.mark.parametrize("seed", range(40))
def test_no_line_is_beyond_recall_no_seat_changes_hands_and_no_result_counts_twice(seed):
    rng, storage = random.Random(seed), Storage()
    Tab(storage=storage).choose("size", "3")
    tabs = [WatchedTab(rng.choice(ADDRESSES), storage) for _ in "ab"]
    drawn, seats, counted, links, files = set(), {}, set(), list(ADDRESSES), [""]
    for step in range(250):
        if rng.random() < 0.02:
            tabs[0] = WatchedTab("", storage)  # in place of one that was closed
        tab = rng.choice(tabs)
        results, tab.facts, tab.shown, tab.sent = sum(tab.results().values()), [], [], []
        was_resetting = getattr(tab.scene.sheet, "asks_again", False)
        deleted = act(tab, rng, links, files)
        links += [tab.scene.sheet.link] if hasattr(tab.scene.sheet, "link") else []
        files += [fact.text for fact in tab.told(Filed)]

        drawn |= {(document.family, moves) for document, moves in drawn_by_humans(tab)}
        stored = Tab(storage=Storage(storage.items)).stored()
        lost = {
            (family, moves)
            for family, moves in drawn
            if not any(each.family == family and each.tree.find(moves) for each in stored)
        }
        if intents.CUT in tab.sent:
            deleted = tab.app.stack.top().game.id or getattr(tab.app.stack.top().document, "id", "")
        assert {family for family, _ in lost} <= {(deleted or "").partition("-")[0]}, step
        drawn -= lost

        seats.pop(deleted, None)
        for each in stored:
            kinds, names = seats.get(each.id, (each.spec.kinds, each.spec.names))
            assert kinds == each.spec.kinds, step
            assert all(old in ("", new) for old, new in zip(names, each.spec.names, strict=True))
            seats[each.id] = kinds, each.spec.names
        for fact in tab.told(Drew):
            is_human = fact.is_game and tab.game.spec.seats[fact.position.last_mover()].is_human
            assert not fact.is_game or fact.by_human == is_human, step

        ended = [fact.game for fact in tab.told(Ended) if fact.game.spec.is_duel]
        fair = [each for each in ended if each.spec.setup.is_plain() and not each.is_assisted]
        new = {each.family for each in fair if each.excuse in ("", "twice")} - counted
        if was_resetting and not tab.results():
            counted, files = set(), [""]
        else:
            assert sum(tab.results().values()) == results + len(new), step
        counted |= new
