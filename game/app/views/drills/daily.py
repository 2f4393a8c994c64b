"""A day's puzzle."""

from game.app.intents import CALENDAR, SHARE_RESULT
from game.app.outside.address import DAILY
from game.app.outside.links import Place
from game.app.saving.attempts import Attempt
from game.app.scenes.panels import DrillPanel
from game.app.scenes.scene import Scene
from game.app.training.intents import Train
from game.app.views.drills.drill import ASKING, SOLVED, DrillView
from game.app.visit import Visit
from game.content.daily import daily
from game.content.days import written_day
from game.text.play import STREAK
from game.text.sheets import NO_STREAK, SOLVED_BEFORE


class DailyView(DrillView):
    def __init__(self, visit: Visit, day: int) -> None:
        self.day = day
        self._is_of_today = day == visit.platform.today()  # even if solved after midnight
        super().__init__(visit, daily(day, self._is_of_today))
        self.attempt = Attempt(visit.store, str(day))

    def place(self) -> Place:
        is_today = self.day == self.visit.platform.today()
        return Place(["view=" + DAILY] + ([] if is_today else ["day=" + written_day(self.day)]))

    def note(self, misses: int = 0, hints: int = 0, solved: int = 0) -> None:
        self.attempt.add(misses, hints, solved)
        if solved and self._is_of_today and not self.attempt.hints:  # a streak means solving
            self.visit.progress.streak.solve(self.day, self.attempt.misses, 0)

    def describe(self, scene: Scene, panel: DrillPanel) -> None:
        scene.actions[CALENDAR] = True
        panel.onward = Train() if self._is_of_today else CALENDAR
        if panel.state == ASKING and self.attempt.solved:
            scene.actions[SHARE_RESULT], panel.notes = True, [SOLVED_BEFORE()]
        if panel.state == SOLVED:
            scene.actions[SHARE_RESULT] = True
            if self._is_of_today:
                phrase = NO_STREAK if self.attempt.hints else STREAK
                panel.text.append(phrase(count=self.visit.streak()))
