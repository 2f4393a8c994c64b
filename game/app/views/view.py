"""What every view has."""

from game.app.documents.document import Document
from game.app.documents.seats import Seat
from game.app.documents.spec import Spec
from game.app.intents import Intent
from game.app.outside.links import Place
from game.app.scenes.commentary import headline, moods, recap, roles
from game.app.scenes.scene import OVER, PAUSED, Scene
from game.app.visit import Visit
from game.rules.position import Position


class View:
    """`game` is what is on its board. Its jobs are cancelled when it is left, covered or paused."""

    name = ""  # the page's `data-mode`
    is_game = False  # as opposed to a lesson, a puzzle, analysis or a retry

    def __init__(self, visit: Visit, game: Document) -> None:
        self.visit = visit
        self.game = game
        self.document: Document | None = None  # what is stored of it

    def wake(self) -> None:
        """It is on show, and no job is running. Start those that its state calls for."""

    def handle(self, intent: Intent) -> "View | None":
        """Returns a view that is to cover this one, if any. Other views' intents are ignored."""
        return None

    def status(self) -> str:
        return OVER if self.game.outcome() else PAUSED

    def place(self) -> Place:
        """For the page's own address, from which a reload comes back here."""
        raise NotImplementedError

    def shared(self) -> Place:
        """For anyone else."""
        return self.place()

    def board(self) -> Scene:
        """All that the board itself needs of a scene."""
        return Scene(self.name, self.game, self.status(), self.visit.cast(self.seats()))

    def seats(self) -> tuple[Seat, ...]:
        return self.game.spec.seats

    def scene(self) -> Scene:
        scene = self.board()
        game, status, names = self.game, scene.status, scene.names
        scene.moods = moods(game)
        scene.roles = roles(scene.seats)
        scene.headline = headline(game, status, names)
        scene.recap = recap(game, status, names)
        return scene

    def restart_jobs(self) -> None:
        self.visit.jobs.cancel()
        self.wake()


class Helper:
    """What a view has beside it once that has loaded. Until then it has this."""

    def wake(self) -> None:
        """With its view."""

    def handle(self, intent: Intent) -> View | None:
        return None

    def describe(self, scene: Scene) -> None:
        """After its view."""


def scratch(position: Position, seats: tuple[Seat, ...]) -> Document:
    """A board to play on, which is never stored."""
    game = Document("", Spec(position.setup, seats))
    game.play(*position.moves)
    return game
