"""What the later panels share: fields, tabs, dates and templates."""

import js

from game.browser.dom import Slot, by_id, document, each, focus, to_js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.browser.dom import DomEvent, Element

_COMPOSING = 229  # Only by this key code does Safari tell the Enter that ends a composition.


def on_enter(form: "Element", action: "Callable[[], object]") -> None:
    """Calls the action when Enter is pressed in any of the form's text fields."""

    def hear(event: "DomEvent") -> None:
        is_composing = event.isComposing or event.keyCode == _COMPOSING
        if event.key == "Enter" and event.target.matches("[type=text]") and not is_composing:
            event.preventDefault()
            action()

    form.addEventListener("keydown", hear)


def pick(group: str, value: str) -> None:
    """Checks the radio button of that value, and no other of its group."""
    for button in each(document, f"[name={group}]"):
        button.checked = button.value == value


def picked(group: str) -> str:
    return str(document.querySelector(f"[name={group}]:checked").value)


def fill_in(field: "Element", text: str) -> None:
    """Gives a field this value, unless the player is typing in it."""
    if not (document.hasFocus() and field.isSameNode(document.activeElement)):
        field.value = text


def name_button(button: "Element", label: object) -> None:
    """Gives a button that shows only an icon its name, and the same as its tooltip."""
    button.title = str(label)
    button.setAttribute("aria-label", str(label))


def on_press_in(holder: str, selector: str, action: "Callable[[Element], object]") -> None:
    """Calls the action with whichever matching element is pressed inside the holder of that id."""

    def hear(event: "DomEvent") -> None:
        if element := event.target.closest(selector):
            action(element)

    by_id(holder).addEventListener("click", hear)


def date_writer(**style: str) -> "Callable[[int], str]":
    """Writes times, in milliseconds since 1970, in the page's language and with Intl's options."""
    dates = js.Intl.DateTimeFormat.new(document.documentElement.lang, to_js(style))
    return lambda time: str(dates.format(float(time)))


def copy_of(template: str) -> "Element":
    """A new copy of the element in the `<template>` of that id."""
    return document.importNode(by_id(template).content.firstElementChild, True)


def face_markup(face: str, player: int = 1) -> str:
    use = f'<use href="#face-{face}"/>'
    return f'<svg class="face" aria-hidden="true" data-player="{player}">{use}</svg>'


class Tabs:
    """A list of tabs. Each has the id `tab-NAME`, and shows the element `pane-NAME`."""

    def __init__(self, holder: str, names: tuple[str, ...], pick: "Callable[[str], None]") -> None:
        self._names = names
        self._pick = pick
        self._tabs = [(Slot("tab-" + name), Slot("pane-" + name)) for name in names]
        by_id(holder).addEventListener("click", self._clicked)
        by_id(holder).addEventListener("keydown", self._key)

    def show(self, chosen: str) -> None:
        for name, (tab, pane) in zip(self._names, self._tabs):
            tab.aria("selected", name == chosen)
            tab.set("tabindex", 0 if name == chosen else -1)
            pane.reveal(name == chosen)

    def _clicked(self, event: "DomEvent") -> None:
        if tab := event.target.closest("[role=tab]"):
            self._pick(tab.value)

    def _key(self, event: "DomEvent") -> None:
        step = {"ArrowLeft": -1, "ArrowRight": 1}.get(event.key)
        if step:
            event.preventDefault()
            step = -step if document.dir == "rtl" else step
            at = (self._names.index(event.target.value) + step) % len(self._names)
            self._pick(self._names[at])
            focus(self._tabs[at][0].element)
