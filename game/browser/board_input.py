"""Mouse, touch, pen, keyboard and screen-reader input on the board."""

import js

from game.app.aim import Press, nearest_dot, nearest_line, step
from game.app.controller import Controller
from game.browser.board_view import HALF, MARGIN, BoardView
from game.browser.dom import to_js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.aim import Point
    from game.browser.dom import Event

_MOVING_KEYS = ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End")


class BoardInput:
    def __init__(self, view: BoardView, game: Controller) -> None:
        self._view = view
        self._game = game
        self._press: Press | None = None
        self._pointer = 0
        self._hover: Event = None  # the last move of a mouse or pen over the board
        self._last_tap: tuple[Point, float] | None = None
        svg = view.svg
        svg.addEventListener("pointerdown", self._down)
        svg.addEventListener("pointermove", self._move)
        svg.addEventListener("pointerup", self._up)
        for name in ("pointercancel", "pointerleave", "contextmenu"):
            svg.addEventListener(name, lambda _: self._let_go())
        js.window.addEventListener("pointerdown", self._down_anywhere)
        js.window.addEventListener("scroll", lambda _: self._show_preview())
        svg.addEventListener("touchstart", self._touch, to_js({"passive": False}))
        svg.addEventListener("keydown", self._key)
        svg.addEventListener("click", self._click)
        # Not on the board itself: Chromium would make it a second tab stop.
        svg.parentNode.addEventListener("focusin", lambda e: view.move_cursor(_line_of(e) or 0))

    def refresh(self) -> None:
        """The game changed: a press made before it must not draw on what came after."""
        self._press = None
        self._show_preview()

    def _locate(self, pointer: "Event") -> "tuple[Point, float]":
        """The point on the lattice, and the size of a screen pixel there."""
        frame = self._view.svg.getBoundingClientRect()
        margin = MARGIN / HALF
        pixel = 2 * (self._game.position.board.cols + margin) / frame.width
        x, y = pointer.clientX - frame.left, pointer.clientY - frame.top
        return (x * pixel - margin, y * pixel - margin), pixel

    def _down(self, event: "Event") -> None:
        self._press = None
        plain = event.isPrimary and event.button == 0 and not event.ctrlKey
        if not plain or self._game.status() != "playing":
            return
        point, pixel = self._locate(event)
        self._press = Press(self._game.position.board, point, pixel, event.pointerType == "mouse")
        self._pointer = event.pointerId
        if self._last_tap:
            self._press.follow(self._last_tap[0], event.timeStamp - self._last_tap[1])

    def _down_anywhere(self, event: "Event") -> None:
        """A second finger makes a pinch, wherever it lands."""
        if not event.isPrimary:
            self._let_go()

    def _move(self, event: "Event") -> None:
        self._hover = None if event.pointerType == "touch" else event
        if self._press and event.buttons > 1:
            self._press = None
        elif self._press:
            self._press.line_at(self._locate(event)[0])  # so that it notices wandering
        self._show_preview(dragging=event.buttons > 0)

    def _up(self, event: "Event") -> None:
        press, self._press = self._press, None
        if press and event.pointerId == self._pointer:
            point = self._locate(event)[0]
            line = press.line_at(point)
            if line is not None and self._game.position.is_open(line):
                self._last_tap = point, event.timeStamp
                self._game.draw(line)
                return
        self._show_preview()

    def _let_go(self) -> None:
        self._press = self._hover = None
        self._view.preview(None)

    def _show_preview(self, dragging: bool = False) -> None:
        position, line = self._game.position, None
        if self._hover and self._game.status() == "playing":
            point = self._locate(self._hover)[0]  # afresh, since the board may have moved
            if self._press:
                line = self._press.line_at(point)
            elif not dragging:
                line = nearest_line(position.board, point)
        self._view.preview(line if line is not None and position.is_open(line) else None)

    def _touch(self, event: "Event") -> None:
        """A finger on a dot may be about to draw to the next one, so it must not scroll."""
        if self._press and event.cancelable and nearest_dot(self._press.board, self._press.point):
            event.preventDefault()

    def _key(self, event: "Event") -> None:
        if event.altKey or event.ctrlKey or event.metaKey:
            return
        if event.key in ("Enter", " "):
            event.preventDefault()
            self._game.draw(self._view.cursor)
        elif event.key in _MOVING_KEYS and not event.defaultPrevented:
            event.preventDefault()
            self._view.move_cursor(step(self._game.position.board, self._view.cursor, event.key))
            self._view.focus()

    def _click(self, event: "Event") -> None:
        """Screen readers and voice control click with no pointer behind it."""
        line = _line_of(event)
        if event.detail == 0 and line is not None:
            self._game.draw(line)


def _line_of(event: "Event") -> int | None:
    element = event.target.closest("[data-line]")
    return int(element.dataset.line) if element else None
