"""My games, and its file."""

import js

from game.app.facts import Fact, Filed
from game.app.intents import MORE, SAVE_FILE, UNDO, Filter, LoadFile, Pick, Rename
from game.app.saving.backup import FORMAT, MOST_BYTES
from game.app.scenes.scene import Scene
from game.app.sheets.my_games import Entry, GamesSheet
from game.browser.board.picture import picture
from game.browser.dom import (
    Panel,
    Slot,
    append,
    by_id,
    document,
    focus,
    guards,
    on_click,
    to_js,
)
from game.browser.panels.forms import on_enter
from game.browser.panels.mounting import mount
from game.content.days import written_day

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Element, Event, Send

SCREENS_AHEAD = 12  # entries are added, a few at a time, until so much lies below


def _copy_of(template: str) -> "Element":
    return document.importNode(by_id(template).content.firstElementChild, True)


class Games(Panel):
    def __init__(self, send: "Send") -> None:
        mount(__file__)
        self._send = send
        self._list, self._opponent = Slot("games-list"), Slot("games-opponent")
        self._news, self._undo = Slot("games-news"), Slot("games-undo")
        self._warning, self._file = Slot("games-warning"), by_id("games-file")
        self._dates = js.Intl.DateTimeFormat.new(
            document.documentElement.lang, to_js({"dateStyle": "medium"})
        )
        self._sheet: GamesSheet | None = None
        self._items: list[tuple[Entry, Element]] = []
        self._form, self._renamed = _copy_of("games-form"), ""
        self._list.element.addEventListener("click", self._clicked)
        self._list.element.parentNode.addEventListener("scroll", lambda _: self._fill())
        self._opponent.element.addEventListener("change", lambda e: send(Filter(e.target.value)))
        self._file.addEventListener("change", lambda _: self._load())
        on_enter(self._form, lambda: send(Rename(self._form.firstElementChild.value)))
        on_click("games-save", lambda: send(SAVE_FILE))
        on_click("games-load", lambda: self._file.click())
        on_click("games-undo", lambda: send(UNDO))

    def show(self, scene: Scene, facts: list[Fact]) -> None:
        for fact in facts:
            if isinstance(fact, Filed):
                guards.download(f"{FORMAT}-{written_day(int(guards.today()))}.json", fact.text)
        sheet = self._sheet = scene.sheet if isinstance(scene.sheet, GamesSheet) else None
        if self._list.changes("sheet", sheet):
            self._items = []
            self._list.element.replaceChildren()
        if not sheet:
            return
        had_focus = document.activeElement
        self._show_entries(sheet.entries)
        self._list.flag("data-more", sheet.has_more())
        by_id("games-none").hidden = has_any = bool(sheet.entries) or sheet.has_more()
        by_id("games-filter").hidden = not (has_any or sheet.opponent)
        self._warning.text(sheet.warning())
        self._warning.reveal(sheet.warning() is not None)
        self._news.text(sheet.news)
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
        known, holder = dict(self._items), self._list.element
        self._items = [(entry, known.get(entry) or self._item(entry)) for entry in entries]
        for at, (entry, item) in enumerate(self._items):
            if entry not in known:
                holder.insertBefore(item, holder.children.item(at))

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
            item.querySelector("time").textContent = self._dates.format(float(entry.changed))
        return item

    def _complete(self) -> None:
        """What can wait until the first entries are on show."""
        sheet = self._sheet
        if sheet and self._opponent.changes("opponents", sheet.opponents()):
            self._opponent.element.replaceChildren()
            for value, label in sheet.opponents():
                append(self._opponent.element, "option", label, value=value)
            self._opponent.element.value = sheet.opponent
        self._fill()

    def _show_form(self, sheet: GamesSheet) -> None:
        if sheet.renamed == self._renamed:
            return
        earlier, field = self._renamed, self._form.firstElementChild
        self._form.remove()
        self._renamed = sheet.renamed
        for entry, item in self._items:
            if entry.id == sheet.renamed:
                item.append(self._form)
                field.value, field.placeholder = entry.own_title, str(entry.title)
                field.focus()
            elif entry.id == earlier and not sheet.renamed:
                focus(item.querySelector("[value=rename]"))

    def _fill(self) -> None:
        holder = self._list.element.parentNode
        is_near = holder.scrollHeight - holder.scrollTop < SCREENS_AHEAD * holder.clientHeight
        if self._sheet and self._sheet.has_more() and is_near:
            self._send(MORE)

    def _clicked(self, event: "Event") -> None:
        """The second half of a double click would delete the entry that has moved up."""
        button, item = event.target.closest("button"), event.target.closest("[data-game]")
        if not item or event.detail > 1 or event.target.tagName == "INPUT":
            return
        action = button.value if button else Pick.OPEN
        if action in ("save", "cancel"):
            self._send(Rename(self._form.firstElementChild.value if action == "save" else None))
        elif button or not self._form.contains(event.target):
            self._send(Pick(action, item.dataset.game))

    def _load(self) -> None:
        file = self._file.files.item(0)
        if not file:
            return
        guards.readFile(file, MOST_BYTES, lambda text, fits: self._send(LoadFile(text, fits)))
        self._file.value = ""  # so that the same file can be chosen again
