"""The values of the lines in one position, as the worker finds them."""

from game.ai.protocol import EVALUATE, PositionValues, Reply
from game.app.analysis.theory import unevaluated
from game.app.documents.tree import begins_with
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
        self.position = position
        self._followed = expected or []
        self.evaluation: PositionValues = unevaluated(position)
        self.evaluation.variations = [self._followed] if self._followed else []
        # This is the time that it is given, or 0 once it has stopped.
        self.ms = 0 if position.is_over() else FIRST_LOOK_MS

    def is_unfinished(self) -> bool:
        return self.ms > 0

    def start(self, jobs: Jobs, failed: "Callable[[], None]") -> None:
        jobs.think(EVALUATE, self.position, self.ms, self._hear, failed)

    def after(self, position: Position) -> "Thinking":
        """The thinking for another position. If that was expected, the rest is still expected."""
        for lines in self.evaluation.variations:
            is_next = position.moves == self.position.moves + (lines[0],)
            if is_next and position.setup.key() == self.position.setup.key():
                return Thinking(position, lines[1:])
        return Thinking(position)

    def _hear(self, reply: Reply) -> None:
        """A deeper look begins again from its tables, and must not take back what is on show."""
        found = reply.evaluation()
        for line, old in self.evaluation.values.items():
            new = found.values.setdefault(line, old)
            new.low = max(new.low, old.low)
            new.high = min(new.high, old.high)
            is_decided = new.low > 0 or new.high < 0 or new.low == new.high
            new.chance = None if is_decided else new.chance or old.chance
        found.variations = _with_first(self._followed, found)
        self.evaluation = found
        if reply.is_last:
            self.ms = 0


def _with_first(followed: list[int], found: PositionValues) -> list[list[int]]:
    """The best variations. The one that is being followed stays first, while none is better."""
    variations = found.variations
    worths = [found.values[lines[0]].worth() for lines in variations]
    if not followed or (worths and worths[0] > found.values[followed[0]].worth()):
        return variations
    others = [lines for lines in variations if lines[0] != followed[0]]
    longer = [lines for lines in variations if begins_with(tuple(lines), tuple(followed))]
    return (longer or [followed]) + others[: max(0, len(variations) - 1)]
