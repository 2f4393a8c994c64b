"""Veteran: fights for control like Master, but never with a sacrifice."""

from game.ai.analysis import Analysis
from game.ai.dice import Dice
from game.ai.expert import expert
from game.ai.master import master

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ai.budget import Sliced


def veteran(analysis: Analysis, dice: Dice) -> "Sliced[int]":
    safe = analysis.position.safe_lines()
    if not safe or analysis.position.captures():
        return (yield from expert(analysis, dice))
    analysis.lines = safe  # it considers no others
    return (yield from master(analysis, dice))
