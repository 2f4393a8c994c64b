"""The player's rating and themes, and the calendar of daily puzzles."""

from game.app.intents import CALENDAR, TRAINING, Intent
from game.app.saving.attempts import Attempt
from game.app.scenes.scene import Sheet
from game.app.training.intents import TurnMonth
from game.app.training.trainer import NEWCOMER, Trainer
from game.app.visit import Visit
from game.content.daily import FIRST_DAY, daily, part_for
from game.content.days import month_of
from game.content.themes import THEME_NAMED
from game.text import training as say

MOST_POINTS = 200  # on the chart
SOLVED, HELPED, OPEN, SHUT = "solved", "helped", "open", "shut"  # a day on the calendar


class TrainingSheet(Sheet):
    """`points` are the rating as it went, and `times` those of the first and last try."""

    def __init__(self, visit: Visit, trainer: Trainer) -> None:
        super().__init__(TRAINING)
        history, today = trainer.history(), visit.platform.today()
        points = [round(each.points) for each in [NEWCOMER] + [rating for _, rating in history]]
        steps = min(MOST_POINTS, len(history))
        self.points = [points[at * len(history) // max(1, steps)] for at in range(steps + 1)]
        self.times = [tried.time for tried, _ in history[:1] + history[-1:]]
        self.scores = trainer.scores()
        self.weakest = THEME_NAMED.get(trainer.weakest())
        self.text = [say.WEAKEST(theme=self.weakest.title()) if self.weakest else say.NO_WEAKEST()]
        if due := len([tried for tried, _ in history if tried.is_due(today)]):
            self.text.insert(0, say.DUE(number=due))


class CalendarSheet(Sheet):
    """The month that `day` is in."""

    def __init__(self, visit: Visit, day: int) -> None:
        super().__init__(CALENDAR)
        self._visit = visit
        self.today, self.month = visit.platform.today(), month_of(day)
        self.has_earlier, self.has_later = self.month[0] > FIRST_DAY, self.month[-1] < self.today
        done = visit.progress.done() if not part_for(self.month[0]) else set()
        self.states = [self._state_of(each, done) for each in self.month]

    def after(self, intent: Intent) -> Sheet:
        if isinstance(intent, TurnMonth):
            if intent.months < 0 and self.has_earlier:
                return CalendarSheet(self._visit, self.month[0] - 1)
            if intent.months > 0 and self.has_later:
                return CalendarSheet(self._visit, self.month[-1] + 1)
        return self

    def _state_of(self, day: int, done: set[str]) -> str:
        if not FIRST_DAY <= day <= self.today:
            return SHUT
        attempt = Attempt(self._visit.store, str(day))
        if attempt.solved:
            return HELPED if attempt.hints else SOLVED
        # Format 1 stored no attempts, only the streak and the puzzles that were done.
        was_done = not part_for(day) and daily(day).key in done
        return SOLVED if was_done or self._visit.progress.streak.has(day) else OPEN
