"""A task as a teacher sets it. Each item's answer is proven meanwhile, for the answer sheet."""

from game.ai.protocol import EVALUATE, Reply
from game.app.documents.codec import MOST_IN_TITLE
from game.app.documents.names import read_words
from game.app.intents import CLEAR, LEAVE, SHARE_RESULT, Intent
from game.app.outside.address import TASK
from game.app.outside.links import Place
from game.app.scenes.scene import Scene
from game.app.training.classroom import Shelved
from game.app.training.intents import (
    ADD_BOARD,
    PRINT,
    AddItem,
    AddPasted,
    AddTheme,
    Label,
    TakeItem,
)
from game.app.training.task import RATED, Task
from game.app.views.drills.drill import PROVE_MS, check_puzzle
from game.app.views.drills.task import Paper
from game.app.views.view import View
from game.app.visit import Visit
from game.content.exercise import Exercise
from game.content.rated import PARTS, PER_PART, puzzles_in
from game.rules.notation import write_record
from game.rules.position import Position
from game.rules.record import read_record
from game.text import sheets
from game.text import tasks as say
from game.text.coach import NO_COACH
from game.text.message import Refusal

AT_A_TIME = 3  # of a theme's puzzles
STRIDE = 5  # between them, so that each is a little harder


class SetterView(Paper):
    """`beneath` is the position that was on show. All the rated puzzles must be loaded."""

    def __init__(self, visit: Visit, beneath: Position) -> None:
        super().__init__(visit)
        self._shelved, self._beneath = Shelved(visit), beneath
        self.task = self._shelved.draft()
        self._has_shelved = False
        self._answers: dict[str, list[int]] = {}  # the right lines, by an exercise's key

    def wake(self) -> None:
        for exercise in self._unanswered()[:1]:
            self._prove(exercise)

    def place(self) -> Place:
        return Place(["view=" + TASK])

    def is_ready(self) -> bool:
        """For the class: every position of the teacher's own is proven to be a puzzle."""
        return bool(self.task.items) and all(each.is_proven for each in self._unanswered())

    def handle(self, intent: Intent) -> View | None:
        try:
            task = self._changed_by(intent)
        except Refusal as refusal:
            self.visit.clear_alert()
            self.visit.warn(*refusal.messages)
        else:
            if task is not self.task:
                self.visit.clear_alert()
                self._become(task)
        return None

    def scene(self) -> Scene:
        scene, panel = super().scene(), self.task.panel()
        scene.title, scene.task = say.SET_A_TASK(), panel
        panel.label, panel.is_being_set = self.task.title, True
        for entry in panel.entries:
            entry.answer = self._answers.get(entry.exercise.key, []) if entry.exercise else []
        has_items, is_waiting = bool(self.task.items), bool(self._unanswered())
        panel.text = [sheets.PROVING()] * is_waiting + [say.SHELVED()] * (
            self._has_shelved and not has_items
        )
        scene.actions = {LEAVE: True, SHARE_RESULT: self.is_ready(), CLEAR: has_items}
        scene.actions[PRINT] = has_items and not is_waiting
        if self._beneath.drawn_lines():
            scene.actions[ADD_BOARD] = True
        return scene

    def _changed_by(self, intent: Intent) -> Task:
        """Raises Refusal."""
        task = self.task
        if isinstance(intent, Label):
            return Task(read_words(intent.text, self.visit.platform, MOST_IN_TITLE), task.codes)
        if isinstance(intent, TakeItem):
            return Task(task.title, task.codes[: intent.number - 1] + task.codes[intent.number :])
        if intent is CLEAR:
            self._shelved.keep(task)
            self._has_shelved = self._has_shelved or bool(task.items)
            return Task("", [])
        codes = self._codes_for(intent)
        if any(code in task.codes for code in codes):
            raise Refusal(say.ALREADY_IN())
        return Task(task.title, task.codes + codes) if codes else task

    def _codes_for(self, intent: Intent) -> list[str]:
        """Raises Refusal."""
        if isinstance(intent, AddItem):
            return [intent.code]
        if isinstance(intent, AddTheme):
            return self._of_theme(intent.theme, intent.third)
        if isinstance(intent, AddPasted) or intent is ADD_BOARD:
            position = read_record(intent.text) if isinstance(intent, AddPasted) else self._beneath
            check_puzzle(position)
            return [write_record(position)]
        return []

    def _of_theme(self, theme: str, third: int) -> list[str]:
        """From the start of that third, less those in the task. Raises Refusal."""
        codes = [
            f"{RATED}{PER_PART * band + at}"
            for band, part in enumerate(PARTS)
            for at, puzzle in enumerate(puzzles_in(part))
            if theme in puzzle.themes
        ]
        fresh = [each for each in codes[len(codes) * third // 3 :] if each not in self.task.codes]
        if not fresh:
            raise Refusal(say.NO_MORE())
        return fresh[: AT_A_TIME * STRIDE : STRIDE]

    def _become(self, task: Task) -> None:
        self.task = task
        self._shelved.keep_draft(task)
        self.restart_jobs()

    def _unanswered(self) -> list[Exercise]:
        exercises = [item.exercise() for item in self.task.items]
        return [each for each in exercises if each and each.key not in self._answers]

    def _prove(self, exercise: Exercise) -> None:
        position = read_record(exercise.on_paper()[0])

        def hear(reply: Reply) -> None:
            found = reply.evaluation()
            values = found.values
            is_whole = len(values) == len(position.open_lines())
            if exercise.wants_best:
                lines, is_whole = found.best_lines(), is_whole and found.is_exact()
            else:
                lines = sorted([line for line, value in values.items() if value.low > 0])
                is_whole = is_whole and all(v.low > 0 or v.high <= 0 for v in values.values())
            if not (is_whole or reply.is_last):
                return
            if lines or exercise.is_proven:
                self._answers[exercise.key] = lines
                self.restart_jobs()
                return
            name = self.visit.cast(self.seats()).names[position.turn]
            self.visit.warn((sheets.NO_WIN if is_whole else sheets.NO_PROOF)(name=name))
            self._become(
                Task(self.task.title, [c for c in self.task.codes if c != exercise.record])
            )

        def failed() -> None:
            self.visit.clear_alert()
            self.visit.warn(NO_COACH(), remedy=self.restart_jobs)

        self.visit.jobs.think(EVALUATE, position, PROVE_MS, hear, failed)
