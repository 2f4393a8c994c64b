"""The few things that every part of the page does with the DOM."""

import json

import js

from game.app.events import Event
from game.app.intents import Intent
from game.app.screens.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Element = Any
    DomEvent = Any
    Send = Callable[[Intent], None]

document = js.document
# Python cannot catch a JavaScript exception, so calls that may throw go through guards.js.
guards = js.guards
_print_media = js.window.matchMedia("print")
_once_drawn: "list[Callable[[], object]]" = []
_listeners = [js.AbortController.new()]


class Panel:
    """A part of the page. It is shown every scene, with what has happened since the last."""

    def show(self, scene: Scene, events: list[Event]) -> None:
        raise NotImplementedError


class Slot:
    """An element that is written to only when a value changes.

    Each call into JavaScript is dear, and a live region would repeat itself.
    """

    def __init__(self, element: "Element | str") -> None:
        self.element = by_id(element) if isinstance(element, str) else element
        self._written: dict[str, object] = {}

    def changes(self, name: str, value: object) -> bool:
        """Whether this differs from the last value given under this name."""
        if name in self._written and self._written[name] == value:
            return False
        self._written[name] = value
        return True

    def text(self, words: object) -> None:
        text = "" if words is None else str(words)
        if self.changes("", text):
            self.element.textContent = text

    def set(self, name: str, value: object) -> None:
        """Sets an attribute, or with None removes it."""
        if not self.changes(name, value):
            return
        if value is None:
            self.element.removeAttribute(name)
        else:
            self.element.setAttribute(name, str(value))

    def on_input(self, action: "Callable[[str], None]") -> None:
        """Calls the action with a field's value whenever the player changes it."""
        self.element.addEventListener("input", lambda _: action(self.element.value))

    def flag(self, name: str, is_on: bool) -> None:
        self.set(name, "" if is_on else None)

    def aria(self, name: str, is_on: bool) -> None:
        self.set("aria-" + name, "true" if is_on else "false")

    def reveal(self, is_shown: bool) -> None:
        self.flag("hidden", not is_shown)


class Button(Slot):
    """A button that is on show while a scene offers its intent."""

    def __init__(self, name: str, intent: Intent, send: "Send") -> None:
        super().__init__(name)
        self._intent = intent
        self.element.addEventListener("click", lambda _: send(intent))

    def offer(self, scene: Scene) -> None:
        is_enabled = scene.actions.get(self._intent)
        self.reveal(is_enabled is not None)
        # A truly disabled button would drop the keyboard's focus.
        self.set("aria-disabled", "true" if is_enabled is False else None)


class VaryingButton(Slot):
    """A button whose intent depends on the scene."""

    def __init__(self, name: str, send: "Send") -> None:
        super().__init__(name)
        self.intent: Intent | None = None
        self.element.addEventListener("click", lambda _: send(self.intent) if self.intent else None)

    def offer(self, intent: Intent | None) -> None:
        """Gives it this intent, or with None hides it."""
        self.intent = intent
        self.reveal(intent is not None)


class Face(Slot):
    """The first face inside an element: see static/pages/sprites.html."""

    def __init__(self, holder: "Element") -> None:
        super().__init__(holder.querySelector(".face use"))

    def show(self, name: str) -> None:
        self.set("href", "#face-" + name)


def by_id(name: str) -> "Element":
    return document.getElementById(name)


def each(root: "Element", selector: str) -> "list[Element]":
    found = root.querySelectorAll(selector)
    return [found.item(at) for at in range(found.length)]


def on_click(name: str, action: "Callable[[], object]") -> None:
    by_id(name).addEventListener("click", lambda _: action())


def listen(
    target: "Element", name: str, hear: "Callable[[DomEvent], None]", capture: bool = False
) -> None:
    """Listens outside a panel's own markup, until the panels are replaced."""
    options = to_js({"capture": capture})
    options.signal = _listeners[0].signal
    target.addEventListener(name, hear, options)


def on_print(action: "Callable[[], None]") -> None:
    """Calls the action before the page is printed. Browsers differ in which event they send."""
    listen(_print_media, "change", lambda _: action())
    listen(js.window, "beforeprint", lambda _: action())


def forget_panels() -> None:
    """Takes away what the panels have added outside the markup, which is about to be replaced."""
    _listeners[0].abort()
    _listeners[0] = js.AbortController.new()
    document.adoptedStyleSheets = to_js([])


def once_drawn(action: "Callable[[], object]") -> None:
    """Puts off whatever makes the browser lay the page out, so that it does so only once."""
    _once_drawn.append(action)


def finish_drawing() -> None:
    while _once_drawn:
        _once_drawn.pop(0)()


def later(ms: int, action: "Callable[[], None]") -> None:
    js.window.setTimeout(lambda *_: action(), ms)


def to_js(value: object) -> "Any":
    return js.JSON.parse(json.dumps(value))


def append(parent: "Element", tag: str, words: object = "", **attributes: object) -> "Element":
    """Adds a last child, in its parent's namespace. `_` in an attribute's name stands for `-`."""
    element = document.createElementNS(parent.namespaceURI, tag)
    for name, value in attributes.items():
        element.setAttribute(name.rstrip("_").replace("_", "-"), str(value))
    element.textContent = str(words)
    parent.append(element)
    return element


def focus(element: "Element") -> None:
    """Moves the focus without scrolling, which inside a frame would move the host's page."""
    element.focus(to_js({"preventScroll": True}))
