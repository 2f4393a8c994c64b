"""The buttons of the game on the board, wherever they stand."""

from game.app.events import Event
from game.app.intents import Analyse, Open, SendMove, Share, Update
from game.app.play import intents as does
from game.app.routing.route import FRIEND_SHEET, SIGN, Route
from game.app.screens.scene import Scene
from game.browser.dom import Button, Panel, Slot, by_id, document, each, focus, on_click
from game.browser.mounting import PageParts
from game.browser.play.result import ResultCard
from game.text.play import STREAK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Send


def panels(page: PageParts) -> list[Panel]:
    return [ResultCard(page.send), _Buttons(page.send)]


class _Buttons(Panel):
    def __init__(self, send: "Send") -> None:
        self._send = send
        self._root = Slot(document.documentElement)
        self._friend = Slot("friend-ask")
        self._daily = Slot("open-daily")
        self._streak = Slot("streak")
        self._send_button = Button("send", SendMove(), send)
        self._offers = [
            Button("bring-back", does.BringBack(), send),
            Button("continue", does.ContinueLast(), send),
            Button("resign-ask", does.AskToResign(), send),
            Button("sign-ask", Open(Route(SIGN)), send),
            Button("quick", does.QuickGame(), send),
            Button("hand-over", does.HandOver(), send),
            Button("take-back", does.TakeBack(), send),
            self._send_button,
            Button("update", Update(), send),
        ]
        on_click("new-game", lambda: send(does.NewGame()))
        on_click("to-share", lambda: send(Share()))
        on_click("to-analysis", lambda: send(Analyse()))
        on_click("resign-now", self._resign)

    def show(self, scene: Scene, events: list[Event]) -> None:
        if self._root.changes("actions", scene.actions):
            for button in self._offers:
                button.offer(scene)
            self._friend.reveal(Open(Route(FRIEND_SHEET)) in scene.actions)
        self._send_button.text(scene.send_label)
        self._root.set("data-mode", scene.mode)
        self._root.flag("data-counts", scene.help_would_cost)
        if self._root.changes("locked", scene.is_locked):
            for group in each(document, "fieldset[data-live]"):
                group.disabled = scene.is_locked
        if self._streak.changes("days", scene.streak):
            self._streak.text(scene.streak or None)
            in_words = STREAK(count=scene.streak) if scene.streak else None
            self._daily.set("aria-description", in_words)

    def _resign(self) -> None:
        self._send(does.Resign())
        focus(by_id("review" if by_id("send").hidden else "send"))
