"""The native solver in oracle.cpp, which shares no code with the game, and players built on it."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from game.ai.analysis import Analysis, Brain
from game.ai.budget import unlimited
from game.ai.dice import Dice
from game.ai.simple import classic
from game.ai.strategy.horizons import search_cost
from game.rules.position import Position
from tools.project import CACHE, program, run

from .runtimes import conversation

Oracle = Callable[[Position], tuple[int, int]]


def _compiled() -> str:
    source = Path(__file__).with_name("oracle.cpp")
    binary = CACHE / f"oracle-{hashlib.sha256(source.read_bytes()).hexdigest()[:12]}"
    if not binary.exists():
        binary.parent.mkdir(exist_ok=True)
        compiler = program("g++", "The oracle needs a C++ compiler.")
        run([compiler, "-O2", "-std=c++17", "-o", binary, source], "The oracle did not compile.")
    return str(binary)


@contextmanager
def oracle() -> Iterator[Oracle]:
    """A function from an unfinished game to a best line, and the mover's final margin after it."""
    with conversation([_compiled(), "best"]) as say:

        def solve(position: Position) -> tuple[int, int]:
            return _margins(position, say).popitem()

        yield solve


@contextmanager
def all_lines_oracle() -> Iterator[Callable[[Position], dict[int, int]]]:
    """A function from an unfinished game to the mover's final margin after each open line."""
    with conversation([_compiled(), "moves"]) as say:
        yield lambda position: _margins(position, say)


def _margins(position: Position, say: Callable[[str], str]) -> dict[int, int]:
    board, lead = position.board, position.lead(position.turn)
    reply = say(" ".join(map(str, [board.rows, board.cols, *position.drawn_lines()])))
    pairs = [pair.split(":") for pair in reply.split()]
    return {int(line): lead + int(value) for line, value in pairs}


def in_one_piece(position: Position, dice: Dice, brain: Brain) -> int:
    """Like Classic, but of the safe lines it picks one that leaves the largest regions."""
    safe = position.safe_lines()
    if position.captures() or not safe:
        return classic(position, dice)
    analysis = Analysis(position, brain, unlimited())
    return dice.best(safe, lambda line: search_cost(analysis, analysis.option(line)))
