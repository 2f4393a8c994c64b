"""Draws a position into the SVG board, patching its elements in place."""

from game.app.commentary import line_label
from game.browser.dom import by_id, focus, set_data
from game.rules.board import Board
from game.rules.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from game.browser.dom import Element

HALF = 50  # one step of the lattice, in the board's own units
MARGIN = 30  # leaves a 24 px target for every line of 6x6 on a 320 px phone

_LINE = (
    '<g data-line="{}" role="button" tabindex="-1" transform="translate({} {}) rotate({})">'
    '<rect class="target" x="-25" y="-25" width="50" height="50" rx="12"/>'
    '<path class="ink" d="M-50 0H50" pathLength="1"/><path class="shine" d="M-24 0H24"/></g>'
)
_BOX = (
    '<g data-box="{}" transform="translate({} {})">'
    '<rect x="-50" y="-50" width="100" height="100"/><text dy=".35em"/></g>'
)


class BoardView:
    def __init__(self) -> None:
        self.svg = by_id("board")
        self.board: Board | None = None
        self.cursor = 0  # the line that holds the board's one tab stop
        self._lines: list[Element] = []
        self._boxes: list[Element] = []
        self._shown: Position | None = None  # None while the board is blank
        self._names: list[str] = []
        self._preview: int | None = None

    def show(self, position: Position, names: list[str], status: str) -> None:
        board = position.board
        if not self.board or self.board.rows != board.rows:
            self._build(board)
        shown, marked = self._shown, position.last_turn()
        lines: Iterable[int] = range(board.line_count)
        boxes: Iterable[int] = range(board.box_count)
        if shown and names == self._names and position.previous is shown:
            # One more line, which is when speed matters, changes only the boxes beside it.
            boxes = board.boxes_of[position.moves[-1]]
            lines = {line for box in boxes for line in board.lines_of[box]}.union(shown.last_turn())
        elif position is shown and names == self._names:
            lines = boxes = ()
        self._shown, self._names = position, names
        for box in boxes:
            owner = position.box_owners[box]
            if owner is not None or shown:
                set_data(self._boxes[box], "owner", owner)
                self._boxes[box].lastChild.textContent = "" if owner is None else names[owner][0]
        for line in lines:
            element, owner = self._lines[line], position.line_owners[line]
            if owner is not None or shown:
                set_data(element, "owner", owner)
                set_data(element, "last", "" if line in marked else None)
            element.setAttribute("aria-label", line_label(position, line, names))
        set_data(self.svg, "turn", position.turn)
        set_data(self.svg, "status", status)

    def preview(self, line: int | None) -> None:
        if line != self._preview:
            for which, mark in ((self._preview, None), (line, "")):
                if which is not None:
                    set_data(self._lines[which], "preview", mark)
            self._preview = line

    def move_cursor(self, line: int) -> None:
        self._lines[self.cursor].setAttribute("tabindex", "-1")
        self._lines[line].setAttribute("tabindex", "0")
        self.cursor = line

    def focus(self) -> None:
        focus(self._lines[self.cursor])

    def _build(self, board: Board) -> None:
        had_focus = self.svg.matches(":focus-within")
        side = 2 * (HALF * board.cols + MARGIN)
        self.svg.setAttribute("viewBox", f"{-MARGIN} {-MARGIN} {side} {side}")
        self.svg.setAttribute("aria-label", f"Board, {board.rows} by {board.cols} boxes")
        lines = [
            _LINE.format(line, HALF * x, HALF * y, 0 if x % 2 else 90)
            for line, (x, y) in enumerate(board.points)
        ]
        points = [board.box_point(box) for box in range(board.box_count)]
        boxes = [_BOX.format(box, HALF * x, HALF * y) for box, (x, y) in enumerate(points)]
        self._lines, self._boxes = _fill("lines", lines), _fill("boxes", boxes)
        self._shown = None
        self.board, self._preview, self.cursor = board, None, 0
        self.move_cursor(0)
        if had_focus:
            self.focus()


def _fill(layer: str, markup: list[str]) -> "list[Element]":
    """One parse is far quicker than an element at a time. The markup holds only numbers."""
    parent = by_id(layer)
    parent.innerHTML = "".join(markup)
    children = parent.children
    return [children.item(at) for at in range(len(markup))]
