"""Life inside a frame: messages to and from the parent, and keys that must not scroll it."""

import js

from game.app.events import Event
from game.app.hosting.host import Host
from game.app.intents import Intent
from game.app.screens.scene import Scene
from game.app.session import Session
from game.browser.dom import Panel, Slot, append, by_id, document, guards
from game.text.message import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import DomEvent, Send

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
        self._way_back = _WayBack(session.send)
        guards.hearHost(self._host.hear)
        js.window.addEventListener("keydown", _keep_key_in_frame)

    def show(self, scene: Scene, events: list[Event]) -> None:
        self._host.show(scene, events)
        self._way_back.show(self._host.live.way_back(), "pages" if scene.page else "side")


class _WayBack:
    """A button that leads back to a live game. It is made here, since only a frame has one."""

    def __init__(self, send: "Send") -> None:
        self._intent: Intent | None = None
        self._holder = Slot(document.createElement("div"))
        self._holder.set("class", "row")
        self._holder.set("aria-live", "polite")
        self._button = Slot(append(self._holder.element, "button", id="way-back", class_="primary"))
        self._button.element.addEventListener(
            "click", lambda _: self._intent and send(self._intent)
        )

    def show(self, way: tuple[Message, Intent] | None, parent: str) -> None:
        words, self._intent = way or (None, None)
        element = self._holder.element
        if way and not by_id(parent).contains(element):
            by_id(parent).prepend(element)
        self._holder.reveal(way is not None)
        self._button.text(words)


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
