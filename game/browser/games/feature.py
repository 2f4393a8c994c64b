"""My games, and its file."""

from game.app.events import Event, FileReady
from game.app.games import intents as does
from game.app.games.entry import Entry
from game.app.games.sheet import GamesSheet
from game.app.intents import SaveFile, Undo
from game.app.screens.scene import Scene
from game.app.storage.backup import FORMAT, MOST_BYTES
from game.browser.board.picture import picture
from game.browser.dom import Panel, Slot, append, by_id, document, focus, guards, on_click
from game.browser.forms import date_writer, on_enter
from game.browser.mounting import PageParts
from game.content.days import written_day

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import DomEvent, Element, Send

SCREENS_AHEAD = 12  # Entries are added, a few at a time, until so much of the list lies below.


def panels(page: PageParts) -> list[Panel]:
    return [_List(page.send), _File(page.send)]


class _List(Panel):
    def __init__(self, send: "Send") -> None:
        self._send = send
        self._list = Slot("games-list")
        self._filter = Slot("games-opponent")
        self._undo = Slot("games-undo")
        self._warning = Slot("games-warning")
        self._write_date = date_writer(dateStyle="medium")
        self._sheet: GamesSheet | None = None
        self._items: list[tuple[Entry, Element]] = []
        self._form = _copy_of("games-form")
        self._renamed = ""
        self._list.element.addEventListener("click", self._clicked)
        self._list.element.parentNode.addEventListener("scroll", lambda _: self._ask_for_more())
        self._filter.on_input(lambda opponent: send(does.FilterGames(opponent)))
        on_enter(self._form, self._save_title)
        on_click("games-undo", lambda: send(Undo()))

    def show(self, scene: Scene, events: list[Event]) -> None:
        sheet = scene.sheet if isinstance(scene.sheet, GamesSheet) else None
        self._sheet = sheet
        if self._list.changes("sheet", sheet):
            self._items = []
            self._list.element.replaceChildren()
        if not sheet:
            return
        had_focus = document.activeElement
        self._show_entries(sheet.entries)
        self._list.flag("data-more", sheet.has_more())
        by_id("games-none").hidden = not sheet.is_empty()
        by_id("games-filter").hidden = sheet.is_empty()
        self._warning.reveal(sheet.warning() is not None)
        self._undo.reveal(sheet.can_undo())
        self._show_form(sheet)
        if not had_focus.getClientRects().length and document.activeElement.tagName == "BODY":
            focus(self._undo.element if sheet.can_undo() else by_id("games-save"))
        guards.afterPaint(self._complete)

    def _show_entries(self, entries: list[Entry]) -> None:
        """Those that stay are left alone, so that none loses the focus."""
        for entry, item in self._items:
            if entry not in entries:
                item.remove()
        holder = self._list.element
        known = dict(self._items)
        self._items = [(entry, known.get(entry) or self._item(entry)) for entry in entries]
        for place, (entry, item) in enumerate(self._items):
            if entry not in known:
                holder.insertBefore(item, holder.children.item(place))

    def _item(self, entry: Entry) -> "Element":
        item = _copy_of("games-entry")
        item.setAttribute("data-game", entry.id)
        item.toggleAttribute("data-yours", entry.is_your_move)
        item.querySelector("b").textContent = str(entry.title)
        item.querySelector("span").textContent = " · ".join([str(each) for each in entry.details])
        if not entry.can_review:
            item.querySelector("[value=review]").remove()
        if entry.position:
            item.insertAdjacentHTML("afterbegin", picture(entry.position))
            item.querySelector("time").textContent = self._write_date(entry.changed_at)
        return item

    def _complete(self) -> None:
        """Does what can wait until the first entries are on show."""
        sheet = self._sheet
        if sheet and self._filter.changes("opponents", sheet.opponents()):
            self._filter.element.replaceChildren()
            for value, label in sheet.opponents():
                append(self._filter.element, "option", label, value=value)
            self._filter.element.value = sheet.opponent
        self._ask_for_more()

    def _show_form(self, sheet: GamesSheet) -> None:
        """Puts the title's field in the entry that is being renamed, if any is."""
        earlier = self._renamed
        self._renamed = sheet.renamed
        is_new = sheet.renamed != earlier
        if is_new:
            self._form.remove()
        field = self._form.firstElementChild
        for entry, item in self._items:
            if entry.id == sheet.renamed and not self._form.isConnected:
                item.append(self._form)
                field.value = entry.own_title if is_new else field.value
                field.placeholder = str(entry.title)
                field.focus()
            elif entry.id == earlier and not sheet.renamed:
                focus(item.querySelector("[value=rename]"))

    def _ask_for_more(self) -> None:
        holder = self._list.element.parentNode
        is_near = holder.scrollHeight - holder.scrollTop < SCREENS_AHEAD * holder.clientHeight
        if self._sheet and self._sheet.has_more() and is_near:
            self._send(does.ListMore())

    def _save_title(self) -> None:
        self._send(does.SaveTitle(self._form.firstElementChild.value))

    def _clicked(self, event: "DomEvent") -> None:
        """The second half of a double click would delete the entry that has moved up."""
        item = event.target.closest("[data-game]")
        button = event.target.closest("button")
        if not item or event.detail > 1 or (not button and self._form.contains(event.target)):
            return
        identity = item.dataset.game
        action = button.value if button else "open"
        if action == "save":
            self._save_title()
        elif action == "cancel":
            self._send(does.EditTitle())
        elif action == "rename":
            self._send(does.EditTitle(identity))
        elif action == "delete":
            self._send(does.DeleteEntry(identity))
        else:
            self._send(does.OpenEntry(identity, is_review=action == "review"))


class _File(Panel):
    def __init__(self, send: "Send") -> None:
        self._send = send
        self._chooser = by_id("games-file")
        self._chooser.addEventListener("change", self._load)
        on_click("games-save", lambda: send(SaveFile()))
        on_click("games-load", lambda: self._chooser.click())

    def show(self, scene: Scene, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, FileReady):
                guards.download(f"{FORMAT}-{written_day(int(guards.today()))}.json", event.text)

    def _load(self, _: "DomEvent") -> None:
        file = self._chooser.files.item(0)
        if file:
            guards.readFile(file, MOST_BYTES, lambda *read: self._send(does.LoadFile(*read)))
            self._chooser.value = ""  # Otherwise the same file could not be chosen again.


def _copy_of(template: str) -> "Element":
    return document.importNode(by_id(template).content.firstElementChild, True)
