"""The gallery from which a teacher picks items, and the task so far."""

from game.app.classroom.items import Item
from game.app.classroom.teacher.gallery import TABS, Gallery
from game.app.classroom.teacher.setter import (
    AddBoard,
    AddPasted,
    Browse,
    FinishTask,
    MoveItem,
    NameTask,
    SetterPage,
    ToggleItem,
    TryItem,
)
from game.app.events import Event
from game.app.intents import Intent, Typed
from game.app.screens.scene import Scene
from game.browser.classroom.items import describe, numbered
from game.browser.dom import Button, Panel, Slot, append, by_id, each, focus, on_click
from game.browser.forms import Tabs, copy_of, fill_in, name_button, on_press_in
from game.content.chapters import CHAPTERS
from game.content.themes import THEMES
from game.text import classroom as say
from game.text.exercises import NUMBERED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Element, Send


class SetterCards(Panel):
    def __init__(self, send: "Send") -> None:
        self._send = send
        self._tabs = Tabs("gallery-tabs", TABS, lambda tab: send(Browse("tab", tab)))
        self._gallery = Slot("gallery")
        self._draft = Slot("draft")
        self._title = Slot("draft-title")
        self._offers = [
            Button("setter-finish", FinishTask(), send),
            Button("add-board", AddBoard(), send),
        ]
        self._title.on_input(lambda text: send(Typed(NameTask(text))))
        on_press_in("setter", "[data-browse]", self._browse)
        on_press_in("setter", "[data-code] button", self._press_on_item)
        on_click("add-pasted", lambda: send(AddPasted(by_id("own-position").value)))

    def show(self, scene: Scene, events: list[Event]) -> None:
        page = scene.page
        if not isinstance(page, SetterPage):
            return
        for button in self._offers:
            button.offer(scene)
        fill_in(self._title.element, page.task.title)
        is_new_gallery = self._gallery.changes("gallery", page.gallery)
        if is_new_gallery:
            self._show_filters(page.gallery)
            self._gallery.element.replaceChildren(*map(_cell_for, page.gallery.items))
        is_new_draft = self._draft.changes("codes", page.task.codes)
        if is_new_draft:
            rows = [_row_for(item, number) for number, item in enumerate(page.items, 1)]
            self._draft.element.replaceChildren(*rows)
            by_id("own-position").value = ""
        if is_new_gallery or is_new_draft:
            for cell in each(self._gallery.element, "li"):
                Slot(cell.firstElementChild).aria("pressed", cell.dataset.code in page.task.codes)

    def _show_filters(self, gallery: Gallery) -> None:
        if not by_id("gallery-themes").firstElementChild:
            _add_filters()
        self._tabs.show(gallery.choices["tab"])
        for button in each(by_id("setter"), "[data-browse]"):
            Slot(button).aria("pressed", gallery.choices[button.dataset.browse] == button.value)
        by_id("gallery-back").hidden = not gallery.page
        by_id("gallery-on").hidden = not gallery.has_more

    def _browse(self, button: "Element") -> None:
        self._send(Browse(button.dataset.browse, button.value))

    def _press_on_item(self, button: "Element") -> None:
        code = button.parentNode.dataset.code
        action = button.value
        intents: dict[str, Intent] = {
            "toggle": ToggleItem(code),
            "try": TryItem(code),
            "up": MoveItem(code, -1),
            "down": MoveItem(code, 1),
        }
        self._send(intents[action])
        if action in ("up", "down"):  # The list is drawn afresh, and the key may be pressed again.
            focus(self._draft.element.querySelector(f'[data-code="{code}"] [value={action}]'))


def _add_filters() -> None:
    for chapter in CHAPTERS:
        title = NUMBERED(number=chapter.number, title=chapter.title)
        holder = by_id("gallery-chapters")
        append(holder, "button", title, data_browse="chapter", value=chapter.number)
    for theme in THEMES:
        holder = by_id("gallery-themes")
        append(holder, "button", theme.title(), data_browse="theme", value=theme.name)


def _cell_for(item: Item) -> "Element":
    cell = copy_of("gallery-cell")
    cell.dataset.code = item.code
    describe(cell.firstElementChild, item, item.title())
    name_button(cell.lastElementChild, say.TRY(title=item.title()))
    return cell


def _row_for(item: Item, number: int) -> "Element":
    title = numbered(item, number)
    row = copy_of("draft-row")
    row.dataset.code = item.code
    buttons = each(row, "button")
    describe(buttons[0], item, title)
    for button, phrase in zip(buttons, (say.TRY, say.MOVE_UP, say.MOVE_DOWN, say.TAKE_OUT)):
        name_button(button, phrase(title=title))
    return row
