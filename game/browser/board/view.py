"""Draws a scene's position into the SVG board, patching its elements in place."""

from game.app.events import Event
from game.app.screens.cast import Cast
from game.app.screens.commentary import line_label
from game.app.screens.scene import Scene
from game.browser.dom import Panel, Slot, by_id, focus, guards
from game.rules.board import Board
from game.rules.position import Position
from game.rules.setup import NOBODY
from game.text import play as say
from game.text.message import Message, sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable


HALF = 50  # One step of the lattice, in the board's own units.
MARGIN = 30  # It leaves a 24 px target for every line of 6x6 on a 320 px phone.
COORDINATES_MARGIN = 52

# These have no transforms, each of which would be a layer for the browser to sort in every frame.
_LINE = (
    '<g data-line="{}" role="button" tabindex="-1">'
    '<rect class="target" x="{}" y="{}" width="50" height="50" rx="12"/>'
    '<path class="ink" d="M{} {}{}100" pathLength="1"/></g>'
)
_BOX = (
    '<g data-box="{0}"><rect x="{1}" y="{2}" width="84" height="84" rx="11"/>'
    '<use x="{1}" y="{2}" width="84" height="84"/><text x="{3}" y="{4}" dy=".35em"/></g>'
)


def _owner(owner: int | None) -> object:
    return "none" if owner == NOBODY else owner


def _fill_layer(name: str, markup: list[str]) -> list[Slot]:
    """Returns the layer's new elements. The markup holds only numbers."""
    layer = by_id(name)
    layer.innerHTML = "".join(markup)
    children = layer.children
    return [Slot(children.item(at)) for at in range(len(markup))]


