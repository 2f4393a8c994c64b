"""The entries of My games."""

from game.app.events import Event
from game.app.games import intents as does
from game.app.games.entry import Entry
from game.app.games.page import GamesPage
from game.app.screens.scene import Scene
from game.browser.board.picture import picture
from game.browser.dom import Panel, Slot, by_id, document, focus, guards
from game.browser.forms import copy_of, date_writer, face_markup, on_enter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import DomEvent, Element, Send

# Entries are added, a few at a time, until they fill the screen on show and the next two.
SCREENS_AHEAD = 3


class Entries(Panel):
    def __init__(self, send: "Send") -> None:
        self._send = send
        self._list = Slot("games-list")
        self._undo = Slot("games-undo")
        self._warning = Slot("games-warning")
        self._none = Slot("games-none")
        self._no_match = Slot("games-no-match")
        self._write_date = date_writer(dateStyle="medium")
        self._page: GamesPage | None = None
        self._listed: list[Entry] = []
        # The items are kept, so that Back and a filter are quick.
        self._items: dict[Entry, Element] = {}
        self._form = copy_of("games-form")
        self._renamed = ""
        self._list.element.addEventListener("click", self._clicked)
        by_id("pages").addEventListener("scroll", lambda _: self._ask_for_more())
        on_enter(self._form, self._save_title)

    def show(self, scene: Scene, events: list[Event]) -> None:
        page = scene.page if isinstance(scene.page, GamesPage) else None
        self._page = page
        if not page:
            return
        listing = page.listing
        had_focus = document.activeElement
        self._show_entries(listing.entries)
        self._none.reveal(listing.is_empty())
        self._no_match.reveal(not (listing.is_empty() or listing.entries))
        self._warning.reveal(page.warning() is not None)
        self._undo.reveal(page.can_undo())
        self._show_form(page)
        if page.can_undo() and not had_focus.isConnected:
            focus(self._undo.element)
        guards.afterPaint(self._ask_for_more)

    def _show_entries(self, entries: list[Entry]) -> None:
        """Those that stay are left alone, so that none loses the focus."""
        if entries == self._listed:
            return
        staying = set(entries) & set(self._listed)
        for entry in self._listed:
            if entry not in staying:
                self._items[entry].remove()
        holder = self._list.element
        for place, entry in enumerate(entries):
            if entry not in self._items:
                self._items[entry] = self._item(entry)
            if entry not in staying:
                holder.insertBefore(self._items[entry], holder.children.item(place))
        self._listed = list(entries)

    def _item(self, entry: Entry) -> "Element":
        item = copy_of("games-entry")
        item.setAttribute("data-game", entry.id)
        item.setAttribute("data-mood", entry.mood)
        item.toggleAttribute("data-yours", entry.is_your_move)
        faces = [face_markup(face, player) for player, face in entry.faces]
        item.querySelector(".faces").innerHTML = "".join(faces)
        item.querySelector(".title").textContent = str(entry.title)
        item.querySelector(".badge").textContent = str(entry.state or "")
        item.querySelector(".details").textContent = " · ".join(map(str, entry.details))
        if not entry.can_review:
            item.querySelector("[value=review]").remove()
        if entry.position:
            item.insertAdjacentHTML("afterbegin", picture(entry.position))
            item.querySelector("time").textContent = self._write_date(entry.changed_at)
        return item

    def _show_form(self, page: GamesPage) -> None:
        """Puts the title's field in the entry that is being renamed, if any is."""
        earlier = self._renamed
        self._renamed = page.renamed
        is_new = page.renamed != earlier
        if is_new:
            self._form.remove()
        field = self._form.firstElementChild
        for entry in self._listed:
            item = self._items[entry]
            if entry.id == page.renamed and not self._form.isConnected:
                item.append(self._form)
                field.value = entry.own_title if is_new else field.value
                field.placeholder = str(entry.title)
                field.focus()
            elif entry.id == earlier and not page.renamed:
                focus(item.querySelector("[value=rename]"))

    def _ask_for_more(self) -> None:
        if not (self._page and self._page.listing.has_more()):
            return
        holder = by_id("pages")
        if holder.scrollHeight - holder.scrollTop < SCREENS_AHEAD * holder.clientHeight:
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
