"""Thinking on the human's time. Nothing is returned: the tables keep what is learned."""

from game.ai.analysis import Analysis
from game.ai.dice import Dice
from game.ai.strategy.horizons import easiest_first, nimstring_may_finish, search_may_finish

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ai.budget import Sliced


def ponder(analysis: Analysis, dice: Dice) -> "Sliced[None]":
    """Finds the answer to each likely line, the easiest first."""
    budget = analysis.budget
    options = yield from budget.attempt(lambda: easiest_first(analysis, dice))
    if not options or not nimstring_may_finish(analysis, options[0], budget.ms):
        return
    exact = search_may_finish(analysis, options[0], budget.ms)
    share = budget.ms // 2 if exact else budget.ms
    yield from budget.attempt(lambda: [analysis.wins_control(option) for option in options], share)
    if exact:
        yield from budget.attempt(lambda: [analysis.reaches(option, 1) for option in options])
