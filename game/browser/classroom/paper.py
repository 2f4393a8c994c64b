"""A task on paper: its worksheet and answers, a teacher's plan, or the class's table."""

import js

from game.app.classroom.items import Item
from game.app.classroom.pupil.page import PupilPage
from game.app.classroom.ready import chapter_behind, heading, short_code
from game.app.classroom.teacher.page import TeachersPage
from game.app.classroom.teacher.setter import SetterPage
from game.app.events import Event
from game.app.screens.commentary import scores_in_words
from game.app.screens.scene import Scene
from game.browser.board.picture import diagram
from game.browser.classroom.items import numbered
from game.browser.classroom.table import fill_table
from game.browser.classroom.whiteboard import write_address
from game.browser.dom import Panel, Slot, append, by_id, on_print
from game.browser.forms import copy_of, on_press_in
from game.content.exercise import LESSON
from game.content.plans import Plan
from game.rules.notation import named_lines
from game.rules.record import read_record
from game.text import classroom as say
from game.text.message import Message, sentences
from game.text.play import TO_MOVE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Element

# These are the print buttons' values. Any other is for the worksheet.
ANSWERS, PLAN, TABLE = "answers", "plan", "table"


class Paper(Panel):
    """The browser's own Print gives what was last asked for, or else what the page mostly shows."""

    def __init__(self) -> None:
        self._scene: Scene
        self._asked = ""
        self._awaits_answers = False
        self._paper = Slot(append(by_id("page"), "div", id="paper", class_="printout", hidden=""))
        self._proving = Slot("class-proving")
        on_press_in("class", "[data-prints]", lambda button: self._print(button.value))
        on_print(self._fill)

    def show(self, scene: Scene, events: list[Event]) -> None:
        self._scene = scene
        page = scene.page
        if self._paper.changes("task", page.task if isinstance(page, TeachersPage) else None):
            self._asked = ""
            self._awaits_answers = False
        if self._awaits_answers and isinstance(page, TeachersPage) and page.has_answers():
            self._print(ANSWERS)
        self._proving.reveal(self._awaits_answers)

    def _print(self, asked: str) -> None:
        page = self._scene.page
        assert isinstance(page, TeachersPage)
        self._asked = asked
        self._awaits_answers = asked == ANSWERS and not page.has_answers()
        self._proving.reveal(self._awaits_answers)
        if not self._awaits_answers:
            self._fill()
            js.window.print()

    def _fill(self) -> None:
        page = self._scene.page
        paper = self._paper.element
        paper.replaceChildren()
        if isinstance(page, TeachersPage):
            paper.append(self._for_teacher(page))
        elif isinstance(page, (PupilPage, SetterPage)):
            paper.append(self._worksheet(heading(page.task), page.items, None))
        self._paper.reveal(bool(paper.firstChild))

    def _for_teacher(self, page: TeachersPage) -> "Element":
        asked = self._asked or TABLE
        plan = page.plan()
        if asked == PLAN and plan:
            return self._plan(page, plan)
        if asked == TABLE and page.table.summaries:
            return _table(page)
        answers = page.answers.lines if asked == ANSWERS and page.has_answers() else None
        return self._worksheet(heading(page.task), page.items, answers)

    def _worksheet(
        self, title: Message, items: list[Item], answers: dict[str, list[int]] | None
    ) -> "Element":
        """With the right lines by each exercise's key, it is the answer sheet."""
        sheet = _sheet("paper-worksheet" if answers is None else "paper-answers", title)
        for number, item in enumerate(items, 1):
            if item.exercise or answers is None:
                cell = append(sheet.lastElementChild, "li")
                append(cell, "h3", numbered(item, number))
                self._pose(cell, item, answers or {})
        return sheet

    def _pose(self, cell: "Element", item: Item, answers: dict[str, list[int]]) -> None:
        exercise = item.exercise
        if not exercise:
            append(cell, "p", say.ON_SCREEN())
            return
        cast = self._scene.cast
        record, prompt = exercise.on_paper()
        position = read_record(record)
        you = cast.names[position.turn]
        question = prompt.phrase if exercise.kind == LESSON else say.QUESTION
        text = scores_in_words(position, cast.names) if any(position.score) else []
        text.append(question(you=you, other=cast.names[1 - position.turn]))
        dashed = answers.get(exercise.key, [])
        diagram(cell, position, cast.initials, prompt.shaded(position), dashed)
        append(cell, "h3", TO_MOVE(name=you))
        append(cell, "p", sentences(text))

    def _plan(self, page: TeachersPage, plan: Plan) -> "Element":
        chapter = chapter_behind(page.task)
        assert chapter
        sheet = _sheet("paper-plan", say.PLAN_TITLE(title=chapter.title))
        sheet.querySelector(".aim").textContent = str(plan.aim())
        sheet.querySelector(".code").textContent = short_code(chapter)
        write_address(sheet.querySelector(".address"), page.link_for_pupils)
        for number, item in enumerate(page.items[: len(chapter.lessons)], 1):
            append(sheet.querySelector(".lessons"), "b", numbered(item, number))
        for question in plan.questions:
            cell = append(sheet.querySelector("ol"), "li")
            position = read_record(question.record)
            dashed = list(named_lines(position.board, question.lines))
            diagram(cell, position, self._scene.cast.initials, [], dashed)
            append(cell, "h3", question.question())
            append(cell, "p", question.answer())
        return sheet


def _table(page: TeachersPage) -> "Element":
    sheet = _sheet("paper-table", heading(page.task))
    append(sheet, "p", by_id("class-hardest").textContent)
    fill_table(append(sheet, "table", class_="results"), page.table, is_on_paper=True)
    append(sheet, "p", by_id("class-key").textContent)
    titles = append(sheet, "ol")
    for number, item in enumerate(page.items, 1):
        append(titles, "li", numbered(item, number))
    return sheet


def _sheet(template: str, title: Message) -> "Element":
    sheet = copy_of(template)
    sheet.firstElementChild.textContent = str(title)
    return sheet
