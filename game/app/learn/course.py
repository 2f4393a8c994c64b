"""The lessons and the course of puzzles: their list, and one of them on the board."""

from game.app.coach.exercise import ExercisePanel, ExerciseScreen, exercise_route
from game.app.intents import Open
from game.app.routing.route import LEARN, Route
from game.app.screens.cast import as_given
from game.app.screens.scene import Scene
from game.app.screens.screen import Services
from game.app.screens.sheet import Sheet
from game.app.storage.attempts import SOLVE
from game.app.storage.progress import Progress
from game.app.storage.tasks import TaskStore
from game.content.exercise import Exercise
from game.content.lessons import LESSONS
from game.content.puzzles import PUZZLES, SETS
from game.text.classroom import TASK

COURSE = LESSONS + PUZZLES  # The lessons lead into the puzzles.


class CourseScreen(ExerciseScreen):
    """A lesson, or a puzzle that is opened by its record."""

    def __init__(
        self, services: Services, progress: Progress, exercise: Exercise, route: Route
    ) -> None:
        super().__init__(services, exercise, route.place)
        self._progress = progress

    def store_step(self, step: str) -> None:
        if step == SOLVE and self.exercise.is_proven:  # Any other is not one of the game's own.
            self._progress.mark_done(self.exercise.key)

    def describe(self, scene: Scene, panel: ExercisePanel) -> None:
        if self.exercise in COURSE[:-1]:
            panel.onward = Open(exercise_route(COURSE[COURSE.index(self.exercise) + 1]))
        else:
            panel.onward = Open(Route(LEARN))


class LearnSheet(Sheet):
    def __init__(self, progress: Progress, tasks: TaskStore) -> None:
        super().__init__(LEARN)
        self._progress = progress
        self._task_store = tasks
        self.done = progress.done()
        self.lessons = LESSONS
        self.suggested = next((lesson for lesson in LESSONS if lesson.key not in self.done), None)
        self.puzzle_sets = SETS
        self._tasks = tasks.all()
        self.task_titles = [
            (task.id, as_given(task.title) if task.title else TASK()) for task in self._tasks
        ]

    def refreshed(self) -> Sheet:
        """It stays if nothing has changed, so that the player's place in it does."""
        sheet = LearnSheet(self._progress, self._task_store)
        return self if sheet.done == self.done and sheet._tasks == self._tasks else sheet
