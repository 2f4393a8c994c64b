"""The calendar of daily puzzles."""

from game.app.intents import Intent, Open
from game.app.learn.routes import CALENDAR, calendar_route
from game.app.routing.route import Route
from game.app.screens.sheet import Sheet
from game.app.storage.attempts import Attempts
from game.app.storage.progress import Progress
from game.app.storage.streak import Streak
from game.content.daily import FIRST_DAY, daily, part_for
from game.content.days import month_of, read_day

SOLVED, HELPED, OPEN, SHUT = "solved", "helped", "open", "shut"  # A day is one of these.


class CalendarSheet(Sheet):
    """One month. `earlier` and `later` are the routes to its neighbours that have puzzles."""

    def __init__(
        self, route: Route, today: int, attempts: Attempts, streak: Streak, progress: Progress
    ) -> None:
        super().__init__(CALENDAR)
        self.today = today
        self._attempts = attempts
        self._streak = streak
        self._progress = progress
        day = read_day(route.get("month") + "-1") or today
        self.month = month_of(min(today, max(FIRST_DAY, day)))
        self.earlier = calendar_route(self.month[0] - 1) if self.month[0] > FIRST_DAY else None
        self.later = calendar_route(self.month[-1] + 1) if self.month[-1] < today else None
        self.refreshed()

    def route(self) -> Route:
        return calendar_route(self.month[0])

    def buttons(self) -> dict[str, Intent]:
        routes = {"month-back": self.earlier, "month-on": self.later}
        return {button: Open(route) for button, route in routes.items() if route}

    def refreshed(self) -> Sheet:
        done = set() if part_for(self.month[0]) else self._progress.done()
        self.states = [self._state_of(day, done) for day in self.month]
        return self

    def _state_of(self, day: int, done: set[str]) -> str:
        if not FIRST_DAY <= day <= self.today:
            return SHUT
        attempt = self._attempts.find(str(day))
        if attempt.is_solved:
            return HELPED if attempt.hints else SOLVED
        # Format 1 stored no attempts, only the streak and the puzzles that were done.
        was_done = not part_for(day) and daily(day).key in done
        return SOLVED if was_done or self._streak.has(day) else OPEN
