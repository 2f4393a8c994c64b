"""The editor's own presses: a drag along a run of lines, and a tap inside a box."""

from game.app.facts import Fact
from game.app.intents import Give, Stroke
from game.app.scenes.scene import Scene
from game.browser.board.aim import nearest_dot
from game.browser.board.input import BoardInput
from game.browser.dom import Panel, by_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Event, Send

IN_BOX = 0.45  # this near its middle, in half boxes, a press is on the box and on no line


class Strokes(Panel):
    def __init__(self, presses: BoardInput, send: "Send") -> None:
        self._presses = presses
        self._send = send
        self._scene: Scene
        self._dot: tuple[int, int] | None = None  # the last that this drag has passed
        self._box = -1
        self._is_first = True
        for name, hear in (("down", self._down), ("move", self._move), ("up", self._up)):
            by_id("board").addEventListener("pointer" + name, hear)

    def show(self, scene: Scene, facts: list[Fact]) -> None:
        self._scene = scene

    def _box_under(self, event: "Event") -> int:
        x, y = self._presses.on_lattice(event.clientX, event.clientY)
        is_inside = max(abs(x - round(x)), abs(y - round(y))) <= IN_BOX
        return self._scene.position.board.box_at(round(x), round(y)) if is_inside else -1

    def _down(self, event: "Event") -> None:
        self._dot, self._box, self._is_first = None, -1, True
        if self._scene.toggles and event.isPrimary and event.button == 0:
            point = self._presses.on_lattice(event.clientX, event.clientY)
            self._dot, self._box = (
                nearest_dot(self._scene.position.board, point),
                self._box_under(event),
            )
            if self._box >= 0:
                self._presses.let_go()

    def _move(self, event: "Event") -> None:
        """A quick hand skips dots, so those in a straight row between are filled in."""
        if not (self._dot and event.buttons == 1 and self._scene.toggles):
            return
        board = self._scene.position.board
        dot = nearest_dot(board, self._presses.on_lattice(event.clientX, event.clientY))
        while dot and dot != self._dot and (dot[0] == self._dot[0] or dot[1] == self._dot[1]):
            x, y = [own + 2 * ((to > own) - (to < own)) for own, to in zip(self._dot, dot)]
            line, is_first = board.line_between(self._dot, (x, y)) or 0, self._is_first
            self._dot, self._is_first = (x, y), False
            self._send(Stroke(line, is_first))

    def _up(self, event: "Event") -> None:
        box, self._box, self._dot = self._box, -1, None
        if box >= 0 and box == self._box_under(event):
            self._send(Give(box))
