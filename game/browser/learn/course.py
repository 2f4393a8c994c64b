"""The path of lessons, the sets of puzzles, and the tasks on this device."""

from game.app.classroom.intents import CopyTask, ForgetTask, OpenTask, SetTask
from game.app.coach.exercise import exercise_route
from game.app.events import Event
from game.app.intents import Intent, Open
from game.app.learn.course import LearnSheet
from game.app.screens.scene import Scene
from game.browser.board.picture import picture
from game.browser.dom import Panel, Slot, append, by_id, each, focus, on_click
from game.content.exercise import Exercise
from game.content.puzzles import PuzzleSet
from game.rules.record import read_record
from game.text import learn as say
from game.text.classroom import COPY, TAKE_OUT
from game.text.exercises import NUMBERED
from game.text.message import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import DomEvent, Element, Send


class Course(Panel):
    def __init__(self, send: "Send") -> None:
        self._send = send
        self._dialog = Slot("learn")
        self._intents: list[Intent] = []  # A button's `data-listed` is its intent's place here.
        self._done: set[str] = set()
        self._dialog.element.addEventListener("click", self._pick)
        on_click("to-lessons", lambda: by_id("lessons-title").focus())
        on_click("to-puzzles", _scroll_to_puzzles)
        on_click("to-set-task", lambda: send(SetTask()))

    def show(self, scene: Scene, events: list[Event]) -> None:
        sheet = scene.sheet
        if not isinstance(sheet, LearnSheet) or not self._dialog.changes("sheet", sheet):
            return
        self._intents = []
        self._done = sheet.done
        for name in ("lessons", "puzzle-sets", "tasks"):
            by_id(name).replaceChildren()
        by_id("tasks").hidden = not sheet.task_titles
        for identity, title in sheet.task_titles:
            self._list_task(identity, title)
        for number, lesson in enumerate(sheet.lessons, 1):
            title = NUMBERED(number=number, title=lesson.title)
            button = self._list_exercise(by_id("lessons"), lesson, title, title)
            button.classList.toggle("primary", lesson is sheet.suggested)
            _illustrate(button, lesson)
        for puzzle_set in sheet.puzzle_sets:
            self._list_set(puzzle_set)
        puzzles = [puzzle for puzzle_set in sheet.puzzle_sets for puzzle in puzzle_set.puzzles]
        self._show_count(by_id("lessons-done"), by_id("lessons-progress"), sheet.lessons)
        self._show_count(by_id("puzzles-done"), by_id("puzzles-progress"), puzzles)

    def _list_task(self, identity: str, title: Message) -> None:
        by_id("tasks").append(by_id("task-row").content.cloneNode(True))
        opener, copier, remover = each(by_id("tasks").lastElementChild, "button")
        opener.textContent = str(title)
        self._assign(opener, title, OpenTask(identity))
        self._assign(copier, COPY(title=title), CopyTask(identity))
        self._assign(remover, TAKE_OUT(title=title), ForgetTask(identity))
        for button in (opener, copier, remover):
            button.title = button.getAttribute("aria-label")

    def _list_set(self, puzzle_set: PuzzleSet) -> None:
        puzzles = puzzle_set.puzzles
        group = append(by_id("puzzle-sets"), "details")
        summary = append(group, "summary")
        title = append(summary, "span", f"{puzzle_set.title} ")
        words = append(title, "small")
        self._show_count(words, append(title, "progress", aria_hidden="true"), puzzles)
        _illustrate(summary, puzzles[0])
        numbers = append(group, "div", class_="numbers")
        for number, puzzle in enumerate(puzzles, 1):
            self._list_exercise(numbers, puzzle, number, puzzle.title)

    def _list_exercise(
        self, parent: "Element", exercise: Exercise, text: object, name: Message
    ) -> "Element":
        is_done = exercise.key in self._done
        button = append(parent, "button", text)
        button.toggleAttribute("data-done", is_done)
        label = say.DONE(title=name) if is_done else name
        self._assign(button, label, Open(exercise_route(exercise)))
        return button

    def _assign(self, button: "Element", label: Message, intent: Intent) -> None:
        button.setAttribute("aria-label", str(label))
        button.setAttribute("data-listed", len(self._intents))
        self._intents.append(intent)

    def _show_count(self, words: "Element", bar: "Element", exercises: list[Exercise]) -> None:
        solved = len([exercise for exercise in exercises if exercise.key in self._done])
        words.textContent = str(say.SOLVED_OF(solved=solved, total=len(exercises)))
        bar.max = len(exercises)
        bar.value = solved

    def _pick(self, event: "DomEvent") -> None:
        if button := event.target.closest("[data-listed]"):
            self._send(self._intents[int(button.dataset.listed)])


def _scroll_to_puzzles() -> None:
    title = by_id("puzzles-title")
    focus(title)
    title.parentNode.scrollTop = title.offsetTop


def _illustrate(element: "Element", exercise: Exercise) -> None:
    element.insertAdjacentHTML("afterbegin", picture(read_record(exercise.record)))
