"""The second half of a double tap must not press whatever the first half put under the finger."""

import js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import DomEvent, Element

DOUBLE_TAP_MS = 450
DOUBLE_TAP_PX = 20
_PRESSABLE = "button, label, summary, a, #board, dialog, body"


class _Tap:
    def __init__(self, event: "DomEvent") -> None:
        self.target: Element = event.target.closest(_PRESSABLE)
        self.x: float = event.clientX
        self.y: float = event.clientY
        self.time: float = event.timeStamp

    def strays_from(self, earlier: "_Tap") -> bool:
        """Whether it completes a double tap, and yet lands on another control."""
        distance = max(abs(self.x - earlier.x), abs(self.y - earlier.y))
        is_double = self.time - earlier.time < DOUBLE_TAP_MS and distance <= DOUBLE_TAP_PX
        return is_double and not earlier.target.isSameNode(self.target)


class DoubleTapGuard:
    def __init__(self) -> None:
        self._last: _Tap | None = None
        self._is_stray = False
        js.window.addEventListener("pointerdown", self._down, True)
        js.window.addEventListener("click", self._click, True)

    def _down(self, event: "DomEvent") -> None:
        tap = _Tap(event)
        self._is_stray = self._last is not None and tap.strays_from(self._last)
        if self._is_stray:
            event.stopPropagation()
        elif tap.target:
            self._last = tap

    def _click(self, event: "DomEvent") -> None:
        """A click that a key has made has no `detail`, and is never stray."""
        if self._is_stray and event.detail:
            event.stopPropagation()
            event.preventDefault()
        self._is_stray = False
