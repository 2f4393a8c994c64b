"""What the analysis board adds to the board: coordinates, and a value on each open line."""

from game.ai.protocol import Evaluation, Value
from game.app.coaching.theory import signed, value_in_words
from game.app.facts import Fact
from game.app.scenes.scene import Scene
from game.browser.board.view import HALF, BoardView
from game.browser.dom import Panel, Slot
from game.browser.panels.mounting import mount_styles
from game.rules.board import Board

# Markup is parsed in one go, which is far quicker than an element at a time. It holds no words.
_COORDINATE = '<text x="{}" y="{}" dy=".35em">{}</text>'
_BADGE = (
    '<g class="{}" transform="translate({} {}) scale({})">'
    '<rect x="-27" y="-17" width="54" height="34" rx="12"/><text dy=".35em">{}</text>{}</g>'
)
_MOON = '<path d="M29 -26a9.5 9.5 0 1 0 0 18a10 10 0 0 1 0 -18"/>'  # the books' sign for loony
_COORDINATES_AT = -38
_READABLE_SIDE, _FEW = 5, 6


def _badge(value: Value) -> tuple[str, str]:
    """Its class and its text."""
    if value.chance is not None:
        return "estimate", f"{value.chance}%"
    if value.low == value.high:
        return "lost" if value.low < 0 else "won" if value.low else "", signed(value.low)
    if value.low >= 0:
        return "bound won" if value.low else "bound", "≥" + signed(value.low)
    if value.high <= 0:
        return "bound lost" if value.high else "bound", "≤" + signed(value.high)
    return "", ""


class Values(Panel):
    def __init__(self, view: BoardView) -> None:
        mount_styles(__file__)
        self._view = view
        self._coordinates, self._badges = Slot("coordinates"), Slot("values")

    def show(self, scene: Scene, facts: list[Fact]) -> None:
        board = scene.position.board
        if self._coordinates.changes("board", scene.has_coordinates and board):
            self._coordinates.element.innerHTML = _axes(board) if scene.has_coordinates else ""
        if self._badges.changes("values", (scene.evaluation, scene.shows_all_values)):
            self._draw(board, scene.evaluation or Evaluation({}, [], None), scene.shows_all_values)

    def _draw(self, board: Board, found: Evaluation, shows_all: bool) -> None:
        """A few badges can be as large on a large board as all are on a small one."""
        best, liked, badges, notes = found.best_lines(), found.favourites(), [], {}
        scale = 1 if shows_all else max(1, max(board.rows, board.cols) / _READABLE_SIDE)
        for line in range(board.line_count):
            value, slot = found.values.get(line), self._view.line(line)
            slot.set("data-low", value and value.low)
            slot.set("data-high", value and value.high)
            slot.set("data-chance", value and value.chance)
            slot.flag("data-loony", bool(value and value.is_loony))
            if value:
                (kind, text), (x, y) = _badge(value), board.points[line]
                kind += " best" if line in best else " liked" if line in liked else ""
                if text and (shows_all or line in liked[:_FEW]):
                    moon = _MOON if value.is_loony else ""
                    badges.append(_BADGE.format(kind, HALF * x, HALF * y, scale, text, moon))
                notes[line] = value_in_words(value, line in best)
        self._badges.element.innerHTML = "".join(badges)
        self._view.annotate(notes)


def _axes(board: Board) -> str:
    across = [(HALF * x, _COORDINATES_AT, chr(ord("a") + x)) for x in range(2 * board.cols + 1)]
    down = [(_COORDINATES_AT - 2, HALF * y, str(y + 1)) for y in range(2 * board.rows + 1)]
    return "".join([_COORDINATE.format(*place) for place in across + down])
