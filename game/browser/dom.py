"""The few things that every part of the page does with the DOM."""

import json

import js

from game.app.facts import Fact
from game.app.intents import Intent
from game.app.scenes.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Element = Any
    Event = Any
    Send = Callable[[Intent], None]

document = js.document
# Python cannot catch a JavaScript exception, so calls that may throw go through guards.js.
guards = js.guards
_listeners = [js.AbortController.new()]


class Panel:
    """A part of the page. It is shown every scene, with what has happened since the last."""

    def show(self, scene: Scene, facts: list[Fact]) -> None:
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
        """None removes the attribute."""
        if not self.changes(name, value):
            return
        if value is None:
            self.element.removeAttribute(name)
        else:
            self.element.setAttribute(name, str(value))

    def flag(self, name: str, is_on: bool) -> None:
        self.set(name, "" if is_on else None)

    def aria(self, name: str, is_on: bool) -> None:
        self.set("aria-" + name, "true" if is_on else "false")

    def reveal(self, is_shown: bool) -> None:
        self.flag("hidden", not is_shown)


class Button(Slot):
    """It is on show while a scene offers its intent."""

    def __init__(self, name: str, intent: Intent, send: "Send") -> None:
        super().__init__(name)
        self._intent = intent
        self.element.addEventListener("click", lambda _: send(intent))

    def offer(self, scene: Scene) -> None:
        is_enabled = scene.actions.get(self._intent)
        self.reveal(is_enabled is not None)
        # A truly disabled button would drop the keyboard's focus.
        self.set("aria-disabled", "true" if is_enabled is False else None)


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
    target: "Element", name: str, hear: "Callable[[Event], None]", capture: bool = False
) -> None:
    """For a panel that listens outside its own markup, until the panels are replaced."""
    options = to_js({"capture": capture})
    options.signal = _listeners[0].signal
    target.addEventListener(name, hear, options)


def forget_panels() -> None:
    _listeners[0].abort()
    _listeners[0] = js.AbortController.new()
    document.adoptedStyleSheets = to_js([])


def later(ms: int, action: "Callable[[], None]") -> None:
    js.window.setTimeout(lambda *_: action(), ms)


def to_js(value: object) -> "Any":
    return js.JSON.parse(json.dumps(value))


def append(parent: "Element", tag: str, words: object = "", **attributes: object) -> "Element":
    """A new last child, in its parent's namespace. `_` in an attribute's name stands for `-`."""
    element = document.createElementNS(parent.namespaceURI, tag)
    for name, value in attributes.items():
        element.setAttribute(name.rstrip("_").replace("_", "-"), str(value))
    element.textContent = str(words)
    parent.append(element)
    return element


def focus(element: "Element") -> None:
    """Without scrolling, which inside a frame would move the host's page."""
    element.focus(to_js({"preventScroll": True}))
