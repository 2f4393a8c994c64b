"""A rated puzzle. The first miss, help or solving settles it, and is stored at once."""

from game.app.coach.exercise import ExerciseScreen, exercise_route
from game.app.coach.exercise_panel import WRONG, ExercisePanel, Scoreboard
from game.app.intents import Open
from game.app.learn.routes import train_route
from game.app.learn.trainer import Trainer
from game.app.routing.address import one_of
from game.app.routing.route import Route
from game.app.screens.scene import Scene
from game.app.screens.screen import Services
from game.app.storage.attempts import SOLVE
from game.app.storage.progress import Progress
from game.content.rated import Rated
from game.content.themes import THEME_NAMED, THEMES
from game.text import learn as say
from game.text.message import Message


class TrainScreen(ExerciseScreen):
    """Its address asks for the next puzzle, and its `state` holds the one that it was given."""

    chooses_from_storage = True

    def __init__(
        self, services: Services, trainer: Trainer, progress: Progress, route: Route
    ) -> None:
        """Raises Refusal for an unknown theme, and NotLoadedError until it has its puzzles."""
        state = route.state
        topic = route.get("topic")
        themes = tuple([theme.name for theme in THEMES])
        self._theme = one_of(themes, "topic", topic) if topic else ""
        if "rating" in state:
            self._puzzle = Rated(int(state["rating"]), state["themes"], state["exercise"])
        else:
            self._puzzle = trainer.next(self._theme)
        title = THEME_NAMED[self._theme].title() if self._theme else say.TRAIN()
        super().__init__(services, self._puzzle.exercise(title), state)
        self._trainer = trainer
        self._progress = progress
        self._settled_by = state.get("settled_by", "")
        self._change = int(state.get("change", "0"))  # What that did to the player's rating.

    def address(self) -> Route:
        return train_route(self._theme).with_state(
            rating=str(self._puzzle.rating),
            themes=" ".join(self._puzzle.themes),
            settled_by=self._settled_by,
            change=str(self._change),
        )

    def link(self) -> Route:
        """A link to this very puzzle, since anyone else's next one is another."""
        return exercise_route(self.exercise)

    def store_step(self, step: str) -> None:
        if step == SOLVE:
            self._progress.mark_done(self.exercise.key)
        if not self._settled_by:
            self._settled_by = step
            self._change = self._trainer.record(self._puzzle, is_won=step == SOLVE)

    def describe(self, scene: Scene, panel: ExercisePanel) -> None:
        trainer = self._trainer
        panel.onward = Open(train_route(self._theme))
        panel.can_skip = panel.state == WRONG
        panel.scoreboard = Scoreboard(trainer.points(), self._change, trainer.tries.run())
        panel.notes = self._verdict() if self._settled_by else [self._stakes()]

    def _stakes(self) -> Message:
        earlier = self._trainer.tries.find(self._puzzle.record)
        if not earlier:
            return say.COST_OF_HELP()
        return say.REPEATED() if earlier.is_won else say.RETURNED()

    def _verdict(self) -> list[Message]:
        if self._settled_by != SOLVE:
            return [say.WILL_RETURN()]
        # Any sooner, the theme would give the answer away.
        themes = [self._theme] if self._theme else self._puzzle.themes[-1:]
        return [say.THEME(theme=THEME_NAMED[theme].title()) for theme in themes]
