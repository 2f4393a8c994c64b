"""Crafty: knows the double-cross, but takes all of a loop, and opens a chain of two anywhere."""

from game.ai.dice import Dice
from game.ai.simple import classic
from game.ai.solver.chains import CHAIN_PRICE, LONG, chains_of, declining, sure_capture
from game.ai.solver.scratch_board import scratch_of
from game.rules.position import Position


def crafty(position: Position, dice: Dice) -> int:
    if position.safe_lines() or not position.captures():
        return classic(position, dice)
    scratch = scratch_of(position)
    if (line := sure_capture(scratch)) is not None:
        return line
    box = scratch.capturable()[0]
    taking, (price, crossing) = scratch.gaps[box][0], declining(scratch, box)
    scratch.take_all()
    is_more_to_come = any(len(chain.boxes) >= LONG for chain in chains_of(scratch))
    return crossing if price == CHAIN_PRICE and is_more_to_come else taking
