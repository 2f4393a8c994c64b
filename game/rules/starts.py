"""The lines that are there before play, in each way to start."""

from game.rules.board import Board
from game.rules.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

EMPTY = "empty"
SWEDISH = "swedish"  # the whole border is drawn
ICELANDIC = "icelandic"  # the left and bottom edges are drawn
QUICK = "quick"  # some safe lines are drawn, at random
STARTS = (EMPTY, SWEDISH, ICELANDIC, QUICK)
QUICK_SHARE = 3  # a quick start fills in one line in this many, which leaves the fight for control


def start_lines(start: str, board: Board, pick: "Callable[[list[int]], int]") -> tuple[int, ...]:
    """The lines that a start draws, in rising order. `pick` chooses one of some lines at random.

    >>> start_lines(ICELANDIC, Board(2, 2), min), start_lines(QUICK, Board(2, 2), min)
    ((4, 5, 6, 9), (0, 1, 2, 3))
    """
    if start == QUICK:
        return _quick_lines(board, pick)
    return _edge_lines(start, board)


def start_of(board: Board, drawn: tuple[int, ...]) -> str | None:
    """The start that draws such lines, or None. A quick start is known only by their number."""
    for start in (EMPTY, SWEDISH, ICELANDIC):
        if drawn == _edge_lines(start, board):
            return start
    return QUICK if len(drawn) == board.line_count // QUICK_SHARE else None


def _quick_lines(board: Board, pick: "Callable[[list[int]], int]") -> tuple[int, ...]:
    position = Position(board)
    for _ in range(board.line_count // QUICK_SHARE):
        safe = position.safe_lines()
        if safe:
            position = position.play(pick(safe))
    return tuple(sorted(position.moves))


def _edge_lines(start: str, board: Board) -> tuple[int, ...]:
    left, top = 0, 0
    right, bottom = 2 * board.cols, 2 * board.rows
    # Each start has the x of its vertical edges, and the y of its horizontal ones.
    edges = {
        EMPTY: ((), ()),
        SWEDISH: ((left, right), (top, bottom)),
        ICELANDIC: ((left,), (bottom,)),
    }
    xs, ys = edges[start]
    return tuple([line for line, (x, y) in enumerate(board.points) if x in xs or y in ys])
