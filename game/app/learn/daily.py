"""A day's puzzle."""

from game.app.coach.exercise import ExerciseScreen
from game.app.coach.exercise_panel import ASKING, SOLVED, ExercisePanel
from game.app.intents import Open, ShareResult
from game.app.learn.days import Days
from game.app.learn.routes import day_route, month_route, train_route
from game.app.routing.route import DAILY, Route
from game.app.screens.scene import Scene
from game.app.screens.screen import Report, Services
from game.app.storage.attempts import SOLVE
from game.app.storage.progress import Progress
from game.content.daily import FIRST_DAY, daily
from game.content.days import read_day
from game.text import exercises, problems
from game.text import learn as say
from game.text.message import Message, Refusal, shortened
from game.text.play import STREAK

MOST_MARKS = 9  # A shared result shows no more misses, or hints, than these.


def day_in(route: Route, days: Days) -> int:
    """The day that a route names, or else today. Raises Refusal.

    A tab that was at work on yesterday's when midnight came goes on with that.
    """
    today = days.today()
    text = route.get("day")
    if not text:
        is_at_work = route.state.get("day") == str(today - 1) and _is_at_work(days, today - 1)
        return today - 1 if is_at_work else today
    day = read_day(text)
    if day is None:
        raise Refusal(problems.BAD_DAY(name="day", text=shortened(text)))
    if day > today + 1:  # Somewhere it is tomorrow already.
        raise Refusal(say.NOT_YET(day=days.date(day)))
    return day


def _is_at_work(days: Days, day: int) -> bool:
    return days.is_in_time(day) and not days.attempt(day).is_solved


class DailyScreen(ExerciseScreen):
    def __init__(self, services: Services, route: Route, days: Days, progress: Progress) -> None:
        self._day = day_in(route, days)
        self._days = days
        self._progress = progress
        self._is_todays = self._day == days.today()  # If so, it gives way to the next day's.
        super().__init__(services, daily(self._day), route.state)

    def address(self) -> Route:
        route = Route(DAILY) if self._is_todays else day_route(self._day)
        return route.with_state(day=str(self._day))

    def link(self) -> Route:
        return day_route(self._day)

    def follow(self) -> bool:
        if not self._is_todays or self._day == self._days.today():
            return True
        if not _is_at_work(self._days, self._day):
            return False
        self._is_todays = False
        return True

    def record(self, line: int) -> None:
        self._days.begin(self._day)
        super().record(line)

    def store_step(self, step: str) -> None:
        self._days.begin(self._day)
        self._days.record(self._day, step)
        if step == SOLVE:
            self._progress.mark_done(self.exercise.key)

    def describe(self, scene: Scene, panel: ExercisePanel) -> None:
        days = self._days
        attempt = days.attempt(self._day)
        if self._day != days.today():
            panel.title = exercises.DAY_S_PUZZLE(day=days.date(self._day))
        panel.onward = Open(train_route() if days.is_in_time(self._day) else month_route(self._day))
        if attempt.is_solved and panel.state in (ASKING, SOLVED):
            scene.actions[ShareResult()] = True
        if attempt.is_solved and panel.state == ASKING:
            panel.notes = [say.SOLVED_BEFORE()]
        elif panel.state == SOLVED:
            panel.notes = self._streak_in_words()

    def report(self) -> Report | None:
        """It tells how the day went and links to its puzzle, and gives nothing away."""
        attempt = self._days.attempt(self._day)
        if not attempt.is_solved:
            return None
        misses = "🟥" * min(MOST_MARKS, attempt.misses)
        hints = "💡" * min(MOST_MARKS, attempt.hints)
        phrase = say.SOLVED_HELPED if attempt.hints else say.SOLVED_ON
        rows = [
            say.DAILY_NUMBER(number=self._day - FIRST_DAY + 1),
            phrase(marks=misses + hints + "🟩", count=attempt.misses + 1),
        ]
        if self._days.is_in_streak(self._day):
            rows.append(say.IN_A_ROW(count=self._days.streak()))
        return Report(say.SHARE_RESULT(), rows, day_route(self._day))

    def _streak_in_words(self) -> list[Message]:
        days = self._days
        if days.is_in_streak(self._day):
            return [STREAK(count=days.streak())]
        is_spoiled = days.is_in_time(self._day) and days.attempt(self._day).hints
        return [say.NO_STREAK()] if is_spoiled else []
