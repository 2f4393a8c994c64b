"""The path of lessons, and the sets of puzzles."""

from game.app.facts import Fact
from game.app.intents import SET_TASK, Intent, Study
from game.app.scenes.scene import Scene
from game.app.sheets.progress import LearnSheet
from game.app.training.intents import EditTask, ForgetTask, OpenTask, Train
from game.app.training.task import Task
from game.browser.board.picture import picture
from game.browser.dom import Panel, Slot, append, by_id, each, focus, on_click
from game.browser.panels.mounting import mount
from game.content.exercise import Exercise
from game.content.puzzles import PuzzleSet
from game.rules.record import read_record
from game.text import sheets as say
from game.text.message import Message
from game.text.tasks import COPY, TAKE_OUT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Element, Event, Send


class Learn(Panel):
    def __init__(self, send: "Send") -> None:
        mount(__file__)
        self._send = send
        self._dialog = Slot("learn")
        self._listed: list[Intent] = []  # what each button does
        self._done: set[str] = set()
        self._dialog.element.addEventListener("click", self._pick)
        on_click("to-lessons", lambda: by_id("lessons-title").focus())
        on_click("to-puzzles", self._go_to_puzzles)
        on_click("to-train", lambda: send(Train()))
        on_click("to-set-task", lambda: send(SET_TASK))

    def show(self, scene: Scene, facts: list[Fact]) -> None:
        sheet = scene.sheet
        if not isinstance(sheet, LearnSheet) or not self._dialog.changes("sheet", sheet):
            return
        self._listed, self._done = [], sheet.done
        for name in ("lessons", "puzzle-sets", "tasks"):
            by_id(name).replaceChildren()
        by_id("tasks").hidden = not sheet.tasks
        for task in sheet.tasks:
            self._list_task(task)
        for number, lesson in enumerate(sheet.lessons, 1):
            title = say.NUMBERED(number=number, title=lesson.title)
            button = self._list(by_id("lessons"), lesson, title, title)
            button.className = "primary" if lesson is sheet.suggested else ""
            _illustrate(button, lesson)
        for puzzle_set in sheet.puzzle_sets:
            self._list_set(puzzle_set)
        puzzles = [puzzle for group in sheet.puzzle_sets for puzzle in group.puzzles]
        for name, exercises in (("lessons", sheet.lessons), ("puzzles", puzzles)):
            self._tally(by_id(name + "-done"), by_id(name + "-progress"), exercises)

    def _list_task(self, task: Task) -> None:
        by_id("tasks").append(by_id("task-row").content.cloneNode(True))
        title, buttons = task.heading(), each(by_id("tasks").lastElementChild, "button")
        buttons[0].textContent = str(title)
        labels = title, COPY(title=title), TAKE_OUT(title=title)
        for button, label, kind in zip(buttons, labels, (OpenTask, EditTask, ForgetTask)):
            button.setAttribute("aria-label", str(label))
            button.title, button.dataset.listed = str(label), len(self._listed)
            self._listed.append(kind(task))

    def _list_set(self, puzzle_set: PuzzleSet) -> None:
        group, puzzles = append(by_id("puzzle-sets"), "details"), puzzle_set.puzzles
        summary = append(group, "summary")
        title = append(summary, "span", f"{puzzle_set.title} ")
        self._tally(append(title, "small"), append(title, "progress", aria_hidden="true"), puzzles)
        _illustrate(summary, puzzles[0])
        numbers = append(group, "div", class_="numbers")
        for number, puzzle in enumerate(puzzles, 1):
            self._list(numbers, puzzle, number, puzzle.title)

    def _tally(self, words: "Element", bar: "Element", exercises: list[Exercise]) -> None:
        solved = len([one for one in exercises if one.key in self._done])
        words.textContent = str(say.SOLVED_OF(solved=solved, total=len(exercises)))
        bar.max, bar.value = len(exercises), solved

    def _go_to_puzzles(self) -> None:
        title = by_id("puzzles-title")
        focus(title)
        title.parentNode.scrollTop = title.offsetTop

    def _list(
        self, parent: "Element", exercise: Exercise, text: object, name: Message
    ) -> "Element":
        is_done = exercise.key in self._done
        label = say.DONE(title=name) if is_done else name
        button = append(parent, "button", text, data_listed=len(self._listed), aria_label=label)
        button.toggleAttribute("data-done", is_done)
        self._listed.append(Study(exercise))
        return button

    def _pick(self, event: "Event") -> None:
        if button := event.target.closest("[data-listed]"):
            self._send(self._listed[int(button.dataset.listed)])


def _illustrate(element: "Element", exercise: Exercise) -> None:
    element.insertAdjacentHTML("afterbegin", picture(read_record(exercise.record)))
