"""The second half of a double tap must not press whatever the first half put under the finger."""

import js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Element, Event

ECHO_MS = 450
ECHO_PX = 20
_PRESSABLE = "button, label, summary, a, #board, dialog, body"


class Echoes:
    def __init__(self) -> None:
        self._last: tuple[Element, float, float, float] | None = None  # what, where and when
        self._is_echo = False
        js.window.addEventListener("pointerdown", self._down, True)
        js.window.addEventListener("click", self._click, True)

    def _down(self, event: "Event") -> None:
        target = event.target.closest(_PRESSABLE)
        x, y, now = event.clientX, event.clientY, event.timeStamp
        self._is_echo = False
        if self._last:
            earlier, last_x, last_y, then = self._last
            is_near = now - then < ECHO_MS and max(abs(x - last_x), abs(y - last_y)) <= ECHO_PX
            self._is_echo = is_near and not earlier.isSameNode(target)
        if self._is_echo:
            event.stopPropagation()
        elif target:
            self._last = target, x, y, now

    def _click(self, event: "Event") -> None:
        """A key's click has no `detail`."""
        is_echo, self._is_echo = self._is_echo, False
        if is_echo and event.detail:
            event.stopPropagation()
            event.preventDefault()
