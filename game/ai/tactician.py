"""Tactician: plays like Master, sacrifices and all, but after a glance."""

from game.ai.analysis import Analysis
from game.ai.dice import Dice
from game.ai.expert import expert
from game.ai.master import master
from game.ai.veteran import RANDOM_LINES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ai.budget import Sliced

NODES_PER_BOX = 80  # Its time follows from this, so a slow device does not weaken it much.


def tactician(analysis: Analysis, dice: Dice) -> "Sliced[int]":
    if len(analysis.position.drawn_lines()) < RANDOM_LINES:
        return (yield from expert(analysis, dice))
    nodes = NODES_PER_BOX * analysis.position.board.box_count
    analysis.budget.shorten_to(nodes, analysis.brain.node_rate)
    return (yield from master(analysis, dice))
