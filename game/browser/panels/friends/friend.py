"""The small sheets of a game between people: inviting, giving a name, and resigning."""

from game.app.facts import Fact
from game.app.intents import GIVE_UP, Invite, Sign
from game.app.scenes.scene import Scene
from game.app.sheets.friend import FriendSheet, NameSheet, ResignSheet
from game.browser.dom import Panel, Slot, by_id, focus, on_click
from game.browser.panels.forms import on_enter
from game.browser.panels.mounting import mount

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Send


class Friend(Panel):
    def __init__(self, send: "Send") -> None:
        mount(__file__)
        self._send = send
        self._dialog = Slot("friend")
        on_click("friend-begin", self._invite)
        on_enter(self._dialog.element, self._invite)
        on_click("sign-save", self._sign)
        on_enter(by_id("sign"), self._sign)
        on_click("resign-now", self._resign)

    def show(self, scene: Scene, facts: list[Fact]) -> None:
        sheet = scene.sheet
        if not self._dialog.changes("sheet", sheet):
            return
        if isinstance(sheet, FriendSheet):
            by_id("friend-name").value = sheet.name
            by_id("friend-here").checked |= sheet.is_only_here
            self._dialog.element.querySelector(f'[value="{sheet.size}"]').checked = True
        elif isinstance(sheet, NameSheet):
            by_id("sign-name").value = sheet.name
            focus(by_id("sign-name"))
        elif isinstance(sheet, ResignSheet):
            by_id("resign-question").textContent = str(sheet.question)

    def _invite(self) -> None:
        size = self._dialog.element.querySelector("[name=friend-size]:checked").value
        is_by_link, is_quick = by_id("friend-link").checked, by_id("friend-quick").checked
        self._send(Invite(by_id("friend-name").value, size, is_by_link, is_quick))

    def _sign(self) -> None:
        self._send(Sign(by_id("sign-name").value))

    def _resign(self) -> None:
        self._send(GIVE_UP)
        focus(by_id("review" if by_id("send").hidden else "send"))
