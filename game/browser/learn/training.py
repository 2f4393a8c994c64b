"""The player's rating over time, and their themes."""

from game.app.events import Event
from game.app.intents import Open
from game.app.learn.routes import train_route
from game.app.learn.training import TrainingSheet
from game.app.screens.scene import Scene
from game.browser.dom import Panel, Slot, append, by_id, each
from game.browser.forms import date_writer
from game.content.themes import THEMES
from game.text.learn import RATING_WENT, SOLVED_OF

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import DomEvent, Send

LEFT, WIDTH, BOTTOM, HEIGHT = 38, 258, 82, 74  # The plot has this place in the chart's own units.
AXIS_STEP = 50


class Training(Panel):
    def __init__(self, send: "Send") -> None:
        self._send = send
        self._chart = Slot("rating-chart")
        by_id("themes").addEventListener("click", self._pick)

    def show(self, scene: Scene, events: list[Event]) -> None:
        sheet = scene.sheet
        if not isinstance(sheet, TrainingSheet) or not self._chart.changes("sheet", sheet):
            return
        by_id("rating").firstChild.textContent = str(sheet.points[-1])
        by_id("weakest-ways").hidden = not sheet.weakest
        self._chart.reveal(bool(sheet.times))
        if sheet.times:
            self._plot(sheet.points, sheet.times)
        themes = by_id("themes")
        themes.replaceChildren()
        for theme in THEMES:
            won, total = sheet.scores[theme.name]
            button = append(themes, "button", f"{theme.title()} ", value=theme.name)
            append(button, "small", SOLVED_OF(solved=won, total=total) if total else "")

    def _plot(self, points: list[int], times: list[int]) -> None:
        chart = self._chart.element
        low = min(points) // AXIS_STEP * AXIS_STEP
        high = max(points) // AXIS_STEP * AXIS_STEP + AXIS_STEP
        across = WIDTH / (len(points) - 1)
        up = HEIGHT / (high - low)
        places = [
            f"{LEFT + across * step},{BOTTOM - up * (value - low)}"
            for step, value in enumerate(points)
        ]
        chart.querySelector("polyline").setAttribute("points", " ".join(places))
        summary = RATING_WENT(first=points[0], last=points[-1])
        chart.firstElementChild.setAttribute("aria-label", str(summary))
        for label, value in zip(each(chart, "text"), (high, low)):
            label.textContent = str(value)
        write_date = date_writer(dateStyle="medium")
        for label, time in zip(each(chart, "time"), times):
            label.textContent = write_date(time)

    def _pick(self, event: "DomEvent") -> None:
        if button := event.target.closest("button"):
            self._send(Open(train_route(button.value)))
