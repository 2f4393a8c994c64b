"""The player's rating over time, and their themes."""

import js

from game.app.facts import Fact
from game.app.intents import Study
from game.app.scenes.scene import Scene
from game.app.sheets.training import TrainingSheet
from game.app.training.intents import Train
from game.browser.dom import Panel, Slot, append, by_id, document, each, on_click, to_js
from game.browser.panels.mounting import mount
from game.content.themes import THEMES, Theme
from game.text.message import sentences
from game.text.sheets import SOLVED_OF
from game.text.training import RATING_WENT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Event, Send

LEFT, WIDTH, BOTTOM, HEIGHT = 38, 258, 82, 74  # of the plot, in the chart's own units


class Progress(Panel):
    def __init__(self, send: "Send") -> None:
        mount(__file__)
        self._send = send
        self._chart = Slot("rating-chart")
        self._weakest: Theme
        on_click("train-on", lambda: send(Train()))
        on_click("weakest-train", lambda: send(Train(self._weakest.name)))
        on_click("weakest-lesson", lambda: send(Study(self._weakest.lesson)))
        by_id("themes").addEventListener("click", self._pick)

    def show(self, scene: Scene, facts: list[Fact]) -> None:
        sheet = scene.sheet
        if not isinstance(sheet, TrainingSheet) or not self._chart.changes("sheet", sheet):
            return
        by_id("rating").firstChild.textContent = str(sheet.points[-1])
        by_id("weakest").textContent = sentences(sheet.text)
        by_id("weakest-ways").hidden = not sheet.weakest
        self._weakest = sheet.weakest or THEMES[0]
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
        chart, low, high = self._chart.element, min(points) // 50 * 50, max(points) // 50 * 50 + 50
        across, up = WIDTH / (len(points) - 1), HEIGHT / (high - low)
        places = [
            f"{LEFT + across * at},{BOTTOM - up * (value - low)}" for at, value in enumerate(points)
        ]
        chart.querySelector("polyline").setAttribute("points", " ".join(places))
        summary = RATING_WENT(first=points[0], last=points[-1])
        chart.firstElementChild.setAttribute("aria-label", str(summary))
        for label, value in zip(each(chart, "text"), (high, low)):
            label.textContent = str(value)
        style = to_js({"dateStyle": "medium"})
        dates = js.Intl.DateTimeFormat.new(document.documentElement.lang, style)
        for label, time in zip(each(chart, "time"), times):
            label.textContent = dates.format(float(time))

    def _pick(self, event: "Event") -> None:
        if button := event.target.closest("button"):
            self._send(Train(button.value))
