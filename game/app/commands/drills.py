"""What opens a lesson, a puzzle or a task."""

from game.app import intents
from game.app.commands.first import UNPAUSED, Commands
from game.app.intents import After, Intent
from game.app.sheets.progress import LearnSheet
from game.app.sheets.training import CalendarSheet, TrainingSheet
from game.app.training.classroom import Shelved
from game.app.training.intents import EditTask, ForgetTask, OpenDay, OpenTask, Train
from game.app.training.trainer import Trainer
from game.app.views.analysis import AnalysisView
from game.app.views.drills.daily import DailyView
from game.app.views.drills.drill import DrillView
from game.app.views.drills.setter import SetterView
from game.app.views.drills.task import TaskView
from game.app.views.drills.train import TrainView
from game.app.views.view import View
from game.content.daily import part_for
from game.content.puzzles import of_mistakes
from game.content.rated import PARTS, Band
from game.rules.notation import write_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.commands.first import Table


class Drills:
    def __init__(self, first: Commands) -> None:
        self._visit, self._stack = first.visit, first.stack
        self._trainer, self._shelved = Trainer(first.visit.store), Shelved(first.visit)

    def table(self) -> "Table":
        visit, stack = self._visit, self._stack
        return {
            intents.LEARN: (lambda _: stack.open(LearnSheet(visit)), UNPAUSED),
            intents.Study: (self._study, UNPAUSED),
            intents.MISTAKES: (self._mistakes, UNPAUSED),
            intents.DAILY: (lambda _: OpenDay(visit.platform.today()), UNPAUSED),
            intents.CALENDAR: (self._calendar, UNPAUSED),
            OpenDay: (self._open_day, UNPAUSED),
            Train: (self._train, UNPAUSED),
            intents.TRAINING: (lambda _: stack.open(TrainingSheet(visit, self._trainer)), UNPAUSED),
            OpenTask: (self._open_task, UNPAUSED),
            intents.SET_TASK: (self._set_task, UNPAUSED),
            EditTask: (self._edit_task, UNPAUSED),
            ForgetTask: (self._forget_task, UNPAUSED),
        }

    def _show(self, views: list[View]) -> None:
        if self._stack.sheet or self._stack.covers:
            self._stack.open(None)
        self._stack.cover(views)

    def _lacking(self, parts: list[str]) -> list[str]:
        return [part for part in parts if part and part not in self._visit.parts]

    def _study(self, intent: intents.Study) -> None:
        """A mistake of the player's own stays above its review."""
        exercise, covers = intent.exercise, self._stack.covers
        reviews = [view for view in covers if isinstance(view, AnalysisView) and exercise.is_own]
        origin = reviews[0].place() if reviews else None
        self._show(covers[: bool(reviews)] + [DrillView(self._visit, exercise, origin)])

    def _mistakes(self, _: Intent) -> Intent | None:
        view = self._stack.top()
        positions = view.mistakes() if isinstance(view, AnalysisView) else []
        records = [write_record(position) for position in positions]
        return intents.Study(of_mistakes(records)) if records else None

    def _calendar(self, _: Intent) -> None:
        view, today = self._stack.top(), self._visit.platform.today()
        day = min(today, view.day) if isinstance(view, DailyView) else today
        self._stack.open(CalendarSheet(self._visit, day))

    def _open_day(self, intent: OpenDay) -> Intent | None:
        if parts := self._lacking([part_for(intent.day)]):
            return After(parts, intent)
        self._show([DailyView(self._visit, intent.day)])
        return None

    def _train(self, intent: Train) -> Intent | None:
        visit = self._visit
        found = self._trainer.next(intent.theme, visit.platform.today(), visit.parts)
        if isinstance(found, Band):
            return After([found.part], intent)
        self._show([TrainView(visit, self._trainer, found, intent.theme)])
        return None

    def _open_task(self, intent: OpenTask) -> Intent | None:
        if parts := self._lacking([item.part for item in intent.task.items]):
            return After(parts, intent)
        self._shelved.keep(intent.task)
        view = TaskView(self._visit, intent.task)
        item = view.item(intent.number)
        self._show([view, item] if item else [view])
        return None

    def _set_task(self, intent: Intent) -> Intent | None:
        """Above the analysis board, where the teacher may have set a position up."""
        if parts := self._lacking(PARTS):
            return After(parts, intent)
        boards: list[View] = [v for v in self._stack.covers[:1] if isinstance(v, AnalysisView)]
        beneath = (boards[0] if boards else self._stack.play).game.position
        self._show(boards + [SetterView(self._visit, beneath)])
        return None

    def _edit_task(self, intent: EditTask) -> Intent:
        self._shelved.keep(self._shelved.draft())
        self._shelved.keep_draft(intent.task)
        return intents.SET_TASK

    def _forget_task(self, intent: ForgetTask) -> Intent:
        self._shelved.forget(intent.task)
        return intents.LEARN
