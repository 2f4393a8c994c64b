"""A month of daily puzzles."""

import js

from game.app.facts import Fact
from game.app.scenes.scene import Scene
from game.app.sheets.training import HELPED, SHUT, SOLVED, CalendarSheet
from game.app.training.intents import OpenDay, TurnMonth
from game.browser.dom import Panel, Slot, append, by_id, document, on_click, to_js
from game.browser.panels.mounting import mount
from game.content.daily import MONDAY
from game.text.training import DAY_HELPED, DAY_SOLVED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.browser.dom import Event, Send

DAY_MS = 86_400_000.0
_LABELS = {SOLVED: DAY_SOLVED, HELPED: DAY_HELPED}


class Calendar(Panel):
    def __init__(self, send: "Send") -> None:
        mount(__file__)
        self._send = send
        self._days, self._back, self._on = Slot("days"), Slot("month-back"), Slot("month-on")
        on_click("month-back", lambda: send(TurnMonth(-1)))
        on_click("month-on", lambda: send(TurnMonth(1)))
        self._days.element.addEventListener("click", self._pick)

    def show(self, scene: Scene, facts: list[Fact]) -> None:
        sheet, grid = scene.sheet, self._days.element
        if not isinstance(sheet, CalendarSheet) or not self._days.changes("sheet", sheet):
            return
        first = sheet.month[0]
        by_id("month-name").textContent = _writer(month="long", year="numeric")(first)
        self._back.aria("disabled", not sheet.has_earlier)
        self._on.aria("disabled", not sheet.has_later)
        grid.replaceChildren()
        weekday, in_full = _writer(weekday="narrow"), _writer(dateStyle="full")
        for day in range(MONDAY, MONDAY + 7):
            append(grid, "time", weekday(day), aria_hidden="true")
        for day, state in zip(sheet.month, sheet.states):
            label = _LABELS[state](day=in_full(day)) if state in _LABELS else in_full(day)
            number = day - first + 1
            button = append(grid, "button", number, value=day, data_day=state, aria_label=label)
            button.disabled, button.style.gridColumn = state == SHUT, str((day - MONDAY) % 7 + 1)
            if day == sheet.today:
                button.setAttribute("aria-current", "date")

    def _pick(self, event: "Event") -> None:
        if event.target.tagName == "BUTTON":
            self._send(OpenDay(int(event.target.value)))


def _writer(**style: str) -> "Callable[[int], str]":
    options = to_js(dict(style, timeZone="UTC", calendar="gregory"))
    dates = js.Intl.DateTimeFormat.new(document.documentElement.lang, options)
    return lambda day: str(dates.format(day * DAY_MS))
