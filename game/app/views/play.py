"""A game."""

from game.app.documents.document import LINKED, STAND_IN, TWICE, Document
from game.app.documents.seats import HUMAN
from game.app.facts import Ended
from game.app.intents import (
    GIVE_UP,
    HAND_OVER,
    LEARN,
    PLAY,
    PLAY_A_FRIEND,
    QUICK_GAME,
    RESIGN,
    REVIEW,
    TAKE_BACK,
    Condition,
    Intent,
)
from game.app.outside.links import Place, place_of
from game.app.scenes.result import LOST, Result, Step, mood_of
from game.app.scenes.scene import PLAYING, Scene
from game.app.views import by_link
from game.app.views.turns import Turns
from game.app.views.view import Helper, View
from game.app.visit import Visit
from game.text import play as say
from game.text import result
from game.text.message import Phrase, listed

ALONE_MS = 4000
FEW_LINES = 6  # after so many, two are surely playing
_EXCUSES = {
    LINKED: say.UNCOUNTED_LINK,
    STAND_IN: say.UNCOUNTED_STAND_IN,
    TWICE: say.UNCOUNTED_TWICE,
}


class PlayView(Turns):
    name = PLAY
    is_game = True

    def __init__(self, visit: Visit, game: Document) -> None:
        super().__init__(visit, game)
        self.document = game
        self.coach = Helper()
        self._has_ended = False
        self._beaten: set[str] | None = None  # read once, for the result
        self._alone_at: object = None  # the position at which the computer was offered

    def wake(self) -> None:
        super().wake()
        self._ponder()
        self.coach.wake()
        if self._may_be_alone():
            self.visit.jobs.after(ALONE_MS, self._offer_computer)

    def handle(self, intent: Intent) -> View | None:
        game = self.game
        if intent is TAKE_BACK and by_link.can_take_back(game):
            game.take_back()
            self.restart_jobs()
        elif intent is GIVE_UP and self.can_resign():
            game.resign(self.resigner())
            self.drew(True)
            self.restart_jobs()
        return self.coach.handle(intent) or super().handle(intent)

    def can_resign(self) -> bool:
        """With more than two, the others would have no game to go on with."""
        game = self.game
        has_begun = bool(game.position.moves or game.changed)
        is_on = self.visit.is_live(game) and HUMAN in game.spec.kinds and not game.outcome()
        return (has_begun or game.spec.is_remote) and len(game.spec.seats) == 2 and is_on

    def is_computer_offered(self) -> bool:
        return self._alone_at is self.game.position and not self.game.outcome()

    def resigner(self) -> int:
        you = self.game.spec.you
        return self.game.position.turn if you is None else you

    def is_lost(self) -> bool:
        spec, outcome = self.game.spec, self.game.outcome()
        return bool(outcome and spec.is_duel and mood_of(outcome, spec.seats) == LOST)

    def place(self) -> Place:
        """A game of the player's own has none, since a reload is to give an empty board."""
        game = self.game
        if not (game.is_foreign() or (game.spec.is_by_link and game.changed)):
            return Place([])
        is_as_it_came = game.sent == game.steps() == len(game.tree.nodes) - 1
        identity = "" if is_as_it_came and not game.spec.is_by_link else game.id
        return place_of(game, game.position, game.spec.you, identity, self.visit.platform)

    def shared(self) -> Place:
        game = self.game
        seat = None if game.spec.is_remote else game.spec.you
        return place_of(game, game.position, seat, "", self.visit.platform)

    def scene(self) -> Scene:
        scene, game = super().scene(), self.game
        spec, outcome = game.spec, game.outcome()
        if spec.is_by_link:
            by_link.describe(game, scene)
        if any(game.series.wins):
            tally = zip(scene.names, game.series.tally(outcome))
            wins = [say.WINS_OF(name=name, count=count) for name, count in tally]
            scene.notes.append(say.SERIES(wins=listed(wins)))
        if outcome:
            if len(spec.seats) == 2:
                scene.actions[REVIEW] = True
            if self._beaten is None:
                self._beaten = self.visit.progress.beaten() if spec.is_duel else set()
            lesson = Step(result.LESSONS(), LEARN) if self.is_lost() else None
            scene.result = Result(spec, outcome, scene.names, lesson, self._beaten)
        elif self.can_resign():
            scene.actions[RESIGN] = True
        if game.id == self.visit.first_game and not self.visit.has_drawn:
            scene.shows_goal = scene.actions[QUICK_GAME] = scene.actions[PLAY_A_FRIEND] = True
        if self.is_computer_offered():
            scene.actions[HAND_OVER] = True
            scene.notes.append(say.ALONE())
        scene.help_would_cost = game.counts() and not outcome
        self.coach.describe(scene)
        # A game by link has words of its own for a newcomer.
        is_new = not (outcome or self.visit.has_drawn or any(game.position.score))
        scene.shows_tip = is_new and not (scene.hint or spec.is_by_link)
        if spec.is_duel and not game.counts() and not scene.shows_tip:
            scene.notes.append(_why_uncounted(game)())
        return scene

    def drew(self, by_human: bool) -> None:
        game, outcome = self.game, self.game.outcome()
        if outcome and not self._has_ended:
            self._has_ended = True
            self.visit.progress.count(game)
            self.visit.facts.append(Ended(game, outcome))

    def _may_be_alone(self) -> bool:
        """A newcomer has begun the game for two that the page opens with."""
        visit, game, position = self.visit, self.game, self.game.position
        is_first = visit.is_newcomer and game.id == visit.first_game and not self._alone_at
        is_waiting = position.turn == 1 and len(position.moves) < FEW_LINES
        is_free = not (game.spec.names[1] or "controls" in visit.platform.lacks)
        return is_first and is_waiting and is_free and game.spec.kinds == [HUMAN] * 2

    def _offer_computer(self) -> None:
        self._alone_at = self.game.position

    def _ponder(self) -> None:
        """Master thinks on the human's time, once a turn, and only while someone is there."""
        position = self.game.position
        is_wanted = self.game.spec.opponent == "master" and self.status() == PLAYING
        if is_wanted and Condition.HIDDEN not in self.visit.conditions and not position.captures():
            self.visit.jobs.ponder(position)


def _why_uncounted(game: Document) -> Phrase:
    if game.excuse:
        return _EXCUSES.get(game.excuse, say.UNCOUNTED)
    return say.UNCOUNTED_PRACTICE if game.spec.setup.is_plain() else say.UNCOUNTED_SET_UP
