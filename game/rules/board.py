"""The geometry of a board: which lines border which boxes."""

MAX_SIDE = 10


class Board:
    """A rectangle of boxes. Horizontal lines are numbered first, row by row, then vertical ones.

    Dots, lines and boxes also lie on one lattice, with the top left dot at (0, 0).

    >>> board = Board(2, 2)
    >>> board.lines_of[0], board.boxes_of[7], board.points[7]
    ((0, 2, 6, 7), (0, 1), (2, 1))
    """

    def __init__(self, rows: int, cols: int) -> None:
        if not (1 <= rows <= MAX_SIDE and 1 <= cols <= MAX_SIDE):
            raise ValueError(f"a board has 1 to {MAX_SIDE} rows and columns, not {rows}x{cols}")
        self.rows = rows
        self.cols = cols
        self.horizontals = (rows + 1) * cols
        self.points = [(2 * c + 1, 2 * r) for r in range(rows + 1) for c in range(cols)]
        self.points += [(2 * c, 2 * r + 1) for r in range(rows) for c in range(cols + 1)]
        self.line_count = len(self.points)
        self.box_count = rows * cols
        self.lines_of: list[tuple[int, ...]] = []
        self.boxes_of: list[tuple[int, ...]] = [()] * self.line_count
        for box in range(self.box_count):
            left = self.horizontals + box + box // cols
            self.lines_of.append((box, box + cols, left, left + 1))
            for line in self.lines_of[box]:
                self.boxes_of[line] += (box,)

    def line_at(self, x: int, y: int) -> int | None:
        """The line on a lattice point, or None for a dot, a box or a point off the board."""
        if not (0 <= x <= 2 * self.cols and 0 <= y <= 2 * self.rows) or (x + y) % 2 == 0:
            return None
        if x % 2:
            return y // 2 * self.cols + x // 2
        return self.horizontals + y // 2 * (self.cols + 1) + x // 2

    def line_between(self, one: tuple[int, int], other: tuple[int, int]) -> int | None:
        """The line that joins two dots, if they are neighbours."""
        if abs(one[0] - other[0]) + abs(one[1] - other[1]) != 2:
            return None
        return self.line_at((one[0] + other[0]) // 2, (one[1] + other[1]) // 2)

    def size(self) -> str:
        """As a record gives it: "5", or rows by columns."""
        return str(self.rows) if self.rows == self.cols else f"{self.rows}x{self.cols}"

    def box_at(self, x: int, y: int) -> int:
        """The box on a lattice point, or -1."""
        is_box = x % 2 and y % 2 and 0 < x < 2 * self.cols and 0 < y < 2 * self.rows
        return y // 2 * self.cols + x // 2 if is_box else -1

    def box_point(self, box: int) -> tuple[int, int]:
        return 2 * (box % self.cols) + 1, 2 * (box // self.cols) + 1
