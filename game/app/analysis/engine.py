"""All that the computer works out for the workspace, and in which order. It has one worker."""

from game.ai.protocol import EVALUATE, REVIEW, SKETCH, Bounds, PositionValues
from game.app.analysis.thinking import DEEPER_MS, Thinking
from game.app.coach.review import Review, Reviews, Standing, standing_for
from game.app.documents.tree import begins_with
from game.app.intents import Callback
from game.app.screens.screen import Services
from game.rules.position import Position
from game.text.coach import NO_COACH


class Engine:
    """The chart's sketch comes first, then the values on the board, and then the game's review."""

    def __init__(
        self, services: Services, reviews: Reviews, played: Position, position: Position
    ) -> None:
        self._jobs = services.jobs
        self._alert = services.alert
        self._reviews = reviews
        self.review: Review = reviews.of(played)
        self._thinking = Thinking(position)
        self._taught = self._thinking.evaluation  # The review was last given these values.
        self._job: tuple[str, object] | None = None  # What the worker is doing, and for what.
        self._is_stopped = False
        self.has_failed = False

    @property
    def evaluation(self) -> PositionValues:
        return self._thinking.evaluation

    def look_at(self, played: Position, position: Position) -> None:
        """Catches up with the game and the position on show, and with what has been found."""
        if not _is_same(played, self.review.record):
            self.review = self._reviews.of(played)
        if not _is_same(position, self._thinking.position):
            self._thinking = self._thinking.after(position)
            self._taught = self.evaluation
            self._is_stopped = False
        if self.evaluation is not self._taught and begins_with(played.moves, position.moves):
            self._taught = self.evaluation
            self.review.learn(len(position.moves), self.evaluation)

    def work(self, is_on: bool, wants_values: bool) -> None:
        """Gives the worker the job that matters most, unless it is doing that already."""
        job = self._job_wanted(wants_values) if is_on else None
        if job == self._job or self._jobs.is_paused():
            return
        self._job = job
        self._jobs.cancel()
        kind = job[0] if job else ""
        if kind == SKETCH:
            self.review.sketch_the_rest(self._jobs, self._fail)
        elif kind == EVALUATE:
            self._thinking.start(self._jobs, self._fail)
        elif kind == REVIEW:
            self.review.judge_the_rest(self._jobs, lambda: None, self._fail)

    def reset(self) -> None:
        """Forgets its job, which has been cancelled, and any failure."""
        self._job = None
        self.has_failed = False

    def is_thinking(self) -> bool:
        """Whether the values on the board may still change."""
        return self._thinking.is_unfinished() and not self.has_failed

    def is_reviewing(self) -> bool:
        return self.review.unjudged() > 0 and not (self.has_failed or self._is_stopped)

    def stop(self) -> None:
        self._thinking.ms = 0
        self._is_stopped = True

    def think_deeper(self) -> None:
        if not self.evaluation.is_exact():
            self._thinking.ms = DEEPER_MS
        self.resume()

    def resume(self) -> None:
        self._is_stopped = False
        self.has_failed = False

    def standing(self) -> Standing | None:
        """Who is winning in the position on show, by the best source that there is."""
        position = self._thinking.position
        if position.is_over():
            return standing_for(0, Bounds(position.lead(0), position.lead(0)), None)
        best = self.evaluation.best_value()
        own = standing_for(position.turn, best, best.chance)
        is_played = begins_with(self.review.record.moves, position.moves)
        known = self.review.standing(len(position.moves)) if is_played else None
        if known and not own.is_proven and (known.is_proven or own.chance is None):
            return known
        return own

    def _job_wanted(self, wants_values: bool) -> tuple[str, object] | None:
        if self.has_failed or self._is_stopped:
            return None
        if self.review.unsketched():
            return SKETCH, self.review
        if wants_values and self._thinking.is_unfinished():
            return EVALUATE, (self._thinking, self._thinking.ms)
        return (REVIEW, self.review) if self.review.unjudged() else None

    def _fail(self) -> None:
        self.has_failed = True
        self._alert.show_only(NO_COACH(), remedy=Callback(self.resume))


def _is_same(one: Position, other: Position) -> bool:
    return one.moves == other.moves and one.setup.key() == other.setup.key()
