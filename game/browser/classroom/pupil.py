"""A task's list for a pupil to work through, and the pupils who share the device."""

from game.app.classroom.pupil.page import (
    NamePupil,
    OpenItem,
    PupilPage,
    PupilRow,
    RemovePupil,
    SitDown,
    in_words,
)
from game.app.events import Event
from game.app.intents import Typed
from game.app.screens.scene import Scene
from game.browser.classroom.items import describe, numbered
from game.browser.dom import Panel, Slot, append, by_id, each, focus, on_click
from game.browser.forms import copy_of, fill_in, name_button, on_enter, on_press_in
from game.text import classroom as say
from game.text.message import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Element, Send


class PupilCards(Panel):
    def __init__(self, send: "Send") -> None:
        self._send = send
        self._items = Slot("task-items")
        self._pupils = Slot("pupils")
        self._who = Slot("task-who")
        self._work = Slot("task-work")
        self._undo = Slot("task-undo")
        self._name = Slot("task-name")
        self._name.on_input(lambda text: send(Typed(NamePupil(text))))
        on_press_in("task-items", "button", lambda item: send(OpenItem(int(item.dataset.item))))
        on_press_in("pupils", "button", self._press_in_row)
        on_enter(self._pupils.element, self._save_name)
        on_click("next-pupil", self._empty_name)

    def show(self, scene: Scene, events: list[Event]) -> None:
        page = scene.page
        if not isinstance(page, PupilPage):
            return
        pupils = page.pupils()
        self._who.reveal(bool(pupils))
        self._work.reveal(not pupils)
        self._undo.reveal(page.news is not None)
        if self._pupils.changes("pupils", [(row.pupil, str(row.progress)) for row in pupils]):
            self._pupils.element.replaceChildren(*[_row_for(row) for row in pupils])
        fill_in(self._name.element, page.name())
        self._list_items(page)
        lacks_name = any(
            isinstance(each, Message) and each.phrase is say.NAME_FIRST for each in scene.alert
        )
        if self._name.changes("alert", scene.alert) and lacks_name:
            self._name.element.focus()

    def _list_items(self, page: PupilPage) -> None:
        attempts = page.attempts()
        states = [str(in_words(attempt)) for attempt in attempts]
        if not self._items.changes("items", (page.items, states)):
            return
        self._items.element.replaceChildren()
        to_do = [at for at, attempt in enumerate(attempts) if not attempt.is_solved]
        for at, item in enumerate(page.items):
            row = append(self._items.element, "li")
            button = append(row, "button", class_="tile", data_item=at + 1)
            append(describe(button, item, numbered(item, at + 1)), "small", states[at])
            button.classList.toggle("primary", at in to_do[:1])
            button.toggleAttribute("data-done", at not in to_do)
        by_id("task-share").classList.toggle("primary", not to_do)

    def _empty_name(self) -> None:
        """Where nobody has worked yet there is nobody to choose, so the next pupil just begins."""
        self._name.element.value = ""
        focus(self._name.element)

    def _press_in_row(self, button: "Element") -> None:
        row = button.closest("li")
        if button.value == "rename":
            self._edit(row)
        elif button.value == "save":
            self._save_name()
        else:
            kind = SitDown if button.value == "sit" else RemovePupil
            self._send(kind(row.dataset.id))

    def _edit(self, chosen: "Element | None") -> None:
        """Shows one row's field for the name in place of its buttons, or no row's."""
        for row in each(self._pupils.element, "li"):
            row.toggleAttribute("data-editing", bool(chosen and row.isSameNode(chosen)))
        if chosen:
            chosen.querySelector("input").focus()

    def _save_name(self) -> None:
        row = self._pupils.element.querySelector("[data-editing]")
        self._edit(None)
        self._send(NamePupil(row.querySelector("input").value, row.dataset.id))


def _row_for(pupil: PupilRow) -> "Element":
    row = copy_of("pupil-row")
    row.dataset.id = pupil.pupil
    sit, rename, remove, _ = each(row, "button")
    sit.textContent = str(pupil.progress)
    name_button(rename, say.RENAME(name=pupil.called))
    name_button(remove, say.TAKE_OUT(title=pupil.called))
    row.querySelector("input").value = pupil.name
    return row
