"""An item that is a level to beat, on the board."""

from game.app.classroom.items import Item
from game.app.coach.exercise_panel import ASKING, SOLVED, WRONG, ExercisePanel
from game.app.documents.document import Document
from game.app.intents import Intent, Replace, TryAgain
from game.app.routing.route import Route
from game.app.screens.scene import Scene
from game.app.screens.screen import Services
from game.app.screens.turns import TurnsScreen
from game.content.exercise import LESSON
from game.text import classroom as say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.intents import Handlers


class MatchScreen(TurnsScreen):
    """As for an exercise, a subclass gives its address and adds to its panel."""

    mode = LESSON

    def __init__(self, services: Services, item: Item, game: Document) -> None:
        super().__init__(services, game)
        self._item = item

    def address(self) -> Route:
        """The route to the next try at this item."""
        raise NotImplementedError

    def describe(self, scene: Scene, panel: ExercisePanel) -> None:
        raise NotImplementedError

    def handlers(self) -> "Handlers":
        handlers = super().handlers()
        handlers[TryAgain] = self._try_again
        return handlers

    def scene(self) -> Scene:
        scene = super().scene()
        outcome = self.game.outcome()
        title = self._item.title()
        if not outcome:
            panel = ExercisePanel(title, ASKING, [say.MATCH()])
        elif outcome.winner == self.game.spec.you:
            panel = ExercisePanel(title, SOLVED, [say.WON()])
        else:
            panel = ExercisePanel(title, WRONG, [say.NOT_WON()])
            scene.actions[TryAgain()] = True
        self.describe(scene, panel)
        panel.fill(scene, self)
        return scene

    def _try_again(self, _: Intent) -> Intent | None:
        return Replace(self.address()) if self.game.outcome() else None
