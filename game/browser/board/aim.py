"""From presses and releases to lines and dots. Points are on the board's lattice, in half boxes."""

from game.rules.board import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    Point = tuple[float, float]
    Dot = tuple[int, int]

EDGE = 0.7  # So far outside the outer dots still counts as the board.
DOT_REACH = 0.6  # This holds for a drag's two ends, and for a tap that follows one on a dot.
FINGER_ON_DOT = 0.48  # Any nearer a line's middle would eat into its target.
MOUSE_ON_DOT = 0.3
WOBBLE_PX = 10  # A press that moves less than this is a tap where it began.
DOUBLE_PX = 6
DOUBLE_MS = 500


def nearest_line(board: Board, point: "Point") -> int | None:
    """The nearest line, even if drawn. Passing on to an open one would misread a double tap."""
    x, y = point
    if not (-EDGE <= x <= 2 * board.cols + EDGE and -EDGE <= y <= 2 * board.rows + EDGE):
        return None
    col = max(0, min(board.cols - 1, int(x / 2)))
    row = max(0, min(board.rows - 1, int(y / 2)))
    # These are measured from the middle of the nearest box.
    across = x - (2 * col + 1)
    down = y - (2 * row + 1)
    top, bottom, left, right = board.lines_of[row * board.cols + col]
    if abs(across) > abs(down):
        return left if across < 0 else right
    return top if down < 0 else bottom


def nearest_dot(board: Board, point: "Point", reach: float = DOT_REACH) -> "Dot | None":
    dot = 2 * round(point[0] / 2), 2 * round(point[1] / 2)
    on_board = 0 <= dot[0] <= 2 * board.cols and 0 <= dot[1] <= 2 * board.rows
    return dot if on_board and _distance(dot, point) <= reach else None


def _distance(one: "Point", other: "Point") -> float:
    return float(((one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2) ** 0.5)


class Press:
    """One press of a finger or a button, from the moment that it goes down.

    `pixel` is a screen pixel's size on the lattice, and `chosen` is a dot that was tapped before.
    """

    def __init__(
        self,
        board: Board,
        point: "Point",
        pixel: float,
        is_mouse: bool,
        chosen: "Dot | None" = None,
    ) -> None:
        self.board = board
        self.point = point
        self._pixel = pixel
        self._is_mouse = is_mouse
        self._has_wandered = False
        self._is_second_click = False
        self._start = nearest_dot(board, point)
        self._joining = board.line_between(chosen, self._start) if chosen and self._start else None
        is_near = nearest_dot(board, point, MOUSE_ON_DOT if is_mouse else FINGER_ON_DOT)
        self._dot = self._start if is_near or self._joining is not None else None

    def line_at(self, point: "Point") -> int | None:
        """The line that letting go here would draw."""
        board = self.board
        start = self._start
        if _distance(self.point, point) > WOBBLE_PX * self._pixel:
            self._has_wandered = True
        end = nearest_dot(board, point)
        if start and end and (dragged := board.line_between(start, end)) is not None:
            return dragged
        if self._is_second_click:
            return None
        line = self._joining if self._dot else nearest_line(board, self.point)
        if not self._has_wandered:
            return line
        # A moving finger is scrolling, and a drag from a dot must end on the next.
        still_on_it = self._is_mouse and not start and nearest_line(board, point) == line
        return line if still_on_it else None

    def tapped_dot(self) -> "Dot | None":
        return None if self._has_wandered or self._is_second_click else self._dot

    def compare_with_last(self, earlier: "Point", ms_ago: float) -> None:
        """The second half of a double click may stray onto another line, so it is no tap."""
        is_near = _distance(self.point, earlier) <= DOUBLE_PX * self._pixel
        self._is_second_click = is_near and ms_ago < DOUBLE_MS


def step(board: Board, line: int, key: str) -> int:
    """Where a key takes the focus. Up and down go by turns through both kinds of line."""
    x, y = board.points[line]
    if key in ("ArrowUp", "ArrowDown"):
        x = x - 1 if x % 2 else min(x + 1, 2 * board.cols - 1)
        y += 1 if key == "ArrowDown" else -1
    elif key in ("ArrowLeft", "ArrowRight"):
        x += 2 if key == "ArrowRight" else -2
    elif key in ("Home", "End"):
        x = x % 2 if key == "Home" else 2 * board.cols - x % 2
    target = board.line_at(x, y)
    return line if target is None else target
