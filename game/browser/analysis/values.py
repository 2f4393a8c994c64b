"""What the analysis board adds to the board: coordinates, and a value on each open line."""

from game.ai.protocol import Evaluation, Value
from game.app.analysis.theory import signed, value_in_words
from game.app.events import Event
from game.app.screens.scene import Scene
from game.browser.board.view import HALF, BoardView
from game.browser.dom import Panel, Slot
from game.rules.board import Board

# Markup is parsed in one go, which is far quicker than an element at a time. It holds no words.
_COORDINATE = '<text x="{}" y="{}" dy=".35em">{}</text>'
_BADGE = (
    '<g class="{}" transform="translate({} {}) scale({})">'
    '<rect x="-27" y="-17" width="54" height="34" rx="12"/><text dy=".35em">{}</text>{}</g>'
)
_MOON = '<path d="M29 -26a9.5 9.5 0 1 0 0 18a10 10 0 0 1 0 -18"/>'  # The books' sign for loony.
_COORDINATES_AT = -38
_READABLE_SIDE = 5
_FEW = 6


def _badge(value: Value) -> tuple[str, str]:
    """The class and the text of a value's badge. Both are empty while it has nothing to say."""
    if value.chance is not None:
        return "estimate", f"{value.chance}%"
    result = ""
    if value.low > 0:
        result = "won"
    elif value.high < 0:
        result = "lost"
    if value.low == value.high:
        return result, signed(value.low)
    if value.low >= 0:
        return "bound " + result, "≥" + signed(value.low)
    if value.high <= 0:
        return "bound " + result, "≤" + signed(value.high)
    return "", ""


class Values(Panel):
    def __init__(self, view: BoardView) -> None:
        self._view = view
        self._coordinates = Slot("coordinates")
        self._badges = Slot("values")

    def show(self, scene: Scene, events: list[Event]) -> None:
        board = scene.position.board
        if self._coordinates.changes("board", scene.has_coordinates and board):
            self._coordinates.element.innerHTML = _axes(board) if scene.has_coordinates else ""
        if self._badges.changes("values", (scene.evaluation, scene.shows_all_values)):
            self._draw(board, scene.evaluation or Evaluation({}, [], None), scene.shows_all_values)

    def _draw(self, board: Board, found: Evaluation, shows_all: bool) -> None:
        """A few badges can be as large on a large board as all are on a small one."""
        best = found.best_lines()
        liked = found.favourites()
        scale = 1 if shows_all else max(1, max(board.rows, board.cols) / _READABLE_SIDE)
        badges = []
        for line in range(board.line_count):
            self._set_hooks(line, found.values.get(line))
        for line, value in sorted(found.values.items()):
            kind, text = _badge(value)
            if line in best:
                kind += " best"
            elif line in liked:
                kind += " liked"
            if text and (shows_all or line in liked[:_FEW]):
                x, y = board.points[line]
                moon = _MOON if value.is_loony else ""
                badges.append(_BADGE.format(kind, HALF * x, HALF * y, scale, text, moon))
        self._badges.element.innerHTML = "".join(badges)
        values = found.values.items()
        self._view.annotate({line: value_in_words(value, line in best) for line, value in values})

    def _set_hooks(self, line: int, value: Value | None) -> None:
        slot = self._view.line(line)
        slot.set("data-low", value.low if value else None)
        slot.set("data-high", value.high if value else None)
        slot.set("data-chance", value.chance if value else None)
        slot.flag("data-loony", value.is_loony if value else False)


def _axes(board: Board) -> str:
    across = [(HALF * x, _COORDINATES_AT, chr(ord("a") + x)) for x in range(2 * board.cols + 1)]
    down = [(_COORDINATES_AT - 2, HALF * y, str(y + 1)) for y in range(2 * board.rows + 1)]
    return "".join([_COORDINATE.format(*place) for place in across + down])
