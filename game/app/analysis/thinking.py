"""The values of the lines in one position, as the worker finds them."""

from game.ai.protocol import EVALUATE, Evaluation, Reply
from game.app.analysis.theory import unevaluated
from game.app.engine.jobs import Jobs
from game.rules.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

FIRST_LOOK_MS = 30_000
DEEPER_MS = 600_000


class Thinking:
    """`expected` is the rest of an earlier position's best play, while the player follows that."""

    def __init__(self, position: Position, expected: list[int] | None = None) -> None:
        self._position = position
        self._followed = expected or []
        self.evaluation: Evaluation = unevaluated(position)
        self.evaluation.expected = self._followed
        self.ms = FIRST_LOOK_MS  # The time that it is given, or 0 once it has stopped.

    def is_unfinished(self) -> bool:
        return self.ms > 0 and not self.evaluation.is_exact()

    def start(self, jobs: Jobs, failed: "Callable[[], None]") -> None:
        if self.is_unfinished():
            jobs.think(EVALUATE, self._position, self.ms, self._hear, failed)

    def best_line(self) -> int | None:
        lines = self.evaluation.expected + self.evaluation.favourites()
        return lines[0] if lines else None

    def after(self, position: Position) -> "Thinking":
        """The thinking for another position. If that was expected, the rest is still expected."""
        expected = self.evaluation.expected
        is_expected = bool(expected) and position.moves == self._position.moves + (expected[0],)
        return Thinking(position, expected[1:] if is_expected else None)

    def _hear(self, reply: Reply) -> None:
        """A deeper look begins again from its tables, and must not take back what is on show."""
        found = reply.evaluation()
        for line, old in self.evaluation.values.items():
            new = found.values.setdefault(line, old)
            new.low = max(new.low, old.low)
            new.high = min(new.high, old.high)
            is_decided = new.low > 0 or new.high < 0 or new.low == new.high
            new.chance = None if is_decided else new.chance or old.chance
        found.expected = self._followed or found.expected
        self.evaluation = found
        if reply.is_last:
            self.ms = 0
