"""A task as a teacher tries it or shows it to the class. Nothing that is done here is stored."""

from game.app.classroom.items import Item
from game.app.classroom.links import PREVIEW, WHITEBOARD, item_route, task_route
from game.app.classroom.match import MatchScreen
from game.app.classroom.ready import heading
from game.app.coach.exercise import ExerciseScreen
from game.app.coach.exercise_panel import SOLVED, ExercisePanel
from game.app.intents import Intent, Leave, Push, Replace
from game.app.routing.route import CLASS, Route
from game.app.screens.page import PageScreen
from game.app.screens.scene import Scene
from game.app.screens.screen import Screen, Services
from game.app.screens.turns import scratch_game
from game.app.storage.tasks import Task
from game.content.exercise import PUZZLE, Exercise
from game.rules.notation import line_names, named_lines
from game.rules.position import play_from
from game.text.message import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.platform import Platform


class WhiteboardPage(PageScreen):
    """The task's address, its short code and its QR code, as large as they fit."""

    mode = WHITEBOARD
    place = CLASS

    def __init__(self, services: Services, task: Task, platform: "Platform") -> None:
        super().__init__(services)
        self.task = task
        self.link_for_pupils = task_route(task).link(platform)

    def route(self) -> Route:
        return task_route(self.task, WHITEBOARD)

    def parent(self) -> Route:
        return task_route(self.task, CLASS)

    def title(self) -> Message:
        return heading(self.task)

    def texts(self) -> dict[str, Message | str]:
        return {"whiteboard-title": self.title()}

    def buttons(self) -> dict[str, Intent]:
        first = item_route(self.task, 1, PREVIEW)
        return {"whiteboard-begin": Push(first), "whiteboard-close": Leave()}


def preview_screen(services: Services, task: Task, item: Item, state: dict[str, str]) -> Screen:
    """An item on the board. Next leads through the rest of the task."""
    number = task.codes.index(item.code) + 1
    if item.exercise:
        return _Exercise(services, task, number, item.exercise, state)
    return _Match(services, task, number, item, state)


def _after(task: Task, number: int) -> Intent:
    return Replace(item_route(task, number + 1, PREVIEW)) if number < len(task.codes) else Leave()


class _Exercise(ExerciseScreen):
    place = CLASS

    def __init__(
        self, services: Services, task: Task, number: int, exercise: Exercise, state: dict[str, str]
    ) -> None:
        super().__init__(services, exercise, state)
        self._task = task
        self._item_number = number

    def address(self) -> Route:
        return item_route(self._task, self._item_number, PREVIEW)

    def describe(self, scene: Scene, panel: ExercisePanel) -> None:
        panel.onward = _after(self._task, self._item_number)
        has_next = self._item_number < len(self._task.codes)
        panel.can_skip = has_next and self.exercise.kind == PUZZLE and panel.state != SOLVED


class _Match(MatchScreen):
    """The route's `state` holds the lines so far."""

    place = CLASS

    def __init__(
        self, services: Services, task: Task, number: int, item: Item, state: dict[str, str]
    ) -> None:
        spec = item.spec()
        position = play_from(spec.setup, named_lines(spec.setup.board, state.get("lines", "")))
        super().__init__(services, item, scratch_game(position, spec.seats))
        self._task = task
        self._item_number = number

    def address(self) -> Route:
        return item_route(self._task, self._item_number, PREVIEW)

    def route(self) -> Route:
        position = self.game.position
        return self.address().with_state(lines=line_names(position.board, position.moves))

    def describe(self, scene: Scene, panel: ExercisePanel) -> None:
        panel.onward = _after(self._task, self._item_number)
