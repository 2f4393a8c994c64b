"""The chains of a position, as the coach draws and counts them."""

from game.ai.solver.chains import LONG, chains_of
from game.ai.solver.scratch_board import scratch_of
from game.app.screens.scene import Chain
from game.rules.position import Position
from game.text import coach as say
from game.text.message import Message, listed


def chains_in(position: Position) -> list[Chain]:
    """Its chains and loops, each with the boxes at its ends that can be taken."""
    scratch = scratch_of(position)
    chains = []
    for chain in chains_of(scratch):
        first, last = [[end] if scratch.gap_count(end) == 1 else [] for end in chain.ends]
        if first or chain.boxes or last:
            chains.append(Chain(first + chain.boxes + last, chain.is_loop))
    return chains


def count_long_chains(position: Position) -> int:
    chains = [chain for chain in chains_in(position) if not chain.is_loop]
    return len([chain for chain in chains if len(chain.boxes) >= LONG])


def favoured_by(position: Position, count: int) -> int:
    """Who has control if a position with nothing to capture comes to so many long chains.

    This is the long-chain rule, for any position. Each turn but the last ends with a line that
    closes nothing, and each long chain but the last saves a line in a double-cross. Whoever has
    the last turn has control.
    """
    turn_ends = len(position.open_lines()) - position.boxes_left() + count - 1
    return (position.turn + turn_ends) % 2


def giving_lines(position: Position) -> list[int]:
    """The lines that end the turn with a box's third side."""
    return [line for line in position.open_lines() if position.most_sides(line) == 2]


def survey(position: Position) -> list[Message]:
    """The safe lines, the chains and the loops, in words."""
    if position.is_over():
        return [say.FULL()]
    chains = chains_in(position)
    text = [say.SAFE_LEFT(count=len(position.safe_lines()))]
    for phrase, is_loop in ((say.CHAINS, False), (say.LOOPS, True)):
        lengths = sorted([len(chain.boxes) for chain in chains if chain.is_loop == is_loop])
        if lengths:
            text.append(phrase(lengths=listed(lengths)))
    if giving_lines(position):
        text.append(say.MARKED_GIVES())
    return text
