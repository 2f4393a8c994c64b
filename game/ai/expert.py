"""Expert: chains and loops played correctly, and no plan while safe lines remain."""

from game.ai.analysis import Analysis, Option, bounds
from game.ai.dice import Dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ai.budget import Thought

MOST_MS = 150


def expert(analysis: Analysis, dice: Dice) -> "Thought[int]":
    if len(analysis.lines) == 1:
        return analysis.lines[0]
    position, budget = analysis.position, analysis.budget
    safe = position.safe_lines()
    if safe and not position.captures():
        return dice.choice(safe)
    options = dice.ranked([analysis.option(line) for line in analysis.lines], lambda o: o.gift)
    best = yield from budget.attempt(lambda: analysis.best(options), MOST_MS)
    if best:
        return best.line
    # With safe lines left, the chains so far say little about what control will be worth.
    return analysis.lines[0] if safe else best_guess(options, dice).line


def best_guess(options: list[Option], dice: Dice) -> Option:
    assured = bounds(options)[0]
    return dice.best([option for option in options if option.high >= assured], Option.estimate)
