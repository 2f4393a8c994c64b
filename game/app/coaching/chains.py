"""What the view of the chains shows."""

from game.ai.solver.chains import LONG, chains_of
from game.ai.solver.scratch_board import scratch_of
from game.rules.position import Position
from game.text import coach as say
from game.text.message import Message, listed


class Run:
    """A chain's boxes in order, with those at its ends that can be taken."""

    def __init__(self, boxes: list[int], is_loop: bool) -> None:
        self.boxes = boxes
        self.is_loop = is_loop


def runs_of(position: Position) -> list[Run]:
    scratch, runs = scratch_of(position), []
    for chain in chains_of(scratch):
        first, last = [[end] if scratch.gap_count(end) == 1 else [] for end in chain.ends]
        if first or chain.boxes or last:
            runs.append(Run(first + chain.boxes + last, chain.is_loop))
    return runs


def long_chains(position: Position) -> int:
    return len([run for run in runs_of(position) if len(run.boxes) >= LONG and not run.is_loop])


def favoured_by(position: Position, count: int) -> int:
    """Who has control if the game comes to so many long chains. There is nothing to capture.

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
    """The view in words."""
    if position.is_over():
        return [say.FULL()]
    runs, text = runs_of(position), [say.SAFE_LEFT(count=len(position.safe_lines()))]
    for phrase, loops in ((say.CHAINS, False), (say.LOOPS, True)):
        if lengths := sorted([len(run.boxes) for run in runs if run.is_loop == loops]):
            text.append(phrase(lengths=listed(lengths)))
    return text + [say.MARKED_GIVES()] if giving_lines(position) else text
