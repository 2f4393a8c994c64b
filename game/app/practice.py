"""Undo, redo, and what the chain overlay shows."""

from game.ai.chains import chains_of
from game.ai.sketch import sketch_of
from game.app.controller import Controller
from game.rules.position import Position
from game.words import counted

HINT_MS = 2000


def undo_target(game: Controller) -> int | None:
    """The number of lines at a human's last decision, if there was one."""
    position = game.position.previous
    while position and position.turn in game.seating.computer:
        position = position.previous
    return len(position.moves) if position else None


def redo_target(game: Controller) -> int | None:
    """The number of lines at a human's next decision, or at the record's end."""
    count, moves = len(game.position.moves) + 1, game.record.moves
    while count < len(moves) and game.record.line_owners[moves[count]] in game.seating.computer:
        count += 1
    return count if count <= len(moves) else None


def runs_of(position: Position) -> list[tuple[list[int], bool]]:
    """The boxes of each chain in order, with those that can be taken, and whether it is a loop."""
    sketch, runs = sketch_of(position), []
    for chain in chains_of(sketch):
        first, last = [[end] if sketch.gap_count(end) == 1 else [] for end in chain.ends]
        if first or chain.boxes or last:
            runs.append((first + chain.boxes + last, chain.is_loop))
    return runs


def giving_lines(position: Position) -> list[int]:
    """The lines that end the turn with a box's third side."""
    return [line for line in position.open_lines() if position.most_sides(line) == 2]


def survey(position: Position) -> str:
    """The overlay in words."""
    runs, text = runs_of(position), counted(len(position.safe_lines()), "safe line") + " left."
    for title, loops in (("Chains", False), ("Loops", True)):
        lengths = sorted([len(run) for run, is_loop in runs if is_loop == loops])
        if lengths:
            text += f" {title}: " + ", ".join([str(length) for length in lengths]) + "."
    return text
