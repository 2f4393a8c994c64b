"""A line to suggest, with what is proven about it."""

from game.ai.analysis import Analysis, bounds
from game.ai.dice import Dice
from game.ai.master import master
from game.ai.protocol import Bounds, Hint
from game.ai.strategy.book import book_lines
from game.ai.strategy.horizons import search_may_finish

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ai.budget import Sliced


def hint(analysis: Analysis, dice: Dice) -> "Sliced[Hint]":
    """Master's line, unless a better one is proven."""
    budget = analysis.budget
    option = analysis.option((yield from master(analysis, dice)))
    is_best = len(analysis.lines) == 1 or option.line in book_lines(analysis.position)
    if search_may_finish(analysis, option, budget.ms):
        options = [option] + ((yield from budget.attempt(analysis.options)) or [])
        if len(options) > 1:
            yield from budget.attempt(lambda: analysis.best(options))
            low, high = bounds(options)
            if low > option.high:
                option = next(other for other in options if other.low == low)
            is_best = is_best or option.low == high
    return Hint(option.line, Bounds(option.low, option.high), is_best)
