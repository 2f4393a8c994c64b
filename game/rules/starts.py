"""The lines that are there before play, in each way to start."""

from game.rules.board import Board
from game.rules.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

EMPTY, SWEDISH, ICELANDIC, QUICK = "empty", "swedish", "icelandic", "quick"
STARTS = (EMPTY, SWEDISH, ICELANDIC, QUICK)
QUICK_SHARE = 3  # a quick start fills in one line in this many, which leaves the fight for control


def start_lines(start: str, board: Board, pick: "Callable[[list[int]], int]") -> tuple[int, ...]:
    """`pick` chooses a line at random.

    >>> start_lines(ICELANDIC, Board(2, 2), min), start_lines(QUICK, Board(2, 2), min)
    ((4, 5, 6, 9), (0, 1, 2, 3))
    """
    if start == QUICK:
        position = Position(board)
        for _ in range(board.line_count // QUICK_SHARE):
            if safe := position.safe_lines():
                position = position.play(pick(safe))
        return tuple(sorted(position.moves))
    right, bottom = 2 * board.cols, 2 * board.rows
    edges = {EMPTY: ((), ()), SWEDISH: ((0, right), (0, bottom)), ICELANDIC: ((0,), (bottom,))}
    xs, ys = edges[start]
    return tuple([line for line, (x, y) in enumerate(board.points) if x in xs or y in ys])


def start_of(board: Board, drawn: tuple[int, ...]) -> str | None:
    """The start that gives such lines, if any does."""
    for start in (EMPTY, SWEDISH, ICELANDIC):
        if drawn == start_lines(start, board, min):
            return start
    return QUICK if len(drawn) == board.line_count // QUICK_SHARE else None
