"""What every screen has."""

from game.app.alert import Alert
from game.app.documents.document import Document
from game.app.documents.seats import Seat
from game.app.engine.jobs import Jobs
from game.app.events import Event
from game.app.routing.route import PLAY, Route
from game.app.screens.cast import Casting
from game.app.screens.commentary import headline, moods, recap, roles
from game.app.screens.scene import OVER, PAUSED, Scene
from game.text.message import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.intents import Handlers


class Services:
    """What any screen may use. None of it reads or writes a game or the player's progress."""

    def __init__(self, jobs: Jobs, alert: Alert, events: list[Event], casting: Casting) -> None:
        self.jobs = jobs
        self.alert = alert
        self.events = events
        self.casting = casting


class Report:
    """What a screen has to share once it is done: a label, rows of text, and a link below them."""

    def __init__(self, label: Message, rows: list[Message], route: Route) -> None:
        self.label = label
        self.rows = rows
        self.route = route
        self.shows_code = False  # If so, the link's QR code is on show from the start.


class Screen:
    """It is built from a route, and dropped when it is left or covered.

    `game` is what is on its board. A stored one is only read here, and is changed by the library.
    """

    mode = ""  # The page's `data-mode`.
    place = PLAY  # Which it belongs to: PLAY, LEARN, ANALYSIS, GAMES or CLASS.
    can_flip = False
    has_board = True
    chooses_from_storage = False  # If so, a save that comes late may change what it should show.

    def __init__(self, services: Services, game: Document) -> None:
        self.services = services
        self.jobs = services.jobs
        self.game = game

    def route(self) -> Route:
        """The route that builds this screen as it is now."""
        raise NotImplementedError

    def route_in_address_bar(self) -> Route:
        """The route that anyone may copy from there."""
        return self.route()

    def parent(self) -> Route | None:
        """The screen that belongs between the board and this one, when a link opens it."""
        return None

    def link(self) -> Route:
        """The route that Share gives to anyone else."""
        return self.route()

    def report(self) -> Report | None:
        return None

    def handlers(self) -> "Handlers":
        """What it does with each kind of intent that it has a use for."""
        return {}

    def follow(self) -> bool:
        """Catches up with what is stored. Returns False if it must be built afresh to do so."""
        return True

    def refresh(self) -> None:
        """Reads again what it lists, since another tab, a file or a host has changed storage."""

    def cost_of_help(self) -> Message | None:
        """What the player would lose by help with this position, if anything."""
        return None

    def start(self) -> None:
        """Starts the jobs that its state calls for. None is running."""

    def restart(self) -> None:
        self.jobs.cancel()
        if not self.jobs.is_paused():
            self.start()

    def status(self) -> str:
        return OVER if self.game.outcome() else PAUSED

    def seats(self) -> tuple[Seat, ...]:
        return self.game.spec.seats

    def names(self) -> list[Message]:
        return self.services.casting.cast(self.seats()).names

    def scene(self) -> Scene:
        game = self.game
        cast = self.services.casting.cast(self.seats())
        scene = Scene(self.mode, game.position, self.status(), cast)
        scene.place = self.place
        scene.moods = moods(game)
        scene.roles = roles(cast.seats)
        scene.headline = headline(game, scene.status, cast.names)
        scene.recap = recap(game, scene.status, cast.names)
        return scene
