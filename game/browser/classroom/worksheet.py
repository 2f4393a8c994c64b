"""A task on paper. Its markup and styles are the task's."""

import js

from game.app.classroom.intents import PrintWorksheet
from game.app.classroom.panel import ItemRow, TaskPanel
from game.app.events import Event
from game.app.screens.commentary import scores_in_words
from game.app.screens.scene import Scene
from game.browser.board.picture import diagram
from game.browser.dom import Button, Panel, append, by_id, on_print
from game.content.exercise import LESSON
from game.rules.record import read_record
from game.text.classroom import ON_SCREEN, QUESTION
from game.text.exercises import NUMBERED
from game.text.message import sentences
from game.text.play import TO_MOVE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Element


class Worksheet(Panel):
    def __init__(self) -> None:
        self._scene: Scene
        by_id("page").append(by_id("worksheet-parts").content)
        self._paper = by_id("worksheet")
        self._button = Button("task-print", PrintWorksheet(), self._print)
        on_print(self._fill)

    def show(self, scene: Scene, events: list[Event]) -> None:
        self._scene = scene
        self._button.offer(scene)

    def _has_answers(self) -> bool:
        """The answers are only for whoever sets the task, and only once all are proven."""
        return bool(self._scene.actions.get(PrintWorksheet()))

    def _print(self, _: object) -> None:
        if self._has_answers():
            self._fill()
            js.window.print()

    def _fill(self) -> None:
        panel = self._scene.panel
        self._paper.hidden = not isinstance(panel, TaskPanel)
        if not isinstance(panel, TaskPanel):
            return
        questions = self._paper.firstElementChild
        answers = self._paper.lastElementChild
        answers.hidden = not self._has_answers()
        for section in (questions, answers):
            section.firstElementChild.textContent = str(panel.title)
            section.lastElementChild.replaceChildren()
        for number, row in enumerate(panel.rows, 1):
            self._add(questions, number, row, [])
            if row.exercise and self._has_answers():
                self._add(answers, number, row, row.answer)

    def _add(self, section: "Element", number: int, row: ItemRow, answer: list[int]) -> None:
        item = append(section.lastElementChild, "li")
        append(item, "h3", NUMBERED(number=number, title=row.title))
        if not row.exercise:
            append(item, "p", ON_SCREEN())
            return
        cast = self._scene.cast
        record, prompt = row.exercise.on_paper()
        position = read_record(record)
        you = cast.names[position.turn]
        question = prompt.phrase if row.exercise.kind == LESSON else QUESTION
        text = scores_in_words(position, cast.names) if any(position.score) else []
        text.append(question(you=you, other=cast.names[1 - position.turn]))
        diagram(item, position, cast.initials, prompt.shaded(position), answer)
        append(item, "h3", TO_MOVE(name=you))
        append(item, "p", sentences(text))
