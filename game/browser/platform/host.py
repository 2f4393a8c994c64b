"""Life inside a frame: messages to and from the parent, and keys that must not scroll it."""

import js

from game.app.facts import Fact
from game.app.outside.host import NAME, outgoing, read_command, report
from game.app.scenes.scene import Scene
from game.browser.dom import Panel, document, guards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Event, Send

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


class Host(Panel):
    def __init__(self, send: "Send") -> None:
        self._send = send
        self._players = 2
        guards.hearParent(NAME, self._obey)
        js.window.addEventListener("keydown", _keep_key_in_frame)
        guards.tellParent(outgoing("ready"))

    def show(self, scene: Scene, facts: list[Fact]) -> None:
        self._players = int(scene.choices["players"])
        for fact in facts:
            if message := report(fact):
                guards.tellParent(message)

    def _obey(self, text: str) -> None:
        try:
            intent = read_command(text, self._players)
        except ValueError as error:
            guards.tellParent(outgoing("error", message=str(error)))
        else:
            self._send(intent)


def _users_of(event: "Event") -> str:
    """The controls that have a use for this key press, and so keep it from scrolling."""
    key, typing = event.key, "textarea, input[type=text]"
    if key.startswith("Page"):
        return ":not(*)" if event.ctrlKey or event.metaKey else "select"
    if event.ctrlKey or event.metaKey:
        return typing
    if key == " ":
        return typing + ", select, button, input, summary"
    return typing + (", select, input[type=radio]" if key.startswith("Arrow") else ", select")


def _keep_key_in_frame(event: "Event") -> None:
    """A scroll that the frame cannot use passes to the host, so the frame scrolls by hand."""
    key, target = event.key, event.target
    if key in _SCROLLS and not event.defaultPrevented and not target.matches(_users_of(event)):
        event.preventDefault()
        (target.closest(".scrolls, [data-embed] main") or document.scrollingElement).scrollBy(
            0, _SCROLLS[key]
        )
