"""Games as links: sharing one, pasting one, and opening the one in the address."""

import js

from game.ai.levels import LEVELS
from game.app.address import is_record
from game.app.settings import FRIEND
from game.browser.coach import mount
from game.browser.dom import by_id, focus, guards, on_click
from game.browser.notices import close_dialogs, open_dialog, warn
from game.rules.notation import write_record
from game.rules.record import RecordError, read_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.page import Page


class Links:
    def __init__(self, page: "Page") -> None:
        mount(__file__)
        self._game = page.table.game
        self._settings = page.table.settings
        self._is_settled = not is_record(js.location.hash[1:])  # no link is being opened
        link = by_id("share-link")
        link.addEventListener("focus", lambda _: link.select())
        by_id("share-send").hidden = not guards.canShare
        on_click("share-send", lambda: guards.share(link.value))
        on_click("share-copy", lambda: guards.copy(link.value, self._copied))
        on_click("paste-open", self._open_pasted)
        self._game.listeners.append(self._hear)

    def share(self) -> None:
        """The link names the opponent, or a friend's own setting might let the computer in."""
        opponent = self._game.seating.opponent
        address = js.location.origin + js.location.pathname
        query = "?opponent=" + (opponent if opponent in LEVELS else FRIEND)
        by_id("share-link").value = address + query + "#" + write_record(self._game.position)
        by_id("share-note").textContent = ""
        open_dialog("share")

    def paste(self) -> None:
        open_dialog("paste")
        focus(by_id("paste-text"))

    def open_link(self, fragment: str, other_problems: str) -> None:
        self._is_settled = False
        self._open(fragment, (other_problems + " This link could not be opened. ").lstrip())
        self._is_settled = True

    def _open_pasted(self) -> None:
        if self._open(by_id("paste-text").value, ""):
            by_id("paste-text").value = ""
            warn("")

    def _open(self, text: str, preface: str) -> bool:
        try:
            position = read_record(text)
        except RecordError as error:
            warn(preface + str(error))
            return False
        close_dialogs()
        self._game.open(position)
        return True

    def _hear(self, event: str) -> None:
        """A reload must not bring the link's game back over a new one, or over a kept one."""
        moved_on = event == "start" or (event == "move" and self._settings.is_on("keep"))
        if moved_on and self._is_settled and is_record(js.location.hash[1:]):
            guards.dropFragment()

    def _copied(self, worked: bool) -> None:
        by_id("share-note").textContent = "Copied." if worked else "Select the link and copy it."
        if not worked:
            focus(by_id("share-link"))


def create(page: "Page") -> Links:
    return Links(page)
