"""The page Learn: the path as a picture, the steps of one chapter, and a pupil's tasks."""

from game.app.classroom.intents import EnterCode, ForgetTask
from game.app.classroom.links import task_route
from game.app.classroom.ready import heading
from game.app.events import Event
from game.app.intents import Open
from game.app.learn.page import LearnPage, ShowChapter
from game.app.learn.path import Standing, Step
from game.app.screens.scene import Scene
from game.app.storage.tasks import Task
from game.browser.board.picture import picture
from game.browser.dom import Face, Panel, Slot, by_id, each, guards, on_click, to_js
from game.browser.forms import copy_of, face_markup, name_button, on_enter, on_press_in
from game.rules.record import read_record
from game.text import learn as say
from game.text.classroom import TAKE_OUT
from game.text.names import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Element, Send


class PathCards(Panel):
    def __init__(self, send: "Send") -> None:
        self._send = send
        self._path = Slot("path")
        self._stops = [Slot(button) for button in each(self._path.element, "button")]
        self._steps = Slot("steps")
        self._tasks = Slot("pupil-tasks")
        self._wear_hat = Slot("wear-hat")
        self._bare_face, self._hat = [Slot(use) for use in each(by_id("chapter-hat"), "use")]
        self._shown: Standing
        self._listed: dict[str, Task] = {}
        on_press_in("path", "[data-chapter]", self._pick_chapter)
        on_press_in("steps", "[data-step]", self._pick_step)
        on_press_in("pupil-tasks", "button", self._pick_task)
        on_click("task-code-open", self._enter_code)
        on_enter(by_id("task-code"), self._enter_code)

    def show(self, scene: Scene, events: list[Event]) -> None:
        page = scene.page
        if not isinstance(page, LearnPage):
            return
        self._wear_hat.reveal(page.can_wear_hat())
        self._bare_face.set("href", "#face-" + scene.settings["face"])
        if self._steps.changes("chapter", page.shown):
            self._show_path(page)
            self._show_chapter(page.shown)
            if page.route().query:
                guards.afterPaint(self._reveal_next_step)
        if self._tasks.changes("tasks", page.tasks):
            self._list_tasks(page.tasks)

    def _show_path(self, page: LearnPage) -> None:
        for stop, standing in zip(self._stops, page.standings):
            chapter = standing.chapter
            level = LEVELS[chapter.level]()
            label = say.STARS_OF(number=chapter.number, level=level, count=standing.stars)
            stop.set("aria-label", str(label))
            stop.set("data-stars", standing.stars)
            stop.flag("data-won", standing.is_won)
            stop.aria("pressed", standing is page.shown)
            stop.set("aria-current", "step" if chapter is page.current else None)

    def _show_chapter(self, standing: Standing) -> None:
        self._shown = standing
        level = standing.chapter.level
        head = by_id("chapter-head")
        head.setAttribute("data-stars", standing.stars)
        Face(head).show(level)
        self._hat.set("href", "#hat-" + level)
        upcoming = standing.next_step()
        buttons = [_button_for(step, level, step is upcoming) for step in standing.steps]
        self._steps.element.replaceChildren(*buttons)

    def _list_tasks(self, tasks: list[Task]) -> None:
        self._listed = {task.id: task for task in tasks}
        self._tasks.element.replaceChildren(*[_card_for(task) for task in tasks])
        by_id("task-code").value = ""

    def _reveal_next_step(self) -> None:
        """On a phone, the steps of a chapter that was asked for are below the path."""
        steps = self._steps.element
        step = steps.querySelector(".primary") or steps.firstElementChild
        step.scrollIntoView(to_js({"block": "nearest"}))

    def _pick_chapter(self, button: "Element") -> None:
        self._send(ShowChapter(int(button.dataset.chapter)))

    def _pick_step(self, button: "Element") -> None:
        steps = {step.name: step for step in self._shown.steps}
        self._send(steps[button.dataset.step].intent)

    def _pick_task(self, button: "Element") -> None:
        task = self._listed[button.parentNode.dataset.task]
        self._send(Open(task_route(task)) if button.value == "open" else ForgetTask(task))

    def _enter_code(self) -> None:
        self._send(EnterCode(by_id("task-code").value))


def _card_for(task: Task) -> "Element":
    card = copy_of("pupil-task")
    card.dataset.task = task.id
    card.firstElementChild.textContent = str(heading(task))
    name_button(card.lastElementChild, TAKE_OUT(title=heading(task)))
    return card


def _button_for(step: Step, level: str, is_next: bool) -> "Element":
    button = copy_of("step")
    button.setAttribute("data-step", step.name)
    button.toggleAttribute("data-done", step.is_done)
    button.classList.toggle("primary", is_next)
    button.querySelector("b").textContent = str(step.title)
    button.querySelector("small").textContent = str(step.detail)
    words = f"{step.title} {step.detail}"
    button.setAttribute("aria-label", str(say.DONE(title=words) if step.is_done else words))
    markup = picture(read_record(step.record)) if step.record else face_markup(level)
    button.insertAdjacentHTML("afterbegin", markup)
    return button
