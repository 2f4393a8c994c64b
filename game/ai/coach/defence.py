"""The other side in lessons and puzzles: it never gives up a box that it need not."""

from game.ai.analysis import Analysis
from game.ai.dice import Dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ai.budget import Sliced


def defence(analysis: Analysis, _: Dice) -> "Sliced[int]":
    """It ignores the dice, so that trying again meets the same replies."""
    best = yield from analysis.budget.attempt(lambda: analysis.best(analysis.options()))
    return best.line if best else analysis.lines[0]
