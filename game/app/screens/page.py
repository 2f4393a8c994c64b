"""A screen with no board, such as a list."""

from game.app.documents.document import Document
from game.app.documents.seats import FRIEND, seats_against
from game.app.documents.spec import Spec
from game.app.intents import Intent
from game.app.routing.route import Route
from game.app.screens.scene import Scene
from game.app.screens.screen import Screen, Services
from game.rules.board import Board
from game.rules.setup import Setup
from game.text.message import Message

_UNSEEN = Document(Spec(Setup(Board(2, 2)), seats_against(FRIEND)))  # Every scene has a position.


class PageScreen(Screen):
    """It is shown in the `<section class="page">` whose id is its `section`."""

    has_board = False

    def __init__(self, services: Services) -> None:
        super().__init__(services, _UNSEEN)

    def route(self) -> Route:
        return Route(self.mode)

    def section(self) -> str:
        return self.mode

    def title(self) -> Message:
        raise NotImplementedError

    def texts(self) -> dict[str, Message | str]:
        """Words for the section's elements, by their ids."""
        return {}

    def buttons(self) -> dict[str, Intent]:
        """What a press on each of the section's buttons sends, by its id."""
        return {}

    def scene(self) -> Scene:
        scene = super().scene()
        scene.page = self
        scene.title = self.title()
        return scene
