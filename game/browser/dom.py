"""The few things that every part of the page does with the DOM."""

import json

import js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Element = Any
    Event = Any

document = js.document
# Python cannot catch a JavaScript exception, so calls that may throw go through static/guards.js.
guards = js.guards


def by_id(name: str) -> "Element":
    return document.getElementById(name)


def each(root: "Element", selector: str) -> "list[Element]":
    found = root.querySelectorAll(selector)
    return [found.item(at) for at in range(found.length)]


def on_click(name: str, action: "Callable[[], object]") -> None:
    by_id(name).addEventListener("click", lambda _: action())


def later(ms: int, action: "Callable[[], None]") -> None:
    js.window.setTimeout(lambda *_: action(), ms)


def to_js(value: object) -> "Any":
    return js.JSON.parse(json.dumps(value))


def set_text(element: "Element", text: str) -> None:
    """Leaves equal text alone, so that a live region does not repeat itself."""
    if element.textContent != text:
        element.textContent = text


def set_data(element: "Element", name: str, value: object) -> None:
    """None removes the attribute."""
    if value is None:
        element.removeAttribute("data-" + name)
    else:
        element.setAttribute("data-" + name, str(value))


def set_flag(element: "Element", name: str, on: bool) -> None:
    element.setAttribute(name, "true" if on else "false")


def append(parent: "Element", tag: str, text: str = "", **attributes: object) -> "Element":
    """A new last child, in its parent's namespace. `_` in an attribute's name stands for `-`."""
    element = document.createElementNS(parent.namespaceURI, tag)
    for name, value in attributes.items():
        element.setAttribute(name.rstrip("_").replace("_", "-"), str(value))
    element.textContent = text
    parent.append(element)
    return element


def focus(element: "Element") -> None:
    """Without scrolling, which inside a frame would move the host's page."""
    element.focus(to_js({"preventScroll": True}))
