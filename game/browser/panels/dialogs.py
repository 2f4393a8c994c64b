"""Opens the dialog that a scene names, titles the page, and shows its one alert."""

from game.app import intents
from game.app.facts import Fact
from game.app.scenes.scene import Scene
from game.browser.dom import Button, Panel, Slot, by_id, document, focus, listen, on_click
from game.text.message import sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Event, Send

# What a button names in `data-opens`. If it is a dialog, that is its id.
_OPENERS = {
    "menu": intents.MENU,
    "rules": intents.RULES,
    "learn": intents.LEARN,
    "results": intents.RESULTS,
    "share": intents.SHARE,
    "paste": intents.PASTE,
    "setup": intents.SET_UP,
    "games": intents.MY_GAMES,
    "friend": intents.PLAY_A_FRIEND,
    "resign": intents.RESIGN,
    "sign": intents.NAME_YOURSELF,
    "training": intents.TRAINING,
    "calendar": intents.CALENDAR,
    "daily": intents.DAILY,
    "analysis": intents.ANALYSE,
}


class Dialogs(Panel):
    def __init__(self, send: "Send") -> None:
        self._send = send
        self._open, self._notice = "", Slot("notice")
        self._alert, self._retry = Slot("alert"), Button("retry", intents.RETRY, send)
        self._file = Button("rescue", intents.SAVE_FILE, send)
        self._name, self._began_outside = document.title, False
        on_click("dismiss", lambda: send(intents.DISMISS))
        listen(document, "pointerdown", self._pressed)
        listen(document, "click", self._clicked)
        for name in ("cancel", "close"):
            listen(document, name, self._closed, capture=True)

    def show(self, scene: Scene, facts: list[Fact]) -> None:
        opener = scene.sheet.opener if scene.sheet else None
        if self._alert.changes("opener", opener):
            self._switch_to("".join([name for name in _OPENERS if _OPENERS[name] is opener]))
        self._alert.text(sentences(scene.alert))
        self._notice.flag("data-raised", bool(scene.alert))
        self._retry.offer(scene)
        self._file.offer(scene)
        if self._alert.changes("title", (self._open, str(scene.title or ""))):
            title = by_id(self._open + "-title").textContent if self._open else scene.title
            document.title = f"{title} · {self._name}" if title else self._name

    def _switch_to(self, name: str) -> None:
        """All outside a modal dialog is hidden from screen readers, so the alert moves in."""
        closing, self._open = self._open, name
        if closing:
            by_id(closing).close()
            by_id("side").prepend(self._notice.element)
        if name:
            # Closing gives the focus back to what had it, and in a new language nothing has.
            if document.activeElement.tagName == "BODY":
                focus(by_id("open-menu"))
            by_id(name).showModal()
            by_id(name).append(self._notice.element)

    def _pressed(self, event: "Event") -> None:
        """A dialog's content fills it, so a press on the dialog itself is one on its backdrop."""
        self._began_outside = event.target.tagName == "DIALOG"

    def _clicked(self, event: "Event") -> None:
        """A drag that selects text, and ends outside its dialog, is a click on the dialog too."""
        target = event.target
        if button := target.closest("[data-opens]"):
            self._send(_OPENERS[button.dataset.opens])
        elif (target.tagName == "DIALOG" and self._began_outside) or target.closest("[data-close]"):
            self._send(intents.CLOSE)

    def _closed(self, event: "Event") -> None:
        """By the browser, as for Escape."""
        dialog = event.target
        if dialog.id == self._open and (event.type == "cancel" or not dialog.open):
            self._send(intents.CLOSE)
