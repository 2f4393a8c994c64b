"""The page For teachers: the tasks, and for one of them its link, its papers and its results."""

from game.app.classroom.items import items_of
from game.app.classroom.links import (
    PREVIEW,
    WHITEBOARD,
    has_summary,
    has_task,
    item_route,
    name_in,
    task_in,
    task_route,
)
from game.app.classroom.ready import READY_TASKS, chapter_behind, heading
from game.app.classroom.teacher.answers import AnswerKey
from game.app.classroom.teacher.inbox import Inbox
from game.app.classroom.teacher.setter import SetTask
from game.app.classroom.teacher.table import ClassTable
from game.app.intents import Intent, Push, ShareResult, Undo
from game.app.loader import Loader
from game.app.routing.route import CLASS, Route
from game.app.screens.cast import as_given
from game.app.screens.page import PageScreen
from game.app.screens.screen import Report, Services
from game.app.storage.removal import Removal
from game.app.storage.store import Store
from game.app.storage.summaries import Summaries, entry_name
from game.app.storage.tasks import TASK, TEACHERS, Task, TaskStore
from game.content.plans import PLANS, Plan
from game.text import classroom as say
from game.text.message import Message, Refusal, listed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.intents import Handlers
    from game.app.platform import Platform

MOST_NAMED = 5  # The alert names so many pupils whose summaries are damaged.


class ShowTask(Intent):
    """Show this task, with its results."""

    keeps_alert = True  # It may follow a paste of which some summaries were damaged.

    def __init__(self, task: Task) -> None:
        self.task = task


class PreviewItem(Intent):
    """Put the item of this number, from 1, on the board."""

    def __init__(self, number: int) -> None:
        self.number = number


class PasteSummaries(Intent):
    """Add the summaries in this text to their tasks' tables."""

    def __init__(self, text: str) -> None:
        self.text = text


class RemoveSummary(Intent):
    """Take the row of the pupil of this id out of the table."""

    def __init__(self, pupil: str) -> None:
        self.pupil = pupil


class ClearTable(Intent):
    """Take every row out of the table, as for the next class."""


class DeleteTask(Intent):
    """Delete the task on show, with its table."""


class CopyTask(Intent):
    """Begin to set a task that is a copy of the one on show."""


class TeachersPage(PageScreen):
    """Unless a task is asked for, it shows the last one that was set or was sent a summary."""

    mode = CLASS
    place = CLASS

    def __init__(
        self,
        services: Services,
        route: Route,
        store: Store,
        answers: AnswerKey,
        loader: Loader,
        platform: "Platform",
    ) -> None:
        """Raises Refusal for a damaged link."""
        super().__init__(services)
        self.answers = answers
        self.news: Message | None = None  # It says what has just been added or removed.
        self.removal: Removal | None = None  # Undo would put this back.
        self._store = store
        self._loader = loader
        self._platform = platform
        self._tasks = TaskStore(store, platform)
        self._summaries = Summaries(store)
        if has_task(route):
            self._show(task_in(route, platform))
        else:
            self._show_latest()
        if has_summary(route):
            self.news = say.IN_THE_TABLE(name=as_given(name_in(route, platform)))

    def route(self) -> Route:
        return task_route(self.task, CLASS)

    def title(self) -> Message:
        return say.FOR_TEACHERS()

    def handlers(self) -> "Handlers":
        return {
            ShowTask: lambda intent: self._show(intent.task),
            PreviewItem: lambda intent: Push(item_route(self.task, intent.number, PREVIEW)),
            PasteSummaries: self._paste,
            RemoveSummary: self._remove_summary,
            ClearTable: self._clear_table,
            DeleteTask: self._delete_task,
            CopyTask: self._copy_task,
            Undo: self._undo,
        }

    def texts(self) -> dict[str, Message | str]:
        hardest = self.table.hardest()
        title = "" if hardest is None else self.table.item_title(hardest)
        return {
            "class-task-title": heading(self.task),
            "class-hardest": title and say.HARDEST(title=title),
            "class-news": self.news or "",
        }

    def buttons(self) -> dict[str, Intent]:
        return {
            "set-task": SetTask(),
            "class-project": Push(task_route(self.task, WHITEBOARD)),
            "class-share": ShareResult(),
            "class-copy": CopyTask(),
            "class-delete": DeleteTask(),
            "class-clear": ClearTable(),
            "class-undo": Undo(),
        }

    def report(self) -> Report:
        return Report(say.FOR_THE_CLASS(), [], task_route(self.task))

    def refresh(self) -> None:
        tasks = self._tasks.listed_for(TEACHERS)
        self.own_tasks = [task for task in tasks if not chapter_behind(task)]
        self.counts = self._summaries.counts()
        self.table = ClassTable(self.items, self._summaries.of_task(self.task.id), self._platform)

    def start(self) -> None:
        if unanswered := self.answers.unanswered(self.items):
            self.answers.prove(unanswered[0], self)

    def has_answers(self) -> bool:
        return not self.answers.unanswered(self.items)

    def plan(self) -> Plan | None:
        chapter = chapter_behind(self.task)
        return PLANS[chapter.number - 1] if chapter and chapter.number <= len(PLANS) else None

    def _show(self, task: Task) -> None:
        """Raises Refusal and NotLoadedError, before anything is changed."""
        self.items = items_of(task.codes, self._loader)
        self.task = task
        self.link_for_pupils = task_route(task).link(self._platform)
        self.refresh()
        self.restart()

    def _show_latest(self) -> None:
        for task in self._tasks.listed_for(TEACHERS) + READY_TASKS:
            try:
                self._show(task)
                return
            except Refusal:  # Storage can hold anything, and the page must open all the same.
                continue

    def _paste(self, intent: PasteSummaries) -> Intent | None:
        if not intent.text.strip():
            return None
        inbox = Inbox(self._tasks, self._summaries, self._platform)
        tasks, damaged = inbox.receive_all(intent.text)
        if damaged:
            self.services.alert.show(say.DAMAGED_SUMMARIES(count=len(damaged)))
        if names := [as_given(name) for name in damaged[:MOST_NAMED] if name]:
            self.services.alert.show(say.SENT_BY(names=listed(names)))
        if not tasks:
            return None
        self.news = say.SUMMARIES_READ(count=len(tasks))
        self.removal = None
        return ShowTask(self.task if self.task in tasks else tasks[-1])

    def _remove(self, names: list[str], news: Message) -> None:
        self.removal = Removal(self._store, names)
        self.news = news
        self.refresh()

    def _remove_summary(self, intent: RemoveSummary) -> None:
        for summary in self.table.summaries:
            if summary.pupil == intent.pupil:
                news = say.REMOVED(name=self.table.called(summary))
                self._remove([entry_name(self.task.id, summary.pupil)], news)

    def _clear_table(self, _: Intent) -> None:
        self._remove(self._summaries.names(self.task.id), say.CLEARED())

    def _delete_task(self, _: Intent) -> Intent:
        names = [TASK + self.task.id] + self._summaries.names(self.task.id)
        self._remove(names, say.REMOVED(name=heading(self.task)))
        return ShowTask(READY_TASKS[0])

    def _copy_task(self, _: Intent) -> Intent:
        self._tasks.replace_draft(self.task)
        return SetTask()

    def _undo(self, _: Intent) -> None:
        if self.removal:
            self.removal.undo()
            self.removal = None
            self.news = None
            self.refresh()
