"""A line to suggest, with what is proven about it."""

from game.ai.analysis import Analysis, bounds
from game.ai.book import book_lines
from game.ai.dice import Dice
from game.ai.master import master
from game.ai.reach import search_may_finish

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ai.budget import Thought


def hint(analysis: Analysis, dice: Dice) -> "Thought[dict[str, int]]":
    """Master's line, unless a better one is proven. `is_best` says that no line can beat it."""
    budget = analysis.budget
    option = analysis.option((yield from master(analysis, dice)))
    is_best = len(analysis.lines) == 1 or option.line in book_lines(analysis.position)
    if search_may_finish(analysis, option):
        options = [option] + ((yield from budget.attempt(analysis.options)) or [])
        if len(options) > 1:
            yield from budget.attempt(lambda: analysis.best(options))
            low, high = bounds(options)
            if low > option.high:
                option = next(other for other in options if other.low == low)
            is_best = is_best or option.low == high
    return {"line": option.line, "low": option.low, "high": option.high, "is_best": is_best}
