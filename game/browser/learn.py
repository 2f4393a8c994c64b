"""The list of lessons and puzzles, and the panel that talks the player through one."""

import js

from game.app.drill import ASKING, DEFENCE, JUDGE_MS, SOLVED, Drill, Exercise
from game.app.lessons import lessons
from game.app.puzzles import daily, puzzle_sets
from game.browser.coach import mark_line, mount
from game.browser.dom import append, by_id, focus, on_click, set_data, set_text
from game.browser.notices import close_dialogs, open_dialog, warn_not_loaded
from game.browser.overlay import draw_runs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Element, Event
    from game.browser.page import Page


class Learn:
    def __init__(self, page: "Page") -> None:
        mount(__file__)
        self._page = page
        self._table = page.table
        self._lessons = lessons()
        self._sets = puzzle_sets()
        self._puzzles = [puzzle for _, puzzles in self._sets for puzzle in puzzles]
        self._listed: list[Exercise] = []
        self._drill: Drill | None = None
        by_id("learn").addEventListener("click", self._pick)
        on_click("drill-again", self._try_again)
        on_click("drill-next", self._next)
        on_click("drill-hint", self._ask_line)
        on_click("drill-list", self.open)
        on_click("drill-close", self._leave)
        self._table.game.listeners.append(self._hear)

    def open(self) -> None:
        done, today = self._table.progress.done(), js.Date.new()
        self._listed = []
        for name in ("lessons", "daily", "puzzle-sets"):
            by_id(name).replaceChildren()
        suggested = next((lesson for lesson in self._lessons if lesson.name not in done), None)
        for number, lesson in enumerate(self._lessons, 1):
            button = self._list(by_id("lessons"), lesson, f"{number}. {lesson.title}", done)
            button.className = "primary" if lesson is suggested else ""
        todays = daily(self._puzzles, today.getFullYear(), today.getMonth() + 1, today.getDate())
        self._list(by_id("daily"), todays, todays.title, done)
        for title, puzzles in self._sets:
            group = append(by_id("puzzle-sets"), "details")
            solved = len([puzzle for puzzle in puzzles if puzzle.name in done])
            append(append(group, "summary", title + " "), "small", f"{solved} of {len(puzzles)}")
            numbers = append(group, "div", class_="numbers")
            for number, puzzle in enumerate(puzzles, 1):
                self._list(numbers, puzzle, str(number), done)
        open_dialog("learn")

    def _list(self, parent: "Element", exercise: Exercise, text: str, done: set[str]) -> "Element":
        label = (text if exercise.is_lesson else exercise.title) + ", done" * (
            exercise.name in done
        )
        button = append(parent, "button", text, data_exercise=len(self._listed), aria_label=label)
        set_data(button, "done", "" if exercise.name in done else None)
        self._listed.append(exercise)
        return button

    def _pick(self, event: "Event") -> None:
        if event.target.hasAttribute("data-exercise"):
            self._begin(self._listed[int(event.target.dataset.exercise)])

    def _begin(self, exercise: Exercise) -> None:
        close_dialogs()
        self._drill = Drill(exercise, self._table.game, self._table.computer, self._show)
        self._drill.try_again()
        focus(by_id("drill-title"))
        # Starts the worker while the player reads, so that the first answer comes at once.
        self._table.computer.think(
            DEFENCE, self._table.game.position, JUDGE_MS, lambda _: None, lambda: None
        )

    def _hear(self, event: str) -> None:
        if not self._drill:
            return
        if self._table.game.seating.opponent != DEFENCE:
            self._drill = None
            by_id("marks").replaceChildren()
            by_id("drill").hidden = True
        elif event == "move":
            self._drill.hear_move()
        else:
            self._show()

    def _show(self) -> None:
        drill, panel = self._drill, by_id("drill")
        if not drill:
            return
        if drill.state == SOLVED:
            self._table.progress.mark_done(drill.exercise.name)
        panel.hidden = False
        by_id("marks").replaceChildren()
        if drill.exercise.shows_chains:
            draw_runs(by_id("marks"), self._table.game.position)
        set_data(panel, "outcome", drill.state)
        set_text(by_id("drill-title"), drill.exercise.title + " ✓" * (drill.state == SOLVED))
        set_text(by_id("drill-text"), drill.message(self._table.settings.player_names()))
        by_id("drill-hint").hidden = drill.state != ASKING
        by_id("drill-next").hidden = drill.state != SOLVED
        by_id("drill-again").hidden = drill.state in (ASKING, SOLVED)

    def _try_again(self) -> None:
        if self._drill:
            self._drill.try_again()
            self._page.view.focus()

    def _ask_line(self) -> None:
        game = self._table.game

        def show(line: int) -> None:
            self._show()
            mark_line(by_id("marks"), game.position.board, line, "suggested")
            self._page.view.move_cursor(line)
            self._page.view.focus()

        if game.status() == "playing":
            self._table.computer.think(DEFENCE, game.position, JUDGE_MS, show, warn_not_loaded)

    def _next(self) -> None:
        """The lessons lead into the puzzles. The list comes back when nothing follows."""
        course = self._lessons + self._puzzles
        current = self._drill.exercise if self._drill else None
        if current in course[:-1]:
            self._begin(course[course.index(current) + 1])
        else:
            self.open()

    def _leave(self) -> None:
        self._table.game.end_study()
        self._page.view.focus()


def create(page: "Page") -> Learn:
    return Learn(page)
