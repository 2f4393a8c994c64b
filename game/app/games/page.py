"""The page My games. Only the documents that have come into view are read."""

from game.app.current.game import CurrentGame
from game.app.documents.names import read_title
from game.app.documents.operations import Retitle
from game.app.games.backup_log import BackupLog
from game.app.games.intents import DeleteEntry, EditTitle, FilterGames, SaveTitle
from game.app.games.listing import Listing
from game.app.games.search import CRITERIA
from game.app.intents import Intent, SaveFile, Undo
from game.app.routing.route import GAMES, Route
from game.app.screens.page import PageScreen
from game.app.screens.screen import Services
from game.app.storage.library import Library
from game.text import games as say
from game.text import problems
from game.text.message import Message, sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.intents import Handlers
    from game.app.platform import Platform

MOST_IN_SEARCH = 100


class GamesPage(PageScreen):
    mode = GAMES
    place = GAMES

    def __init__(
        self,
        services: Services,
        route: Route,
        listing: Listing,
        library: Library,
        current: CurrentGame,
        log: BackupLog,
        platform: "Platform",
    ) -> None:
        super().__init__(services)
        self.listing = listing
        self.log = log
        self._library = library
        self._current = current
        self._platform = platform
        self.criteria = {name: route.state.get(name, "") for name in CRITERIA}
        self.renamed = ""  # The id of the entry whose title is being typed.
        self.news: list[Message] = []
        self.progress: float | None = None  # That of a file which is being saved or loaded.
        # Each Undo brings back the ids and entries in the last of these.
        self._deletions: list[list[tuple[str, str]]] = []
        self._taken_off_board = ""  # The id of the game that was on the board when it was deleted.
        # A long list is slow to lay out, so only a player who comes back to one gets it whole.
        if not route.state:
            listing.shorten()
        self.refresh()

    def route(self) -> Route:
        """The criteria may hold a friend's name, which must reach no server in an address."""
        return Route(GAMES, state=dict(self.criteria))

    def title(self) -> Message:
        return say.MY_GAMES()

    def handlers(self) -> "Handlers":
        return {
            FilterGames: self._filter,
            DeleteEntry: self._delete,
            Undo: self._undo,
            EditTitle: self._edit_title,
            SaveTitle: self._save_title,
        }

    def texts(self) -> dict[str, Message | str]:
        return {"games-news": sentences(self.news), "games-warning": self.warning() or ""}

    def buttons(self) -> dict[str, Intent]:
        return {"games-save": SaveFile(), "games-undo": Undo()}

    def refresh(self) -> None:
        self.listing.reload()
        opponent = self.criteria["opponent"]
        if opponent and opponent not in dict(self.listing.opponents()):
            self.criteria["opponent"] = ""
        self.listing.narrow(self.criteria)

    def can_undo(self) -> bool:
        return bool(self._deletions)

    def offer_undo(self, deleted: list[tuple[str, str]]) -> None:
        self._deletions.append(deleted)

    def warning(self) -> Message | None:
        if self._platform.storage.is_blocked:
            return problems.BLOCKED()
        return problems.FULL() if self._library.has_unsaved() else None

    def _filter(self, intent: FilterGames) -> None:
        self.criteria[intent.criterion] = intent.value[:MOST_IN_SEARCH]
        self.renamed = ""
        self.listing.narrow(self.criteria)

    def _delete(self, intent: DeleteEntry) -> None:
        game = self._library.find(intent.id)
        if game and self._current.limits.is_live(game):  # Its opponent would wait for ever.
            self.news = [say.LIVE_STAYS()]
            return
        if intent.id == self._current.game.id:
            self._taken_off_board = intent.id
        self.news = [say.DELETED(title=self.listing.entry_of(intent.id).title)]
        self.offer_undo([(intent.id, self._library.delete(intent.id))])
        self.renamed = ""
        self.listing.reload()
        self.listing.narrow(self.criteria)

    def _undo(self, _: Intent) -> None:
        if self._deletions:
            for identity, entry in self._deletions.pop():
                self._library.undelete(identity, entry)
                if identity == self._taken_off_board:
                    self._current.open(identity, is_to_play=True)
            self.news = [say.RESTORED()]
            self.refresh()

    def _edit_title(self, intent: EditTitle) -> None:
        self.renamed = intent.id

    def _save_title(self, intent: SaveTitle) -> None:
        self._library.change(self.renamed, Retitle(read_title(intent.title, self._platform)))
        self.renamed = ""
        self.refresh()
