"""A rated puzzle. The first miss, help or solving settles it, and is stored at once."""

from game.app.intents import TRAINING
from game.app.outside.address import TRAIN
from game.app.outside.links import Place
from game.app.scenes.panels import DrillPanel
from game.app.scenes.scene import Scene
from game.app.training.intents import Train
from game.app.training.trainer import Trainer
from game.app.views.drills.drill import WRONG, DrillView
from game.app.visit import Visit
from game.content.rated import Rated
from game.content.themes import THEME_NAMED
from game.text import training as say
from game.text.message import Message


class TrainView(DrillView):
    def __init__(self, visit: Visit, trainer: Trainer, puzzle: Rated, theme: str) -> None:
        super().__init__(
            visit, puzzle.exercise(THEME_NAMED[theme].title() if theme else say.TRAIN())
        )
        self._trainer, self._puzzle, self._theme = trainer, puzzle, theme
        self._earlier = trainer.tries.find(puzzle.record)
        self._points = trainer.points()
        self._verdict: list[Message] = []  # once it is settled

    def place(self) -> Place:
        return Place(["view=" + TRAIN] + ["topic=" + self._theme] * bool(self._theme))

    def shared(self) -> Place:
        """This very puzzle, since anyone else's next one is another."""
        return super().place()

    def note(self, misses: int = 0, hints: int = 0, solved: int = 0) -> None:
        if self._verdict:
            return
        platform, puzzle, before = self.visit.platform, self._puzzle, self._trainer.points()
        self._trainer.tries.note(puzzle, bool(solved), platform.now(), platform.today())
        points = self._trainer.points()
        change = f"{points - before:+}".replace("-", "−")
        phrase = say.RATING if points == before else say.RATING_MOVED
        self._verdict = [phrase(rating=points, change=change)]
        if solved and puzzle.themes:  # any sooner, the theme would give the answer away
            theme = THEME_NAMED[puzzle.themes[-1]].title()
            self._verdict.append(say.PUZZLE_RATED(rating=puzzle.rating, theme=theme))
        elif not solved:
            self._verdict.append(say.WILL_RETURN())

    def describe(self, scene: Scene, panel: DrillPanel) -> None:
        scene.actions[TRAINING] = True
        panel.onward, panel.can_skip = Train(self._theme), panel.state == WRONG
        panel.notes = self._verdict or [say.RATING(rating=self._points)]
        if not (self._earlier or self._verdict):
            panel.notes.append(say.COST_OF_HELP())
        elif self._earlier and not self._verdict:
            panel.notes.append((say.REPEATED if self._earlier.is_won else say.RETURNED)())
