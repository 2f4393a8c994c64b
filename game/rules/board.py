"""The geometry of a board: which lines border which boxes."""

MAX_SIDE = 10


class Board:
    """A rectangle of boxes. Horizontal lines are numbered first, row by row, then vertical ones.

    Dots, lines and boxes also lie on one lattice of points (x, y), with the top left dot at (0, 0).
    A dot has two even coordinates, a box has two odd ones, and a line has one of each.

    `points` has each line's lattice point. `lines_of` has each box's top, bottom, left and right
    lines. `boxes_of` has the one or two boxes beside each line.

    >>> board = Board(2, 2)
    >>> board.lines_of[0], board.boxes_of[7], board.points[7]
    ((0, 2, 6, 7), (0, 1), (2, 1))
    """

    def __init__(self, rows: int, cols: int) -> None:
        if not (1 <= rows <= MAX_SIDE and 1 <= cols <= MAX_SIDE):
            raise ValueError(f"a board has 1 to {MAX_SIDE} rows and columns, not {rows}x{cols}")
        self.rows = rows
        self.cols = cols
        horizontal = [(2 * col + 1, 2 * row) for row in range(rows + 1) for col in range(cols)]
        vertical = [(2 * col, 2 * row + 1) for row in range(rows) for col in range(cols + 1)]
        self.points = horizontal + vertical
        self.horizontals = len(horizontal)
        self.line_count = len(self.points)
        self.box_count = rows * cols

        self.lines_of: list[tuple[int, ...]] = []
        self.boxes_of: list[tuple[int, ...]] = [()] * self.line_count
        for box in range(self.box_count):
            # A box has the number of its top line. Each row has one more vertical line than boxes.
            left = self.horizontals + box + box // cols
            lines = (box, box + cols, left, left + 1)
            self.lines_of.append(lines)
            for line in lines:
                self.boxes_of[line] += (box,)

    def line_at(self, x: int, y: int) -> int | None:
        """The line on a lattice point, or None for a dot, a box or a point off the board."""
        if not (0 <= x <= 2 * self.cols and 0 <= y <= 2 * self.rows):
            return None
        if x % 2 == y % 2:  # a dot or a box
            return None
        if x % 2:  # a horizontal line
            return y // 2 * self.cols + x // 2
        return self.horizontals + y // 2 * (self.cols + 1) + x // 2

    def line_between(self, one: tuple[int, int], other: tuple[int, int]) -> int | None:
        """The line that joins the dots on two lattice points, or None if no line does."""
        x, y = one
        other_x, other_y = other
        if abs(x - other_x) + abs(y - other_y) != 2:
            return None
        return self.line_at((x + other_x) // 2, (y + other_y) // 2)

    def size(self) -> str:
        """The size as a record gives it: "5" for a square, or rows by columns as in "3x5"."""
        return str(self.rows) if self.rows == self.cols else f"{self.rows}x{self.cols}"

    def box_at(self, x: int, y: int) -> int:
        """The box on a lattice point, or -1 for a dot, a line or a point off the board."""
        if x % 2 == 0 or y % 2 == 0:
            return -1
        if not (0 < x < 2 * self.cols and 0 < y < 2 * self.rows):
            return -1
        return y // 2 * self.cols + x // 2

    def box_point(self, box: int) -> tuple[int, int]:
        """The lattice point in the middle of a box."""
        return 2 * (box % self.cols) + 1, 2 * (box // self.cols) + 1
