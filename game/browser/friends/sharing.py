"""The sheet that shares a link: by copying, by the system's own sheet, or as a QR code."""

from game.app.events import Event, SendRequested
from game.app.friends.sharing import LinkSent, ShareSheet
from game.app.intents import SaveFile
from game.app.screens.scene import Scene
from game.browser.board.picture import picture
from game.browser.dom import Panel, Slot, by_id, guards, on_click, to_js
from game.browser.friends.snapshot import save_picture
from game.browser.links import MOST_IN_CODE, QrCode, site_address
from game.text import friends as say
from game.text.problems import NOT_LOADED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Send

MOST_ROWS = 12


class Sharing(Panel):
    def __init__(self, send: "Send") -> None:
        self._send = send
        self._text = by_id("share-link")
        self._note = Slot("share-note")
        self._code = QrCode("share-code")
        self._link = ""
        self._sheet: ShareSheet
        self._scene: Scene
        self._text.addEventListener("focus", lambda _: self._text.select())
        self._text.addEventListener("copy", lambda _: self._copied_by_hand())
        if guards.canShare:  # Sending is then the one main button, and copying another way.
            by_id("share-copy").className = ""
            by_id("share-ways").prepend(by_id("share-copy"))
        on_click("share-send", self._share)
        on_click("share-copy", self._copy)
        on_click("share-scan", self._offer_code)
        on_click("share-file", lambda: send(SaveFile()))
        on_click("share-record", lambda: self._copy_instead(self._sheet.record))
        on_click("share-text", lambda: self._copy_instead(self._sheet.pgn))
        on_click("share-picture", lambda: save_picture(self._scene, "dots-and-boxes.png"))

    def show(self, scene: Scene, events: list[Event]) -> None:
        self._scene = scene
        if not isinstance(scene.sheet, ShareSheet):
            return
        if self._note.changes("sheet", scene.sheet):
            self._fill(scene.sheet)
        if SendRequested() in events:
            if guards.canShare:
                self._share()
            else:
                self._copy()

    def _fill(self, sheet: ShareSheet) -> None:
        self._link = site_address() + sheet.link
        self._sheet = sheet
        self._text.value = "\n".join([str(row) for row in sheet.preface] + [self._link])
        self._text.rows = min(MOST_ROWS, 4 + len(sheet.preface))
        self._text.hidden = not sheet.link
        self._note.text("")
        self._code.hide()
        by_id("share-picture-holder").innerHTML = picture(sheet.position) if sheet.position else ""
        by_id("share-more").open = False
        by_id("share-send").hidden = not (sheet.link and guards.canShare)
        by_id("share-copy").hidden = not sheet.link
        by_id("share-file").hidden = bool(sheet.link)
        by_id("share-scan").hidden = sheet.shows_code or not sheet.link
        by_id("share-record").hidden = not sheet.record
        by_id("share-text").hidden = not sheet.pgn
        by_id("share-picture").hidden = not sheet.record
        if sheet.shows_code:
            self._make_code()

    def _share(self) -> None:
        """If the browser refuses, the link is copied. If the player cancels, nothing is sent."""
        text = self._text.value
        content = to_js({"url" if text == self._link else "text": text})
        guards.share(content, lambda: self._send(LinkSent()), self._copy)

    def _copy(self) -> None:
        def done(has_worked: bool) -> None:
            self._copied(has_worked)
            if has_worked:
                self._send(LinkSent())

        guards.copy(self._text.value, done)

    def _copied_by_hand(self) -> None:
        if self._link in self._text.value:
            self._send(LinkSent())

    def _copy_instead(self, text: str) -> None:
        """Where there is no clipboard, the text takes the link's place, to be copied by hand."""

        def done(has_worked: bool) -> None:
            if not has_worked:
                self._text.value = text
                self._text.hidden = False
            self._copied(has_worked)

        guards.copy(text, done)

    def _copied(self, has_worked: bool) -> None:
        self._note.text(say.COPIED() if has_worked else say.COPY_IT())
        if not has_worked:
            by_id("share-more").open = True
            self._text.focus()

    def _offer_code(self) -> None:
        self._make_code()
        if len(self._link) <= MOST_IN_CODE:
            self._send(LinkSent())

    def _make_code(self) -> None:
        if len(self._link) > MOST_IN_CODE:
            self._note.text(say.LONG_FOR_CODE())
        else:
            self._code.show(self._link, self._code_made)

    def _code_made(self, is_shown: bool) -> None:
        by_id("share-code").parentNode.scrollTop = 0
        if not is_shown:
            self._note.text(NOT_LOADED())
            by_id("share-scan").hidden = False
