"""The sheets that invite a friend, and that ask for the player's name."""

from game.app.events import Event
from game.app.friends.invitation import FriendSheet, Invite, NameSheet, Sign
from game.app.screens.scene import Scene
from game.browser.dom import Panel, Slot, by_id, focus, on_click
from game.browser.forms import on_enter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Send


class Invitation(Panel):
    def __init__(self, send: "Send") -> None:
        self._send = send
        self._dialog = Slot("friend")
        on_click("friend-begin", self._invite)
        on_enter(self._dialog.element, self._invite)
        on_click("sign-save", self._sign)
        on_enter(by_id("sign"), self._sign)

    def show(self, scene: Scene, events: list[Event]) -> None:
        sheet = scene.sheet
        if not self._dialog.changes("sheet", sheet):
            return
        if isinstance(sheet, FriendSheet):
            by_id("friend-name").value = sheet.name
            self._dialog.element.querySelector(f'[value="{sheet.size}"]').checked = True
            if not sheet.can_send_links:
                by_id("friend-here").checked = True
        elif isinstance(sheet, NameSheet):
            by_id("sign-name").value = sheet.name
            focus(by_id("sign-name"))

    def _invite(self) -> None:
        name = by_id("friend-name").value
        size = self._dialog.element.querySelector("[name=friend-size]:checked").value
        self._send(Invite(name, size, by_id("friend-link").checked, by_id("friend-quick").checked))

    def _sign(self) -> None:
        self._send(Sign(by_id("sign-name").value))
