"""Life inside a frame: messages to and from the parent, and keys that must not scroll it."""

import js

from game.app.events import Event
from game.app.hosting.host import Host
from game.app.screens.scene import Scene
from game.app.session import Session
from game.browser.dom import Panel, document, guards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import DomEvent

# How far each key scrolls, in pixels.
_SCROLLS = {
    "ArrowUp": -40,
    "ArrowDown": 40,
    "ArrowLeft": 0,
    "ArrowRight": 0,
    "PageUp": -240,
    "PageDown": 240,
    " ": 240,
    "Home": -99999,
    "End": 99999,
}


class Frame(Panel):
    def __init__(self, session: Session) -> None:
        self._host = Host(session, guards.tellHost, guards.hasAdapter)
        guards.hearHost(self._host.hear)
        js.window.addEventListener("keydown", _keep_key_in_frame)

    def show(self, scene: Scene, events: list[Event]) -> None:
        self._host.show(scene, events)


def _users_of(event: "DomEvent") -> str:
    """A selector for the controls that have a use for this key press."""
    key = event.key
    typing = "textarea, input[type=text]"
    if key.startswith("Page"):
        return ":not(*)" if event.ctrlKey or event.metaKey else "select"
    if event.ctrlKey or event.metaKey:
        return typing
    if key == " ":
        return typing + ", select, button, input, summary"
    return typing + (", select, input[type=radio]" if key.startswith("Arrow") else ", select")


def _keep_key_in_frame(event: "DomEvent") -> None:
    """A scroll that the frame cannot use passes to the host, so the frame scrolls by hand."""
    key = event.key
    target = event.target
    if key in _SCROLLS and not event.defaultPrevented and not target.matches(_users_of(event)):
        event.preventDefault()
        scroller = target.closest(".scrolls, [data-embed] main") or document.scrollingElement
        scroller.scrollBy(0, _SCROLLS[key])
