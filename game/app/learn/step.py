"""A lesson or a puzzle of the path on the board, or any other puzzle that a link brings."""

from game.app.coach.exercise import ExerciseScreen
from game.app.coach.exercise_panel import SOLVED, ExercisePanel
from game.app.intents import Open
from game.app.learn.path import Path
from game.app.routing.route import LEARN, Route
from game.app.screens.scene import Scene
from game.app.screens.screen import Services
from game.app.storage.attempts import SOLVE
from game.app.storage.progress import Progress
from game.content.chapters import DRILLS, chapter_of
from game.content.exercise import Exercise
from game.text.exercises import PUZZLE


class StepScreen(ExerciseScreen):
    def __init__(
        self, services: Services, progress: Progress, path: Path, exercise: Exercise, route: Route
    ) -> None:
        super().__init__(services, exercise, route.state)
        self._progress = progress
        self._path = path
        self._chapter = chapter_of(exercise)

    def store_step(self, step: str) -> None:
        if step == SOLVE and self.exercise.is_proven:  # Any other is not one of the game's own.
            self._progress.mark_done(self.exercise.key)

    def describe(self, scene: Scene, panel: ExercisePanel) -> None:
        if self._chapter and self.exercise in self._chapter.puzzles:
            number = self._chapter.puzzles.index(self.exercise) + 1
            panel.title = PUZZLE(set=self._chapter.title, number=number)
            panel.steps = min(DRILLS, self._path.drills_done(self._chapter)), DRILLS
        if panel.state == SOLVED:
            panel.onward = self._path.after(self.exercise) or Open(Route(LEARN))
