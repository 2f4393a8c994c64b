"""A task as a pupil meets it: the list, and each of its items on the board."""

from game.app.documents.document import Document
from game.app.documents.names import read_name
from game.app.documents.seats import seats_against
from game.app.documents.spec import Spec
from game.app.intents import LEAVE, NEXT, SHARE_RESULT, TRY_AGAIN, Intent
from game.app.outside.address import TASK
from game.app.outside.links import Place
from game.app.saving.attempts import Attempt
from game.app.scenes.cast import as_given
from game.app.scenes.panels import DrillPanel, TaskPanel
from game.app.scenes.scene import Scene
from game.app.training.classroom import Pupil, new_pupil, pupil_at_work, pupils_at
from game.app.training.intents import NEXT_PUPIL, Label, SitDown, TakeItem
from game.app.training.task import Item, Task
from game.app.views.drills.drill import ASKING, SOLVED, WRONG, DrillView
from game.app.views.turns import Turns
from game.app.views.view import View, scratch
from game.app.visit import Visit
from game.content.exercise import LESSON, Exercise
from game.rules.board import Board
from game.rules.position import Position
from game.rules.setup import Setup
from game.text import tasks as say
from game.text.message import Message, Refusal


class Paper(View):
    """A view with no board of its own."""

    name = TASK

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, scratch(Position(Board(2, 2)), seats_against("friend")))


class TaskView(Paper):
    def __init__(self, visit: Visit, task: Task) -> None:
        super().__init__(visit)
        self.task = task
        self._pupil = pupil_at_work(task, visit)
        self._panel = self._listed()

    def wake(self) -> None:
        self._panel = self._listed()

    def place(self) -> Place:
        return self.task.place(self.visit.platform)

    def handle(self, intent: Intent) -> View | None:
        visit, pupil = self.visit, self._pupil
        if isinstance(intent, TakeItem):
            return self.item(intent.number)
        if isinstance(intent, SitDown):
            known = [each for each in pupils_at(self.task, visit) if each.id == intent.id]
            self._pupil = known[0] if known else new_pupil(self.task, visit)
            self._pupil.sit_down()
        elif isinstance(intent, Label) and pupil:
            visit.clear_alert()
            try:
                pupil.enrol(read_name(intent.text, visit.platform))
            except Refusal as refusal:
                visit.warn(*refusal.messages)
        elif intent is NEXT_PUPIL:
            new_pupil(self.task, visit).sit_down()
            self._pupil = None
        self.wake()
        return None

    def item(self, number: int) -> View | None:
        pupil = self._pupil
        if not (pupil and 0 < number <= len(self.task.items)):
            return None
        pupil.enrol(pupil.name)
        item, place = self.task.items[number - 1], Place(self.place().parts + [f"item={number}"])
        if exercise := item.exercise():
            return _Exercise(self.visit, exercise, pupil.attempt(item), place)
        return _Match(self.visit, item, pupil, place)

    def summary(self) -> list[Message]:
        rows = enumerate(self._panel.entries, 1)
        items = [say.ROW(number=at, title=row.title, state=row.state or "") for at, row in rows]
        return [self.task.heading()] + self._panel.text[:1] + items + [say.NOT_PROOF()]

    def scene(self) -> Scene:
        scene = super().scene()
        scene.title, scene.task = self.task.heading(), self._panel
        scene.actions = {LEAVE: True}
        if self._pupil:
            scene.actions[SHARE_RESULT] = scene.actions[NEXT_PUPIL] = True
        return scene

    def _listed(self) -> TaskPanel:
        task, pupil, total = self.task, self._pupil, len(self.task.items)
        panel, pupils = task.panel(), pupils_at(task, self.visit)
        if not pupil:
            panel.pupils = [
                (each.id, say.DONE_OF(name=_called(each, at), done=each.count_done(), total=total))
                for at, each in enumerate(pupils, 1)
            ]
            return panel
        for item, entry in zip(task.items, panel.entries):
            attempt = pupil.attempt(item)
            entry.state, entry.is_done = _state_of(attempt), bool(attempt.solved)
        panel.label, done = pupil.name, len([each for each in panel.entries if each.is_done])
        name = _called(pupil, 1 + len([each for each in pupils if each.id < pupil.id]))
        panel.text = [say.DONE_OF(name=name, done=done, total=total), say.NOT_PROOF()]
        return panel


class _Exercise(DrillView):
    def __init__(self, visit: Visit, exercise: Exercise, attempt: Attempt, place: Place) -> None:
        super().__init__(visit, exercise, place)
        self._attempt = attempt

    def note(self, misses: int = 0, hints: int = 0, solved: int = 0) -> None:
        self._attempt.add(misses, hints, solved)

    def describe(self, scene: Scene, panel: DrillPanel) -> None:
        panel.onward = LEAVE


class _Match(Turns):
    """A game like any other in My games, so it can go on at another sitting."""

    name = LESSON

    def __init__(self, visit: Visit, item: Item, pupil: Pupil, place: Place) -> None:
        self._item, self._pupil, self._place = item, pupil, place
        super().__init__(visit, self._next_game(visit))
        self.document = self.game

    def place(self) -> Place:
        return self._place

    def handle(self, intent: Intent) -> View | None:
        if intent is TRY_AGAIN and self.game.outcome():
            self.game = self.document = self._next_game(self.visit)
            self.restart_jobs()
        return super().handle(intent)

    def scene(self) -> Scene:
        scene, outcome = super().scene(), self.game.outcome()
        is_won = bool(outcome and outcome.winner == self.game.spec.you)
        state, phrase = (
            (SOLVED, say.WON)
            if is_won
            else (WRONG, say.NOT_WON)
            if outcome
            else (ASKING, say.MATCH)
        )
        scene.title = self._item.title()
        scene.drill = DrillPanel(self._item, scene.title, state, [phrase()], LEAVE)
        scene.actions = {LEAVE: True}
        if outcome:
            scene.actions[NEXT if is_won else TRY_AGAIN] = True
        return scene

    def _next_game(self, visit: Visit) -> Document:
        item, attempt = self._item, self._pupil.attempt(self._item)
        identity = visit.new_id() if attempt.solved else self._pupil.game_id(item, attempt)
        spec = Spec(Setup(Board(int(item.size), int(item.size))), seats_against(item.level))
        return visit.library.find(identity) or Document(
            identity, spec.named([self._pupil.name, ""])
        )


def _called(pupil: Pupil, number: int) -> Message:
    return as_given(pupil.name) if pupil.name else say.PUPIL(number=number)


def _state_of(attempt: Attempt) -> Message:
    phrase = (
        say.DONE
        if attempt.solved
        else say.BEGUN
        if attempt.misses or attempt.hints
        else say.NOT_BEGUN
    )
    return phrase(tries=attempt.misses + bool(attempt.solved), help=attempt.hints)
