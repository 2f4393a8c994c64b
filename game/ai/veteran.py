"""Veteran: fights for control like Master, but never with a sacrifice."""

from game.ai.analysis import Analysis
from game.ai.dice import Dice
from game.ai.expert import expert
from game.ai.master import master

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ai.budget import Sliced

# Veteran and Tactician have no plan until so many lines are drawn. Both would be perfect on 3x3.
RANDOM_LINES = 8


def veteran(analysis: Analysis, dice: Dice) -> "Sliced[int]":
    position = analysis.position
    safe = position.safe_lines()
    if not safe or position.captures() or len(position.drawn_lines()) < RANDOM_LINES:
        return (yield from expert(analysis, dice))
    analysis.lines = safe  # it considers no others
    return (yield from master(analysis, dice))
