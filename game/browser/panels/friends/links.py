"""The dialogs that share a game, and that open a pasted one."""

import js

from game.app.facts import Fact, Started
from game.app.intents import SAVE_FILE, Paste
from game.app.scenes.scene import Scene
from game.app.sheets.share import PasteSheet, ShareSheet
from game.browser.board.snapshot import save_picture
from game.browser.dom import Panel, Slot, append, by_id, document, focus, guards, on_click
from game.browser.panels.mounting import mount
from game.text import sheets as say
from game.text.problems import NOT_LOADED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Event, Send

MOST_ROWS = 12
QUIET_ZONE = 4  # modules of white around a QR code, as its standard asks


def _address_for_anyone() -> str:
    """The site's lasting one, if it was built with that. Never one language's page."""
    folder, slash, page = str(js.location.origin + js.location.pathname).rpartition("/")
    is_translated = page.partition(".")[0] in guards.languages.split()
    home = str(document.documentElement.dataset.home)
    return home or folder + slash + ("index.html" if is_translated else page)


class Links(Panel):
    def __init__(self, send: "Send") -> None:
        mount(__file__)
        self._send = send
        self._text, self._pasted = by_id("share-link"), by_id("paste-text")
        self._note, self._code = Slot("share-note"), by_id("share-code")
        self._link = self._record = ""
        self._scene: Scene
        self._text.addEventListener("focus", lambda _: self._text.select())
        by_id("share-send").hidden = not guards.canShare
        on_click("share-send", lambda: guards.share(self._text.value))
        on_click("share-copy", lambda: guards.copy(self._text.value, self._copied))
        on_click("share-scan", self._make_code)
        on_click("share-file", lambda: send(SAVE_FILE))
        on_click("share-record", self._copy_record)
        on_click("share-picture", lambda: save_picture(self._scene, "dots-and-boxes.png"))
        on_click("paste-open", lambda: send(Paste(self._pasted.value)))
        by_id("paste-sizes").addEventListener("click", self._sized)

    def show(self, scene: Scene, facts: list[Fact]) -> None:
        sheet, self._scene = scene.sheet, scene
        if sheet and self._note.changes("sheet", sheet):
            if isinstance(sheet, ShareSheet):
                self._share(sheet)
            elif isinstance(sheet, PasteSheet):
                self._ask(sheet)
        if any(isinstance(fact, Started) for fact in facts):
            self._pasted.value = ""

    def _share(self, sheet: ShareSheet) -> None:
        self._link = _address_for_anyone() + sheet.link
        self._text.value = "\n".join([str(row) for row in sheet.preface] + [self._link])
        by_id("share-label").textContent = str(sheet.label)
        by_id("share-copy").textContent = str(say.COPY() if sheet.preface else say.COPY_LINK())
        self._note.text("")
        self._record, is_long = sheet.record, bool(sheet.file_of)
        self._text.hidden = by_id("share-ways").hidden = is_long
        by_id("share-file").hidden, by_id("share-forum").hidden = not is_long, not sheet.record
        self._code.hidden, by_id("share-scan").hidden = True, sheet.is_invitation
        by_id("share").toggleAttribute("data-for-class", sheet.is_for_class)
        self._text.rows = min(MOST_ROWS, 4 + len(sheet.preface))
        if sheet.is_invitation:
            self._make_code()
        if sheet.is_sent:
            by_id("share-send" if guards.canShare else "share-copy").click()

    def _copy_record(self) -> None:
        """Where there is no clipboard, it takes the link's place, to be copied by hand."""

        def done(worked: bool) -> None:
            if not worked:
                self._text.value, self._text.hidden = self._record, False
            self._copied(worked)

        guards.copy(self._record, done)

    def _make_code(self) -> None:
        link = self._link
        guards.makeQr(link, lambda rows: self._show_code(link, rows.split()))

    def _show_code(self, link: str, rows: list[str]) -> None:
        if link != self._link:
            return
        self._code.hidden = not rows
        if not rows:
            self._note.text(NOT_LOADED())
            by_id("share-scan").hidden = False
        dark = [(x, y) for y, row in enumerate(rows) for x, bit in enumerate(row) if bit == "1"]
        side, picture = len(rows) + 2 * QUIET_ZONE, self._code.firstElementChild
        picture.setAttribute("viewBox", f"{-QUIET_ZONE} {-QUIET_ZONE} {side} {side}")
        picture.firstElementChild.setAttribute("d", "".join([f"M{x} {y}h1v1h-1" for x, y in dark]))

    def _ask(self, sheet: PasteSheet) -> None:
        sizes = by_id("paste-sizes")
        sizes.replaceChildren()
        for rows, cols in sheet.sizes:
            append(sizes, "button", say.SIZE(rows=rows, cols=cols), value=f"{rows}x{cols}")
        sizes.parentNode.hidden = not sheet.sizes
        focus(sizes.firstChild if sheet.sizes else self._pasted)  # a frame may not use `autofocus`

    def _sized(self, event: "Event") -> None:
        if event.target.tagName == "BUTTON":
            self._send(Paste(self._pasted.value, event.target.value))

    def _copied(self, worked: bool) -> None:
        self._note.text(say.COPIED() if worked else say.COPY_IT())
        if not worked:
            focus(self._text)
