"""A month of daily puzzles."""

from game.app.events import Event
from game.app.intents import Open
from game.app.learn.calendar import Calendar
from game.app.learn.days import HELPED, IN_STREAK, LATE, SHUT
from game.app.learn.progress import ProgressPage
from game.app.learn.routes import day_route
from game.app.screens.scene import Scene
from game.browser.dom import Panel, Slot, append, by_id
from game.browser.forms import date_writer
from game.content.daily import MONDAY
from game.text.learn import DAY_HELPED, DAY_LATE, DAY_SOLVED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.browser.dom import DomEvent, Send

DAY_MS = 86_400_000
_LABELS = {IN_STREAK: DAY_SOLVED, LATE: DAY_LATE, HELPED: DAY_HELPED}


class CalendarCard(Panel):
    def __init__(self, send: "Send") -> None:
        self._send = send
        self._days = Slot("days")
        self._earlier = Slot("month-back")
        self._later = Slot("month-on")
        self._days.element.addEventListener("click", self._pick)

    def show(self, scene: Scene, events: list[Event]) -> None:
        page = scene.page
        if not isinstance(page, ProgressPage):
            return
        calendar = page.calendar
        if self._days.changes("days", (calendar.month, calendar.states, calendar.today)):
            by_id("month-name").textContent = _writer(month="long", year="numeric")(
                calendar.month[0]
            )
            self._earlier.aria("disabled", calendar.earlier is None)
            self._later.aria("disabled", calendar.later is None)
            self._fill(calendar)

    def _fill(self, calendar: Calendar) -> None:
        grid = self._days.element
        grid.replaceChildren()
        weekday = _writer(weekday="narrow")
        for day in range(MONDAY, MONDAY + 7):
            append(grid, "time", weekday(day), aria_hidden="true")
        in_full = _writer(dateStyle="full")
        for number, (day, state) in enumerate(zip(calendar.month, calendar.states), 1):
            label = _LABELS[state](day=in_full(day)) if state in _LABELS else in_full(day)
            button = append(grid, "button", number, value=day, data_day=state, aria_label=label)
            button.disabled = state == SHUT
            button.style.gridColumn = str((day - MONDAY) % 7 + 1)
            if day == calendar.today:
                button.setAttribute("aria-current", "date")

    def _pick(self, event: "DomEvent") -> None:
        if event.target.tagName == "BUTTON":
            self._send(Open(day_route(int(event.target.value))))


def _writer(**style: str) -> "Callable[[int], str]":
    """Writes days, which are the same in every time zone."""
    write = date_writer(timeZone="UTC", calendar="gregory", **style)
    return lambda day: write(day * DAY_MS)
