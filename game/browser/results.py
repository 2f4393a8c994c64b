"""The table of wins, losses and draws, and the way to reset it."""

from game.ai.levels import LEVELS
from game.app.progress import OUTCOMES
from game.app.settings import CHOICES
from game.browser.coach import mount
from game.browser.dom import append, by_id
from game.browser.notices import open_dialog
from game.words import capitalised, counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Event
    from game.browser.page import Page


class Results:
    def __init__(self, page: "Page") -> None:
        mount(__file__)
        self._progress = page.table.progress
        self._asked = False
        by_id("results-reset").addEventListener("click", self._reset)

    def open(self) -> None:
        self._asked = False
        self._show()
        open_dialog("results")

    def _reset(self, event: "Event") -> None:
        """It takes two separate presses, since it cannot be undone."""
        if event.detail > 1:
            return
        if self._asked:
            self._progress.reset()
        self._asked = not self._asked
        self._show()

    def _show(self) -> None:
        results, rows = self._progress.results(), by_id("results-rows")
        rows.replaceChildren()
        for level in LEVELS:
            for size in CHOICES["size"]:
                counts = [results.get(f"{level} {size} {outcome}", 0) for outcome in OUTCOMES]
                if any(counts):
                    row = append(rows, "tr")
                    append(row, "th", f"{capitalised(level)} {size}×{size}", scope="row")
                    for count in counts:
                        append(row, "td", str(count))
        by_id("results-table").hidden = not rows.childElementCount
        by_id("results-none").hidden = rows.childElementCount > 0
        kinds = [name.split(":")[0] for name in self._progress.done()]
        done = [counted(kinds.count(kind), kind) for kind in ("lesson", "puzzle")]
        by_id("results-done").textContent = f"{done[0]} and {done[1]} done."
        label = "Press again to erase it all" if self._asked else "Reset results and progress"
        by_id("results-reset").textContent = label


def create(page: "Page") -> Results:
    return Results(page)
