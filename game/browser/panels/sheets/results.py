"""The table of wins, losses and draws, and the way to reset it."""

from game.app.facts import Fact
from game.app.intents import RESET
from game.app.scenes.scene import Scene
from game.app.sheets.progress import ResultsSheet
from game.browser.dom import Panel, Slot, append, by_id
from game.browser.panels.mounting import mount
from game.text import sheets as say
from game.text.message import sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Event, Send

FACE = '<svg class="face" aria-hidden="true"><use href="#face-{}"/></svg>'


class Results(Panel):
    def __init__(self, send: "Send") -> None:
        mount(__file__)
        self._send = send
        self._reset = Slot("results-reset")
        self._reset.element.addEventListener("click", self._pressed)

    def _pressed(self, event: "Event") -> None:
        """The second half of a double click is not the second press that a reset needs."""
        if event.detail < 2:
            self._send(RESET)

    def show(self, scene: Scene, facts: list[Fact]) -> None:
        sheet = scene.sheet
        if not isinstance(sheet, ResultsSheet) or not self._reset.changes("sheet", sheet):
            return
        rows = by_id("results-rows")
        rows.replaceChildren()
        for level, title, counts in sheet.rows:
            row = append(rows, "tr")
            heading = append(row, "th", title, scope="row")
            heading.insertAdjacentHTML("afterbegin", FACE.format(level))
            for count in counts:
                append(row, "td", count)
        by_id("results-table").hidden = not sheet.rows
        by_id("results-none").hidden = bool(sheet.rows)
        by_id("results-done").textContent = sentences(sheet.done)
        self._reset.text(say.REALLY_RESET() if sheet.asks_again else say.RESET())
