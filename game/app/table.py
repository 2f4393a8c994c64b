"""One visit's game: joins the settings, the controller and what is saved."""

from game.app.address import Address
from game.app.computer import Computer
from game.app.controller import Controller
from game.app.kept import Keeper
from game.app.ponder import Ponderer
from game.app.progress import Progress
from game.app.settings import FRIEND, Settings
from game.app.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.controller import Later


class Table:
    def __init__(
        self, store: Store, address: Address, computer: Computer, later: "Later", visit: str
    ) -> None:
        self.address = address
        self.computer = computer
        self.settings = Settings(store)
        self.settings.override(address.choices)
        self.game = Controller(self.settings, computer, later)
        self.progress = Progress(store, visit)
        self.ponderer = Ponderer(self.game, computer)
        self._keeper = Keeper(store, self.settings, self.game)
        self.game.listeners.append(self._hear)

    def _hear(self, event: str) -> None:
        if self.settings.is_on("practice"):
            self.game.counts = False
        self._keeper.hear(event)
        self.progress.hear(event, self.game)

    def begin(self) -> None:
        if not self._keeper.resume(self.address.choices):
            self.game.new_game()

    def new_game(self) -> None:
        self._keeper.forget()
        self.game.new_game()

    def choose(self, name: str, value: str) -> None:
        """Save a choice and act on it."""
        game, settings = self.game, self.settings
        if (name, value) == ("opponent", "computer"):
            value = settings["level"]
        playing = {"size": str(game.position.board.rows), "opponent": game.seating.opponent}
        restarts = playing.get(name, value) != value
        if name == "first":
            restarts = value != settings[name] and settings["opponent"] != FRIEND
        settings.choose(name, value)
        if restarts:
            self.new_game()
            return
        if name == "keep":
            self._keeper.update()
        game.announce("choice")
