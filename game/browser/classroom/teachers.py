"""The page For teachers: the lists of tasks, the task on show, and its results."""

from game.app.classroom.ready import READY_TASKS, chapter_behind, heading
from game.app.classroom.teacher.page import (
    PasteSummaries,
    PreviewItem,
    RemoveSummary,
    ShowTask,
    TeachersPage,
)
from game.app.events import Event
from game.app.screens.scene import Scene
from game.app.storage.tasks import Task
from game.browser.classroom.items import describe, numbered
from game.browser.classroom.table import fill_table
from game.browser.classroom.whiteboard import WayIn
from game.browser.dom import Panel, Slot, append, by_id, guards, on_click, once_drawn, to_js
from game.browser.forms import copy_of, face_markup, on_press_in
from game.text.classroom import SUMMARIES
from game.text.exercises import NUMBERED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Element, Send

LATEST = 6  # A teacher's older tasks are folded away.


class TeachersCards(Panel):
    def __init__(self, send: "Send") -> None:
        self._send = send
        self._page: TeachersPage
        self._card = Slot("class-task")
        self._table = Slot("class-table")
        self._field = Slot("summaries")
        self._undo = Slot("class-undo")
        self._way_in = WayIn("class")
        self._field.on_input(self._paste)
        self._field.element.addEventListener("click", lambda _: self._field.element.select())
        on_press_in("class-tasks", "[data-task]", self._pick_task)
        on_press_in("class-items", "button", lambda item: send(PreviewItem(int(item.value))))
        on_press_in("class-table", "button", lambda row: send(RemoveSummary(row.value)))
        on_click("class-csv", lambda: guards.download("results.csv", self._page.table.csv()))

    def show(self, scene: Scene, events: list[Event]) -> None:
        page = scene.page
        if not isinstance(page, TeachersPage):
            return
        self._page = page
        self._undo.reveal(page.removal is not None)
        if self._card.changes("lists", (page.task, page.own_tasks, page.counts)):
            self._list_tasks("own-tasks", page.own_tasks[:LATEST])
            self._list_tasks("older-tasks", page.own_tasks[LATEST:])
            self._list_tasks("ready-tasks", READY_TASKS)
            by_id("class-delete").hidden = page.task not in page.own_tasks
        if self._card.changes("task", page.task):
            self._show_task(page)
        if self._table.changes("table", page.table):
            by_id("class-results").hidden = not page.table.summaries
            fill_table(self._table.element, page.table, is_on_paper=False)
        if self._table.changes("news", page.news) and page.news and not page.removal:
            once_drawn(self._reveal_table)

    def _reveal_table(self) -> None:
        self._table.element.scrollIntoView(to_js({"block": "nearest"}))

    def _list_tasks(self, name: str, tasks: list[Task]) -> None:
        holder = by_id(name)
        holder.closest("section, details").hidden = not tasks
        holder.replaceChildren(*[self._button_for(task) for task in tasks])

    def _button_for(self, task: Task) -> "Element":
        button = copy_of("task-tile")
        button.dataset.task = task.id
        Slot(button).aria("pressed", task == self._page.task)
        title = heading(task)
        if chapter := chapter_behind(task):
            title = NUMBERED(number=chapter.number, title=title)
            button.insertAdjacentHTML("afterbegin", face_markup(chapter.level))
        button.querySelector("b").textContent = str(title)
        if count := self._page.counts.get(task.id):
            button.querySelector("small").textContent = str(SUMMARIES(count=count))
        return button

    def _show_task(self, page: TeachersPage) -> None:
        holder = by_id("class-items")
        holder.replaceChildren()
        for number, item in enumerate(page.items, 1):
            button = append(append(holder, "li"), "button", value=number)
            describe(button, item, numbered(item, number))
        self._way_in.show(page.task, page.link_for_pupils)
        by_id("print-plan").hidden = not page.plan()

    def _pick_task(self, button: "Element") -> None:
        identity = button.dataset.task
        listed = {task.id: task for task in self._page.own_tasks + READY_TASKS}
        self._send(ShowTask(listed[identity]))
        by_id("class-task-title").focus()  # On a phone, this brings it up from below the lists.

    def _paste(self, text: str) -> None:
        """A text that has been read leaves the field, or the next paste would be added to it."""
        table = self._page.table
        self._send(PasteSummaries(text))
        if self._page.table is not table:
            self._field.element.value = ""