class BoardView(Panel):
    def __init__(self) -> None:
        self.svg = Slot("board")
        self.cursor = 0  # The line that holds the board's one tab stop.
        self.margin = MARGIN
        self._rings = {name: Slot(name) for name in ("chosen-dot", "aimed-dot")}
        self._lines: list[Slot] = []
        self._boxes: list[Slot] = []
        self._shown: Position | None = None
        self._cast: Cast | None = None
        self._is_flipped = False
        self._unlabelled: set[int] = set()
        self._notes: dict[int, list[Message]] = {}
        self._preview: int | None = None

    def show(self, scene: Scene, events: list[Event]) -> None:
        position = scene.position
        if self.svg.changes("size", (position.board.rows, position.board.cols)):
            self._build(position.board)
        self._frame(position.board, COORDINATES_MARGIN if scene.has_coordinates else MARGIN)
        if position is not self._shown or scene.cast is not self._cast:
            self._draw(position, scene.cast)
        self.svg.set("data-turn", position.turn)
        self.svg.set("data-status", scene.status)
        if scene.is_flipped != self._is_flipped:
            self._is_flipped = scene.is_flipped
            self.svg.flag("data-flipped", scene.is_flipped)
            self._relabel(range(position.board.line_count))
        self._ring("chosen-dot", scene.dot)

    def line(self, line: int) -> Slot:
        return self._lines[line]

    def box(self, box: int) -> Slot:
        return self._boxes[box]

    def annotate(self, notes: dict[int, list[Message]]) -> None:
        """Sets what a screen reader hears of these lines after their names."""
        self._relabel(list(self._notes) + list(notes))
        self._notes = notes

    def preview(self, line: int | None, dot: tuple[int, int] | None = None) -> None:
        """Shows the line or the dot that a press would take."""
        self._ring("aimed-dot", dot)
        if self._preview is not None and self._preview != line:
            self._lines[self._preview].flag("data-preview", False)
            self._lines[self._preview].set("data-player", None)
        if line is not None and self._shown:
            self._lines[line].flag("data-preview", True)
            self._lines[line].set("data-player", self._shown.turn)
        self._preview = line

    def move_cursor(self, line: int) -> None:
        self._lines[self.cursor].set("tabindex", -1)
        self._lines[line].set("tabindex", 0)
        self.cursor = line

    def focus(self) -> None:
        focus(self._lines[self.cursor].element)

    def _draw(self, position: Position, cast: Cast) -> None:
        board = position.board
        shown = self._shown
        marked = position.last_turn()
        lines: Iterable[int] = range(board.line_count) if shown else position.drawn_lines()
        boxes: Iterable[int] = range(board.box_count)
        relabelled: Iterable[int] = range(board.line_count)
        if shown and cast is self._cast and position.previous is shown:
            # One more line, which is when speed matters, changes only the boxes beside it.
            lines = shown.last_turn() + marked[-1:]
            boxes = board.boxes_of[marked[-1]]
            relabelled = [line for box in boxes for line in board.lines_of[box]]
        for box in boxes:
            owner = position.box_owners[box]
            if owner is not None or (shown and shown.box_owners[box] is not None):
                self._boxes[box].set("data-owner", _owner(owner))
                self._mark(self._boxes[box], None if owner == NOBODY else owner, cast)
        for line in lines:
            self._lines[line].set("data-owner", _owner(position.line_owners[line]))
            self._lines[line].flag("data-last", line in marked)
            self._lines[line].flag("data-newest", line in marked[-1:])
        self._relabel(relabelled)
        self._shown = position
        self._cast = cast

    def _mark(self, box: Slot, owner: int | None, cast: Cast) -> None:
        """Puts a level's face in a box, or a human's initial."""
        face = "" if owner is None else cast.faces[owner]
        text = box.element.lastChild
        text.textContent = "" if owner is None or face else cast.initials[owner]
        if face:
            text.previousSibling.setAttribute("href", "#face-" + face)
        box.flag("data-face", bool(face))

    def _relabel(self, lines: "Iterable[int]") -> None:
        if not self._unlabelled:
            guards.afterPaint(self._label)  # A whole board's would delay a slow CPU by 15 ms.
        self._unlabelled.update(lines)

    def _label(self) -> None:
        position = self._shown
        names = [str(name) for name in self._cast.names] if self._cast else []
        while position and self._unlabelled:
            line = self._unlabelled.pop()
            label = line_label(position, line, names, self._is_flipped)
            self._lines[line].set("aria-label", sentences(label + self._notes.get(line, [])))

    def _ring(self, name: str, dot: tuple[int, int] | None) -> None:
        place = f"translate({HALF * dot[0]} {HALF * dot[1]})" if dot else None
        self._rings[name].set("transform", place)

    def _frame(self, board: Board, margin: int) -> None:
        if self.svg.changes("frame", (board.rows, board.cols, margin)):
            self.margin = margin
            width, height = [2 * (HALF * boxes + margin) for boxes in (board.cols, board.rows)]
            self.svg.set("viewBox", f"{-margin} {-margin} {width} {height}")
            self.svg.element.style.setProperty("--shape", f"{width} / {height}")

    def _build(self, board: Board) -> None:
        had_focus = self._shown and self.svg.element.matches(":focus-within")
        self.svg.set("aria-label", str(say.BOARD(rows=board.rows, cols=board.cols)))
        lines = []
        boxes = []
        for line, (x, y) in enumerate(board.points):
            start = HALF * (x - x % 2), HALF * (y - y % 2), "h" if x % 2 else "v"
            lines.append(_LINE.format(line, HALF * x - 25, HALF * y - 25, *start))
        for box in range(board.box_count):
            x, y = [HALF * along for along in board.box_point(box)]
            boxes.append(_BOX.format(box, x - 42, y - 42, x, y))
        self._lines = _fill_layer("lines", lines)
        self._boxes = _fill_layer("boxes", boxes)
        self._shown = None
        self._preview = None
        self._unlabelled = set()
        self._notes = {}
        self.cursor = 0
        self.move_cursor(0)
        if had_focus:
            self.focus()
