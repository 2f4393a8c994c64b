"""How hard a line is to solve, judged before trying from the moves left in each region.

Nimstring's cost grows with the largest region alone, and the exact search's with all together. How
far each may see follows from that, the time given and the speed of this device.
"""

import math

from game.ai.analysis import Analysis, Option
from game.ai.dice import Dice

# At best, a search of m moves takes GROWTH ** (m - OFFSET) nodes.
NIM_GROWTH, NIM_OFFSET = 1.3, -11
EXACT_GROWTH, EXACT_OFFSET = 1.5, 4
EASY = 8  # this many moves within its horizon, the exact search is nearly sure to finish
TRIVIAL = 14  # and here, it finishes at once


def _horizon(analysis: Analysis, ms: int, growth: float) -> int:
    return int(math.log(max(1, analysis.budget.nodes_in(ms, analysis.brain.node_rate)), growth))


def nimstring_horizon(analysis: Analysis, ms: int) -> int:
    """The most moves in a region that nimstring may solve. It is 26, with a second on a desktop."""
    return _horizon(analysis, ms, NIM_GROWTH) + NIM_OFFSET


def search_horizon(analysis: Analysis, ms: int) -> int:
    """The most moves that the exact search may solve. It is 28, with a second on a desktop."""
    return _horizon(analysis, ms, EXACT_GROWTH) + EXACT_OFFSET


def _regions(analysis: Analysis, option: Option) -> list[int]:
    if option.regions is None:
        option.regions = analysis.brain.nimstring.region_moves(option.rest)
    return option.regions


def short_move_count(option: Option) -> int:
    if option.moves is None:
        option.moves = option.rest.count_short_moves()
    return option.moves


def largest_region(analysis: Analysis, option: Option) -> int:
    return max([0] + _regions(analysis, option))


def nimstring_may_finish(analysis: Analysis, option: Option, ms: int) -> bool:
    return largest_region(analysis, option) <= nimstring_horizon(analysis, ms)


def search_may_finish(analysis: Analysis, option: Option, ms: int) -> bool:
    return short_move_count(option) <= search_horizon(analysis, ms)


def search_cost(analysis: Analysis, option: Option) -> int:
    """Gifts come last, and before them the lines that leave large regions."""
    if option.keeps_turn:
        return -1
    return (option.gift << 16) + sum([size * size for size in _regions(analysis, option)])


def easiest_first(
    analysis: Analysis, dice: Dice, options: list[Option] | None = None
) -> list[Option]:
    """These options, or else the candidate lines."""
    options = options or analysis.options()
    for option in options:
        _regions(analysis, option)
        analysis.budget.charge(0)  # on a large board even this can outlast a short budget
    return dice.ranked(options, lambda option: search_cost(analysis, option))
