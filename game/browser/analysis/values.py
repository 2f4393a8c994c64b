"""What the workspace adds to the board: coordinates, highlights and the values of open lines."""

from game.ai.protocol import PositionValues, Value
from game.app.analysis.theory import signed, value_in_words
from game.app.events import Event
from game.app.screens.scene import Scene
from game.browser.board.view import HALF, BoardView
from game.browser.dom import Panel, Slot
from game.rules.board import Board

# Markup is parsed in one go, which is far quicker than an element at a time. It holds no words.
_COORDINATE = '<text x="{}" y="{}" dy=".35em">{}</text>'
_BADGE = (
    '<g class="{}" data-tint="{}" transform="translate({} {}) scale({})">'
    + 2 * '<rect x="-27" y="-17" width="54" height="34" rx="12"/>'  # The tint is translucent.
    + '<text dy=".35em">{}</text>{}</g>'
)
_HIGHLIGHT = '<rect data-colour="{}" x="{}" y="{}" width="{}" height="{}" rx="12"/>'
_MOON = '<path d="M29 -26a9.5 9.5 0 1 0 0 18a10 10 0 0 1 0 -18"/>'  # The books' sign for loony.
_COORDINATES_AT = -38
_READABLE_SIDE = 5
CLEAR_MARGIN = 5


def figure_of(value: Value) -> str:
    """A value in a few characters. It is empty while there is nothing to say."""
    if value.chance is not None:
        return f"{value.chance}%"
    if value.low == value.high:
        return signed(value.low)
    if value.low >= 0:
        return "≥" + signed(value.low)
    return "≤" + signed(value.high) if value.high <= 0 else ""


def tint_of(value: Value) -> int:
    """From -4, a deep red, to 4, a deep green. Only a proven result is deeper than 2."""
    if value.chance is not None:
        return round((value.chance - 50) / 20)
    if value.low > 0:
        return 4 if value.low >= CLEAR_MARGIN else 3
    if value.high < 0:
        return -4 if value.high <= -CLEAR_MARGIN else -3
    return 0


class Values(Panel):
    def __init__(self, view: BoardView) -> None:
        self._view = view
        self._coordinates = Slot("coordinates")
        self._badges = Slot("values")
        self._highlights = Slot("highlights")

    def show(self, scene: Scene, events: list[Event]) -> None:
        board = scene.position.board
        if self._coordinates.changes("board", scene.has_coordinates and board):
            self._coordinates.element.innerHTML = _axes(board) if scene.has_coordinates else ""
        if self._badges.changes("values", (scene.evaluation, scene.shows_all_values)):
            self._draw(
                board, scene.evaluation or PositionValues({}, [], None), scene.shows_all_values
            )
        if self._highlights.changes("colours", scene.highlights):
            markup = [_highlight(point, colour) for point, colour in scene.highlights.items()]
            self._highlights.element.innerHTML = "".join(markup)

    def _draw(self, board: Board, found: PositionValues, shows_all: bool) -> None:
        """A few badges can be as large on a large board as all are on a small one."""
        best = found.best_lines()
        listed = [lines[0] for lines in found.variations]
        scale = 1 if shows_all else max(1, max(board.rows, board.cols) / _READABLE_SIDE)
        badges = []
        for line in range(board.line_count):
            self._set_hooks(line, found.values.get(line))
        for line in sorted(found.values) if shows_all else listed:
            value = found.values[line]
            kinds = ["estimate"] if value.low < value.high else []
            if line in best or line in listed[:1]:
                kinds.append("best" if line in best else "liked")
            if figure := figure_of(value):
                x, y = [HALF * along for along in board.points[line]]
                moon = _MOON if value.is_loony else ""
                tint = tint_of(value)
                badges.append(_BADGE.format(" ".join(kinds), tint, x, y, scale, figure, moon))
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


def _highlight(point: tuple[int, int], colour: str) -> str:
    """It is long in each direction in which its line or box is."""
    width, height = [76 if along % 2 else 30 for along in point]
    left = HALF * point[0] - width // 2
    top = HALF * point[1] - height // 2
    return _HIGHLIGHT.format(colour, left, top, width, height)
