"""Mouse, touch, pen, keyboard and screen-reader input on the board."""

import js

from game.app.events import Event
from game.app.intents import Draw, TapDot
from game.app.screens.scene import PLAYING, Scene
from game.browser.board.aim import Press, nearest_dot, step
from game.browser.board.view import HALF, BoardView
from game.browser.dom import Panel, listen, to_js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.board.aim import Point
    from game.browser.dom import DomEvent, Send

_MOVING_KEYS = ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End")
_FLIPPED = {"ArrowUp": "ArrowDown", "ArrowDown": "ArrowUp"}
CLICK_MS = 700  # A click this soon after a release belongs to it.


class BoardInput(Panel):
    def __init__(self, view: BoardView, send: "Send") -> None:
        self._view = view
        self._send = send
        self._scene: Scene
        self._moment: object = None  # The position and the status that a press is good for.
        self._press: Press | None = None
        self._pointer = 0
        self._frame = 0.0, 0.0, 1.0  # The board's left, top and width, as last measured.
        self._hover: tuple[float, float] | None = None  # Where a mouse or a pen is on the screen.
        self._last_tap: tuple[Point, float] | None = None
        self._released: float | None = None  # When a pointer let go, until its click comes.
        svg = view.svg.element
        svg.addEventListener("pointerdown", self._down)
        svg.addEventListener("pointermove", self._move)
        svg.addEventListener("pointerup", self._up)
        for name in ("pointercancel", "pointerleave", "contextmenu"):
            svg.addEventListener(name, lambda _: self.let_go())
        listen(js.window, "pointerdown", self._down_anywhere)
        listen(js.window, "scroll", self._scrolled)
        svg.addEventListener("touchstart", self._touch, to_js({"passive": False}))
        svg.addEventListener("keydown", self._key)
        svg.addEventListener("click", self._click)
        # With this listener on the board itself, Chromium would make that a second tab stop.
        svg.parentNode.addEventListener("focusin", lambda e: view.move_cursor(_line_of(e) or 0))

    def show(self, scene: Scene, events: list[Event]) -> None:
        self._scene = scene
        moment = scene.position, scene.status
        if moment != self._moment:  # A press must not draw on what came after it.
            self._moment = moment
            self._press = None
        self._show_preview()

    def measure(self) -> None:
        frame = self._view.svg.element.getBoundingClientRect()
        self._frame = frame.left, frame.top, frame.width

    def _pixel(self) -> float:
        """The size of a screen pixel on the lattice."""
        return 2 * (self._scene.position.board.cols + self._view.margin / HALF) / self._frame[2]

    def on_lattice(self, x: float, y: float) -> "Point":
        """The point of the board's lattice that lies at this place on the screen."""
        left, top, _ = self._frame
        margin = self._view.margin / HALF
        x = (x - left) * self._pixel() - margin
        y = (y - top) * self._pixel() - margin
        return x, 2 * self._scene.position.board.rows - y if self._scene.is_flipped else y

    def tap(self, point: "Point", is_mouse: bool, time: float) -> None:
        """Takes a whole tap that was made before the page could hear it."""
        self.measure()
        self._release(self._begin_press(point, is_mouse, time), point, time)

    def _can_press(self, line: int) -> bool:
        return self._scene.can_erase or self._scene.position.is_open(line)

    def _press_at(self, point: "Point", is_mouse: bool) -> Press:
        return Press(self._scene.position.board, point, self._pixel(), is_mouse, self._scene.dot)

    def _down(self, event: "DomEvent") -> None:
        self._press = None
        is_plain = event.isPrimary and event.button == 0 and not event.ctrlKey
        if not is_plain or self._scene.status != PLAYING:
            return
        self.measure()
        point = self.on_lattice(event.clientX, event.clientY)
        self._press = self._begin_press(point, event.pointerType == "mouse", event.timeStamp)
        self._pointer = event.pointerId

    def _begin_press(self, point: "Point", is_mouse: bool, time: float) -> Press:
        press = self._press_at(point, is_mouse)
        if self._last_tap:
            last_point, last_time = self._last_tap
            press.compare_with_last(last_point, time - last_time)
        return press

    def _down_anywhere(self, event: "DomEvent") -> None:
        """A second finger makes a pinch, wherever it lands."""
        if not event.isPrimary:
            self.let_go()

    def _move(self, event: "DomEvent") -> None:
        place = event.clientX, event.clientY
        buttons = event.buttons
        self.measure()
        if self._press and buttons > 1:
            self._press = None
        elif self._press:
            self._press.line_at(self.on_lattice(*place))  # This is how it notices wandering.
        is_pointing = event.pointerType != "touch" and (self._press or not buttons)
        self._hover = place if is_pointing else None
        self._show_preview()

    def _up(self, event: "DomEvent") -> None:
        press = self._press
        self._press = None
        self._released = event.timeStamp
        if press and event.pointerId == self._pointer:
            self._release(press, self.on_lattice(event.clientX, event.clientY), event.timeStamp)
        else:
            self._show_preview()

    def _release(self, press: Press, point: "Point", time: float) -> None:
        line = press.line_at(point)
        if line is not None and self._can_press(line):
            self._last_tap = point, time
            self._send(Draw(line))
        elif dot := press.tapped_dot():
            self._send(TapDot(dot))
        else:
            self._show_preview()

    def let_go(self) -> None:
        self._press = None
        self._hover = None
        self._view.preview(None)

    def _scrolled(self, _: "DomEvent") -> None:
        if self._hover:
            self.measure()
            self._show_preview()

    def _show_preview(self) -> None:
        line = None
        dot = None
        if self._hover and self._scene.status == PLAYING:
            point = self.on_lattice(*self._hover)
            press = self._press or self._press_at(point, True)
            line = press.line_at(point)
            if line is None or not self._can_press(line):
                line = None
                dot = press.tapped_dot()
        self._view.preview(line, dot)

    def _touch(self, event: "DomEvent") -> None:
        """A finger on a dot may be about to draw to the next one, so it must not scroll."""
        if self._press and event.cancelable and nearest_dot(self._press.board, self._press.point):
            event.preventDefault()

    def _key(self, event: "DomEvent") -> None:
        if event.altKey or event.ctrlKey or event.metaKey:
            return
        if event.key in ("Enter", " "):
            event.preventDefault()
            self._send(Draw(self._view.cursor))
        elif event.key in _MOVING_KEYS and not event.defaultPrevented:
            event.preventDefault()
            key = _FLIPPED.get(event.key, event.key) if self._scene.is_flipped else event.key
            self._view.move_cursor(step(self._scene.position.board, self._view.cursor, key))
            self._view.focus()

    def _click(self, event: "DomEvent") -> None:
        """Screen readers and voice control click with no pointer behind it.

        Firefox gives such a click a `detail` of 1, like a mouse's.
        """
        released = self._released
        self._released = None
        if event.detail and released is not None and event.timeStamp - released < CLICK_MS:
            return
        line = _line_of(event)
        if line is not None:
            self._send(Draw(line))


def _line_of(event: "DomEvent") -> int | None:
    element = event.target.closest("[data-line]")
    return int(element.dataset.line) if element else None
