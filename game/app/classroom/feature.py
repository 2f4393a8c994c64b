"""Registers a task's screens, for pupils and for teachers."""

from game.app.classroom.intents import EnterCode, ForgetTask
from game.app.classroom.items import Item, items_of
from game.app.classroom.links import PREVIEW, WHITEBOARD, has_summary, has_task, task_in, task_route
from game.app.classroom.pupil.page import PupilPage
from game.app.classroom.pupil.roster import Roster
from game.app.classroom.pupil.work import Work, work_screen
from game.app.classroom.ready import task_with_code
from game.app.classroom.teacher.answers import AnswerKey
from game.app.classroom.teacher.inbox import Inbox
from game.app.classroom.teacher.page import TeachersPage
from game.app.classroom.teacher.setter import SetTask, SetterPage, setter_route
from game.app.classroom.teacher.showing import WhiteboardPage, preview_screen
from game.app.intents import Intent, Open, OpenAddress, StorageChanged
from game.app.routing.route import CLASS, TASK, Route
from game.app.screens.screen import Screen
from game.app.session import Session
from game.app.storage.store import name_in, rows_in
from game.app.storage.summaries import Summaries
from game.app.storage.tasks import PUPILS, Task, TaskStore
from game.text import classroom as say
from game.text.message import Refusal


def register(session: Session) -> None:
    classroom = _Classroom(session)
    routes = session.routes
    routes.add_screen(TASK, classroom.task_screen, on_link=classroom.receive_task)
    routes.add_place(CLASS, classroom.teachers_page, on_link=classroom.receive_summary)
    routes.add_screen(PREVIEW, classroom.preview)
    routes.add_screen(WHITEBOARD, classroom.whiteboard)
    session.commands.add(SetTask, classroom.set_task)
    session.commands.add(EnterCode, classroom.enter_code)
    session.commands.add(ForgetTask, classroom.forget_task)


class _Classroom:
    """Builds each screen from its route, and hands it the parts that it needs."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._services = session.services
        self._platform = session.platform
        self._tasks = TaskStore(session.store, session.platform)
        self._answers = AnswerKey()

    def task_screen(self, route: Route) -> Screen:
        """With no task, one is set. An item needs a pupil, so the task may ask who is working."""
        session = self._session
        if not has_task(route):
            return SetterPage(
                self._services, route, self._tasks, self._answers, session.loader, self._platform
            )
        roster = self._roster(task_in(route, self._platform))
        items = items_of(roster.task.codes, session.loader)
        item = _item_in(route, items)
        if item and roster.at_work():
            work = Work(roster, items, item, route)
            return work_screen(self._services, work, session.library, session.progress)
        return PupilPage(self._services, roster, items, self._platform)

    def teachers_page(self, route: Route) -> Screen:
        session = self._session
        return TeachersPage(
            self._services, route, session.store, self._answers, session.loader, self._platform
        )

    def preview(self, route: Route) -> Screen:
        task = task_in(route, self._platform)
        item = _item_in(route, items_of(task.codes, self._session.loader))
        if not item:
            raise Refusal(say.DAMAGED())
        return preview_screen(self._services, task, item, route.state)

    def whiteboard(self, route: Route) -> Screen:
        return WhiteboardPage(self._services, task_in(route, self._platform), self._platform)

    def receive_task(self, route: Route) -> None:
        """A task is listed once it has come. A link to one of its items seats a first pupil."""
        if has_task(route):
            roster = self._roster(task_in(route, self._platform))
            self._tasks.keep(roster.task, PUPILS)
            if route.number("item") and not (roster.at_work() or roster.must_ask()):
                roster.sit_down()

    def receive_summary(self, route: Route) -> None:
        if has_summary(route):
            Inbox(self._tasks, Summaries(self._session.store), self._platform).receive(route)

    def set_task(self, _: Intent) -> Intent:
        """The game or study that was changed last may be a position that the teacher has set up."""
        library = self._session.library
        rows = [row[1:] for row in rows_in(library.index())]  # Now they sort by age.
        latest = library.find(name_in(min(rows))) if rows else None
        return Open(setter_route((latest or self._session.current.game).position))

    def enter_code(self, intent: EnterCode) -> Intent:
        _, is_link, query = intent.text.strip().partition("?view=")
        if is_link:
            return OpenAddress("?view=" + query)
        return OpenAddress(task_route(task_with_code(intent.text)).address(self._platform))

    def forget_task(self, intent: ForgetTask) -> Intent:
        self._tasks.forget_for_pupils(intent.task)
        return StorageChanged()

    def _roster(self, task: Task) -> Roster:
        session = self._session
        return Roster(task, session.store, session.tab_store, session.library, session.randomness)


def _item_in(route: Route, items: list[Item]) -> Item | None:
    number = route.number("item") or 0
    return items[number - 1] if 0 < number <= len(items) else None
