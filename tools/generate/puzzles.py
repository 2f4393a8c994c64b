"""Finds and proves the puzzles: positions that few lines win, and that Classic would lose."""

import itertools
import json
from collections.abc import Iterator
from pathlib import Path

from game.ai.analysis import Analysis, Brain
from game.ai.budget import unlimited
from game.ai.dice import Dice
from game.ai.simple import classic
from game.ai.solver.chains import candidate_lines
from game.ai.solver.scratch_board import scratch_of
from game.ai.solver.symmetry import symmetries
from game.ai.strategy.book import canonical
from game.content.puzzles import PUZZLES_FILE, TITLES
from game.rules.notation import write_record
from game.rules.position import Position
from tools.lab.positions import with_safe_lines

PER_SET = 30
MOST_SAFE = 9
MOST_WINNERS = 2
CROSS, CHAIN, SAFE, SACRIFICE, DEEP = SETS = [name for name, _ in TITLES]


def late_positions(seed: int) -> Iterator[Position]:
    """The end of one game of Classic against itself."""
    dice = Dice(seed)
    position = with_safe_lines(dice.choice([3, 4, 4, 5, 5]), MOST_SAFE, dice)
    while not position.is_over():
        yield position
        position = position.play(classic(position, dice))


def set_for(position: Position, brain: Brain) -> str | None:
    """The set that a position belongs in, if it makes a puzzle."""
    if position.turn or len(candidate_lines(scratch_of(position))) < 2:
        return None
    analysis = Analysis(position, brain, unlimited())
    options, safe = analysis.options(), len(position.safe_lines())
    winners = [option for option in options if analysis.reaches(option, 1)]
    if not 0 < len(winners) <= MOST_WINNERS or len(winners) == len(options):
        return None
    if position.captures():
        return CROSS if not safe and not winners[0].keeps_turn else None
    if not safe:
        # Classic's habit of giving the least must fail, or leave a choice that matters.
        habit = [option for option in options if option.gift == options[0].gift]
        return CHAIN if len(options) > 2 and not set(habit) <= set(winners) else None
    if safe > 5:
        return DEEP if len(winners) == 1 else None
    if winners[0].gift:
        return SACRIFICE
    return SAFE if safe > 2 and len(winners) == 1 else None


def write_puzzles() -> None:
    brain, seen = Brain(), set()
    found: dict[str, list[Position]] = {name: [] for name in SETS}
    for seed in itertools.count():
        for position in late_positions(seed):
            name, size = set_for(position, brain), position.board.rows
            if name and len(found[name]) < PER_SET:
                shape = size, canonical(position.moves, symmetries(position.board))[0]
                if shape not in seen:
                    seen.add(shape)
                    found[name].append(position)
                    break  # one from a game, so that no puzzle gives another away
        if all(len(positions) == PER_SET for positions in found.values()):
            break
    for positions in found.values():
        positions.sort(key=lambda p: (p.board.rows, len(p.safe_lines()), len(p.open_lines())))
    sets = {name: [write_record(position) for position in found[name]] for name in SETS}
    Path(PUZZLES_FILE).write_text(json.dumps(sets, indent=1) + "\n")
