"""The page on which a teacher sets a task, by pressing diagrams."""

from game.app.classroom.items import items_of
from game.app.classroom.links import PREVIEW, item_route, task_route
from game.app.classroom.teacher.answers import AnswerKey
from game.app.classroom.teacher.gallery import Gallery
from game.app.coach.exercise import check_puzzle
from game.app.documents.names import read_title
from game.app.intents import Intent, Leave, Open, Push
from game.app.loader import Loader
from game.app.routing.route import CLASS, TASK, Route
from game.app.screens.page import PageScreen
from game.app.screens.scene import Scene
from game.app.screens.screen import Services
from game.app.storage.tasks import Task, TaskStore
from game.content.exercise import Exercise
from game.rules.notation import write_record
from game.rules.position import Position
from game.rules.record import read_record
from game.text import classroom as say
from game.text.exercises import PROVING
from game.text.message import Message, Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.intents import Handlers
    from game.app.platform import Platform


class SetTask(Intent):
    """Open the task that is being set."""


class NameTask(Intent):
    """Give this title to the task."""

    def __init__(self, text: str) -> None:
        self.text = text


class Browse(Intent):
    """Change one of the gallery's choices."""

    def __init__(self, name: str, value: str) -> None:
        self.name = name
        self.value = value


class ToggleItem(Intent):
    """Add the item with this code, or take it out if it is in."""

    def __init__(self, code: str) -> None:
        self.code = code


class MoveItem(Intent):
    """Move the item with this code so many places on."""

    def __init__(self, code: str, step: int) -> None:
        self.code = code
        self.step = step


class TryItem(Intent):
    """Put the item with this code on the board."""

    def __init__(self, code: str) -> None:
        self.code = code


class AddPasted(Intent):
    """Add the position in this link or record."""

    def __init__(self, text: str) -> None:
        self.text = text


class AddBoard(Intent):
    """Add the position that was on the board."""


class FinishTask(Intent):
    """Put the task on the page for teachers, and show it there."""


def setter_route(on_board: Position) -> Route:
    """Its `state` holds the position that was on show, which the teacher may want to add."""
    return Route(TASK, state={"board": write_record(on_board) if on_board.drawn_lines() else ""})


class SetterPage(PageScreen):
    mode = TASK
    place = CLASS

    def __init__(
        self,
        services: Services,
        route: Route,
        tasks: TaskStore,
        answers: AnswerKey,
        loader: Loader,
        platform: "Platform",
    ) -> None:
        super().__init__(services)
        self._tasks = tasks
        self._answers = answers
        self._loader = loader
        self._platform = platform
        self._on_board = route.state.get("board", "")
        self.gallery = Gallery(route.state, loader)
        self._read_draft()

    def route(self) -> Route:
        route = Route(TASK, state=self.gallery.choices)
        return route.with_state(board=self._on_board, page=str(self.gallery.page))

    def section(self) -> str:
        return "setter"

    def title(self) -> Message:
        return say.SET_A_TASK()

    def handlers(self) -> "Handlers":
        return {
            NameTask: self._name_task,
            Browse: self._browse,
            ToggleItem: self._toggle_item,
            MoveItem: lambda intent: self._tasks.move_in_draft(intent.code, intent.step),
            TryItem: lambda intent: Push(item_route(Task("", [intent.code]), 1, PREVIEW)),
            AddPasted: lambda intent: self._add_position(intent.text),
            AddBoard: lambda _: self._add_position(self._on_board),
            FinishTask: self._finish,
        }

    def texts(self) -> dict[str, Message | str]:
        count = say.ITEMS(count=len(self.items)) if self.items else say.PRESS_TO_ADD()
        return {"setter-count": PROVING() if self._unproven() else count}

    def buttons(self) -> dict[str, Intent]:
        return {
            "setter-close": Leave(),
            "gallery-back": Browse("page", str(self.gallery.page - 1)),
            "gallery-on": Browse("page", str(self.gallery.page + 1)),
        }

    def follow(self) -> bool:
        """A position of the teacher's own that has no win is taken out again."""
        for exercise in self._own_positions():
            if fault := self._answers.faults.get(exercise.key):
                self.services.alert.show(fault)
                self._answers.forget(exercise)
                self._tasks.remove_from_draft(exercise.record)
        if self._tasks.draft() != self.task:
            codes = self.task.codes
            self._read_draft()
            if self.task.codes != codes:
                self.restart()
        return True

    def start(self) -> None:
        if unproven := self._unproven():
            self._answers.prove(unproven[0], self)

    def scene(self) -> Scene:
        scene = super().scene()
        scene.actions[FinishTask()] = self._is_ready()
        if self._on_board:
            scene.actions[AddBoard()] = True
        return scene

    def _read_draft(self) -> None:
        draft = self._tasks.draft()
        try:
            self.items = items_of(draft.codes, self._loader)
        except Refusal:  # Storage can hold anything, and a damaged draft could never be finished.
            self.items = []
            draft = Task(draft.title, [])
            self._tasks.replace_draft(draft)
        self.task = draft

    def _own_positions(self) -> list[Exercise]:
        exercises = [item.exercise for item in self.items if item.exercise]
        return [exercise for exercise in exercises if not exercise.is_proven]

    def _unproven(self) -> list[Exercise]:
        return [each for each in self._own_positions() if each.key not in self._answers.lines]

    def _is_ready(self) -> bool:
        return bool(self.items) and not self._unproven()

    def _name_task(self, intent: NameTask) -> None:
        self._tasks.retitle_draft(read_title(intent.text, self._platform))

    def _browse(self, intent: Browse) -> None:
        self.gallery = self.gallery.with_choice(intent.name, intent.value)

    def _toggle_item(self, intent: ToggleItem) -> None:
        if intent.code in self.task.codes:
            self._tasks.remove_from_draft(intent.code)
        else:
            self._tasks.add_to_draft(intent.code)

    def _add_position(self, text: str) -> None:
        position = read_record(text)
        check_puzzle(position)
        self._tasks.add_to_draft(write_record(position))

    def _finish(self, _: Intent) -> Intent | None:
        if not self._is_ready():
            return None
        self._tasks.replace_draft(Task("", []))
        return Open(task_route(self.task, CLASS))
