"""A task on paper. Its markup and styles are the task's."""

import js

from game.app.facts import Fact
from game.app.scenes.panels import Entry
from game.app.scenes.scene import Scene
from game.app.training.intents import PRINT
from game.browser.board.picture import diagram
from game.browser.dom import Button, Panel, append, by_id, listen
from game.content.exercise import LESSON
from game.rules.record import read_record
from game.text.message import sentences
from game.text.play import HAS, TO_MOVE
from game.text.sheets import NUMBERED
from game.text.tasks import ON_SCREEN, QUESTION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Element, Event


class Worksheet(Panel):
    def __init__(self) -> None:
        self._scene: Scene
        by_id("page").append(by_id("worksheet-parts").content)
        self._paper, self._button = by_id("worksheet"), Button("task-print", PRINT, self._print)
        self._media = js.window.matchMedia("print")
        listen(self._media, "change", self._fill)
        listen(js.window, "beforeprint", self._fill)

    def show(self, scene: Scene, facts: list[Fact]) -> None:
        self._scene = scene
        self._button.offer(scene)

    def _print(self, _: object) -> None:
        if self._scene.actions.get(PRINT):
            self._fill(None)
            js.window.print()

    def _fill(self, _: "Event") -> None:
        """The answers are only for whoever sets the task, and only once all are proven."""
        panel, has_answers = self._scene.task, bool(self._scene.actions.get(PRINT))
        questions, answers = self._paper.firstElementChild, self._paper.lastElementChild
        self._paper.hidden, answers.hidden = not panel, not has_answers
        for section in (questions, answers) if panel else ():
            section.firstElementChild.textContent = str(panel and panel.title)
            section.lastElementChild.replaceChildren()
        for number, entry in enumerate(panel.entries if panel else (), 1):
            self._add(questions, number, entry, [])
            if has_answers and entry.exercise:
                self._add(answers, number, entry, entry.answer)

    def _add(self, section: "Element", number: int, entry: Entry, answer: list[int]) -> None:
        item, exercise, cast = (
            append(section.lastElementChild, "li"),
            entry.exercise,
            self._scene.cast,
        )
        append(item, "h3", NUMBERED(number=number, title=entry.title))
        if not exercise:
            append(item, "p", ON_SCREEN())
            return
        record, prompt = exercise.on_paper()
        position = read_record(record)
        you, other = cast.names[position.turn], cast.names[1 - position.turn]
        diagram(item, position, cast.initials, prompt.shaded(position), answer)
        scores = [HAS(name=name, score=boxes) for name, boxes in zip(cast.names, position.score)]
        question = prompt.phrase if exercise.kind == LESSON else QUESTION
        append(item, "h3", TO_MOVE(name=you))
        append(
            item, "p", sentences(scores * any(position.score) + [question(you=you, other=other)])
        )
