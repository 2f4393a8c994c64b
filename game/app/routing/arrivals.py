"""The ways in which the page comes to an address: it loads, or the browser moves, or a link."""

from game.app.alert import Alert
from game.app.current.game import CurrentGame
from game.app.current.limits import HostLimits
from game.app.current.randomness import Randomness
from game.app.intents import Intent, Navigate, OpenAddress
from game.app.routing.address import Address, is_anchor
from game.app.routing.history import Entry, History, Layer
from game.app.routing.reader import RouteReader
from game.app.routing.route import BOARD, PLAY, Route
from game.app.routing.router import Router
from game.app.storage.library import Library
from game.app.storage.preferences import Preferences
from game.text import problems
from game.text.message import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.platform import Platform


class Restore(Intent):
    """Show what an entry of the history holds."""

    by_player = False

    def __init__(self, entry: Entry) -> None:
        self.entry = entry


class Arrive(Intent):
    """Show the route of the address that the page has loaded at."""

    by_player = False

    def __init__(self, route: Route) -> None:
        self.route = route


class Arrivals:
    def __init__(
        self,
        platform: "Platform",
        history: History,
        reader: RouteReader,
        router: Router,
        current: CurrentGame,
        library: Library,
        preferences: Preferences,
        limits: HostLimits,
        randomness: Randomness,
        alert: Alert,
    ) -> None:
        self._platform = platform
        self._history = history
        self._reader = reader
        self._router = router
        self._current = current
        self._library = library
        self._preferences = preferences
        self._limits = limits
        self._randomness = randomness
        self._alert = alert

    def begin(self, text: str) -> Intent | None:
        """Puts a game on the board. Returns the intent that shows whatever belongs above it."""
        address = self._reader.address(text)
        entry = self._history.begin(text, address)
        asked = self._apply_settings(address)
        self._alert.show(*address.problems)
        if entry:
            game_id, above = self._begin_again(entry, address)
        else:
            game_id, above = self._begin_afresh(address)
        self._current.begin(text, asked, game_id)
        self._router.open(BOARD)
        return above

    def navigate(self, intent: Navigate) -> Intent | None:
        """The browser has gone Back or Forward, or to a new fragment."""
        history = self._history
        is_own_step = history.is_stepping_back()
        query_before = history.address.partition("#")[0]
        entry = history.arrive(intent.address)
        if is_own_step:
            return None
        self._alert.clear()
        if entry:
            return Restore(entry)
        self._router.board_key = self._platform.random()
        self._router.sheet = None
        query, _, anchor = intent.address.partition("#")
        is_heading = query == query_before and anchor and is_anchor(anchor)
        return None if is_heading else OpenAddress(intent.address)

    def restore(self, intent: Restore) -> None:
        board = intent.entry.screens[0]
        if board.key != self._router.board_key:  # A link has come between, with another game.
            game_id = self._game_in(board)
            self._router.board_key = board.key
            if not game_id:
                self._current.clear()
            elif game_id != self._current.game.id:
                self._current.open(game_id, is_to_play=True)
        self._router.restore(intent.entry)

    def open_address(self, intent: OpenAddress) -> None:
        address = self._reader.address(intent.address)
        if address.names_players():
            self._limits.is_for_two = False
        try:
            self._router.open(self._reader.from_link(address))
        except Refusal as refusal:
            self._refuse(refusal)
        self._alert.show(*address.problems)

    def arrive(self, intent: Arrive) -> None:
        try:
            self._router.open(intent.route)
        except Refusal as refusal:
            self._refuse(refusal)

    def _apply_settings(self, address: Address) -> dict[str, str]:
        """Returns the settings that the address asks for, which win for this visit."""
        asked = Address("&".join(self._history.parts), self._platform).settings
        self._randomness.fixed_seed = address.seed
        self._limits.is_for_two = self._platform.is_framed and not address.names_players()
        self._preferences.override(asked)
        if self._limits.is_for_two:
            self._preferences.override({"players": "2"})
        return asked

    def _begin_afresh(self, address: Address) -> tuple[str, Intent | None]:
        """The id of the document that a link brings, and the intent for what goes above it."""
        try:
            route = self._reader.from_link(address)
        except Refusal as refusal:
            self._refuse(refusal)
            return "", None
        if address.problems or route.view != address.view:
            self._history.hold()
        return route.document, None if route.view == PLAY else Arrive(route)

    def _begin_again(self, entry: Entry, address: Address) -> tuple[str, Intent | None]:
        """As `_begin_afresh`, after a reload. That ends any short question."""
        if entry.sheet:
            view = Address(entry.sheet.address, self._platform).view
            entry = Entry(entry.screens, entry.sheet if view == address.view else None)
        board = entry.screens[0]
        self._router.board_key = board.key
        # Back from another screen is to find the game there, but on the board a reload empties it.
        is_covered = entry.sheet or Address(entry.screens[-1].address, self._platform).view != PLAY
        game_id = self._game_in(board) if is_covered or address.record else ""
        return game_id, Restore(entry)

    def _game_in(self, board: Layer) -> str:
        """The id of the game that an entry had on the board, unless that is gone."""
        try:
            route = self._reader.from_history(board)
        except Refusal as refusal:
            self._alert.show(*refusal.messages)
            return ""
        if self._library.find(route.document):
            return route.document
        if route.record:
            self._alert.show(problems.GONE())
        return ""

    def _refuse(self, refusal: Refusal) -> None:
        self._alert.show(*refusal.messages)
        self._history.hold()
