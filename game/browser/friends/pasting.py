"""The sheet that opens a pasted link or record."""

from game.app.events import Event, GameStarted
from game.app.friends.pasting import Paste, PasteSheet
from game.app.screens.scene import Scene
from game.browser.dom import Panel, Slot, append, by_id, focus, on_click
from game.text.friends import SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import DomEvent, Send


class Pasting(Panel):
    def __init__(self, send: "Send") -> None:
        self._send = send
        self._field = by_id("paste-text")
        self._sizes = Slot("paste-sizes")
        on_click("paste-open", lambda: send(Paste(self._field.value)))
        self._sizes.element.addEventListener("click", self._pick_size)

    def show(self, scene: Scene, events: list[Event]) -> None:
        if isinstance(scene.sheet, PasteSheet) and self._sizes.changes("sheet", scene.sheet):
            self._offer(scene.sheet.sizes)
        if any(isinstance(event, GameStarted) for event in events):
            self._field.value = ""

    def _offer(self, sizes: list[tuple[int, int]]) -> None:
        holder = self._sizes.element
        holder.replaceChildren()
        for rows, cols in sizes:
            append(holder, "button", SIZE(rows=rows, cols=cols), value=f"{rows}x{cols}")
        holder.parentNode.hidden = not sizes
        focus(holder.firstChild if sizes else self._field)  # A frame may not use `autofocus`.

    def _pick_size(self, event: "DomEvent") -> None:
        if event.target.tagName == "BUTTON":
            self._send(Paste(self._field.value, event.target.value))
