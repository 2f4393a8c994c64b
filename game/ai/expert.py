"""Expert: chains and loops played correctly, and no plan while safe lines remain."""

from game.ai.analysis import Analysis, Option
from game.ai.dice import Dice
from game.ai.solver.chains import chains_of
from game.ai.solver.endgames import endgame_value
from game.ai.solver.packing import LOOP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ai.budget import Sliced

MOST_MS = 150


def expert(analysis: Analysis, dice: Dice) -> "Sliced[int]":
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
    return analysis.lines[0] if safe else dice.best(options, _rough_margin).line


def _rough_margin(option: Option) -> int:
    """As if every chain stood alone."""
    chains = [chain for chain in chains_of(option.scratch) if chain.boxes]
    components = tuple([len(chain.boxes) + LOOP * chain.is_loop for chain in chains])
    return option.margin_if(endgame_value(components))
