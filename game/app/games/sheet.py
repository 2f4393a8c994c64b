"""The list of documents. Only those that have come into view are read."""

from game.ai.levels import LEVELS
from game.app.current.game import CurrentGame
from game.app.documents.names import read_title
from game.app.documents.operations import Retitle
from game.app.documents.seats import BY_LINK, FRIEND
from game.app.games.entry import Entry
from game.app.games.intents import DeleteEntry, EditTitle, FilterGames, ListMore, SaveTitle
from game.app.intents import Intent, Undo
from game.app.routing.route import Route
from game.app.screens.cast import as_given
from game.app.screens.sheet import Sheet
from game.app.storage.index import NAMED, STUDY
from game.app.storage.library import Library
from game.text import games as say
from game.text import names as called
from game.text import problems
from game.text.message import Message, sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.intents import Handlers
    from game.app.platform import Platform

GAMES = "games"
AT_ONCE = 3  # With so few, the page answers between one lot of entries and the next.
_UNNAMED = {FRIEND: say.FRIENDS_HERE, BY_LINK: say.BY_LINK, STUDY: say.STUDIES}


class GamesSheet(Sheet):
    def __init__(
        self,
        route: Route,
        library: Library,
        current: CurrentGame,
        platform: "Platform",
        palette: str,
    ) -> None:
        super().__init__(GAMES)
        self._library = library
        self._current = current
        self._platform = platform
        self._palette = palette
        self.opponent = route.place.get("opponent", "")  # The list is narrowed to this one.
        self.renamed = ""  # The id of the entry whose title is being typed.
        self.news: list[Message] = []
        self.entries: list[Entry] = []
        self._by_row: dict[bytes, Entry] = {}  # An entry is kept for as long as its row stays.
        # Each Undo brings back the ids and entries in the last of these.
        self._deletions: list[list[tuple[str, str]]] = []
        self._taken_off_board = ""  # The id of the game that was on the board when it was deleted.
        self.refreshed()

    def route(self) -> Route:
        """The opponent may be a friend's name, which must reach no server in an address."""
        return Route(GAMES, place={"opponent": self.opponent})

    def handlers(self) -> "Handlers":
        return {
            ListMore: lambda _: self._read(AT_ONCE),
            FilterGames: self._filter,
            DeleteEntry: self._delete,
            Undo: self._undo,
            EditTitle: self._edit_title,
            SaveTitle: self._save_title,
        }

    def texts(self) -> dict[str, Message | str]:
        return {"games-news": sentences(self.news), "games-warning": self.warning() or ""}

    def refreshed(self) -> Sheet:
        # It is kept as bytes, since MicroPython walks a text from its start to find a place in it.
        index = self._library.index()
        self._index = (index + "\n").encode() if index else b""
        self._opponents: list[tuple[str, Message]] = []
        if self.opponent and self.opponent not in dict(self.opponents()):
            self.opponent = ""
        count = max(AT_ONCE, len(self.entries))
        self._unread_from = 0
        self.entries = []
        self._read(count)
        return self

    def opponents(self) -> list[tuple[str, Message]]:
        """The filter's choices. It takes every row to know them, so the list does not wait."""
        if not self._opponents:
            cells = self._index.split(b"\t")
            groups = {cells[at] for at in range(1, len(cells), 2)}
            found = {opponent for group in groups for opponent in group.decode().split(",")}
            self._opponents = [("", say.ALL())] + _labelled(found)
        return self._opponents

    def is_empty(self) -> bool:
        """Whether nothing at all is stored. A filter that lets nothing through is not that."""
        return not (self.entries or self.has_more() or self.opponent)

    def has_more(self) -> bool:
        return self._unread_from < len(self._index)

    def can_undo(self) -> bool:
        return bool(self._deletions)

    def offer_undo(self, deleted: list[tuple[str, str]]) -> None:
        self._deletions.append(deleted)

    def warning(self) -> Message | None:
        if self._platform.storage.is_blocked:
            return problems.BLOCKED()
        return problems.FULL() if self._library.has_unsaved() else None

    def _filter(self, intent: FilterGames) -> None:
        self.opponent = intent.opponent
        self.renamed = ""
        self.entries = []
        self.refreshed()

    def _delete(self, intent: DeleteEntry) -> None:
        if intent.id == self._current.game.id:
            self._taken_off_board = intent.id
        self.news = [say.DELETED(title=self._entry(intent.id).title)]
        self.offer_undo([(intent.id, self._library.delete(intent.id))])
        self.renamed = ""
        self.entries = [entry for entry in self.entries if entry.id != intent.id]

    def _undo(self, _: Intent) -> None:
        if self._deletions:
            for identity, entry in self._deletions.pop():
                self._library.undelete(identity, entry)
                if identity == self._taken_off_board:
                    self._current.open(identity, is_to_play=True)
            self.news = [say.RESTORED()]
            self.refreshed()

    def _edit_title(self, intent: EditTitle) -> None:
        self.renamed = intent.id

    def _save_title(self, intent: SaveTitle) -> None:
        self._library.change(self.renamed, Retitle(read_title(intent.title, self._platform)))
        self.renamed = ""
        self.refreshed()

    def _read(self, count: int) -> None:
        """Lists so many more. Afterwards the next row, if there is one, belongs in the list."""
        while self.has_more():
            end = self._index.find(b"\n", self._unread_from)
            row = self._index[self._unread_from : end]
            opponents, identity = row.decode().split("\t")[-2:]
            if not self.opponent or self.opponent in opponents.split(","):
                if not count:
                    return
                if row not in self._by_row:
                    self._by_row[row] = self._entry(identity)
                self.entries.append(self._by_row[row])
                count -= 1
            self._unread_from = end + 1

    def _entry(self, identity: str) -> Entry:
        return Entry(identity, self._library.read(identity), self._palette)


def _labelled(opponents: set[str]) -> list[tuple[str, Message]]:
    """Friends by name come first, then the levels, and then the other kinds of game."""
    named = sorted([opponent for opponent in opponents if opponent.startswith(NAMED)])
    choices = [(opponent, as_given(opponent[len(NAMED) :])) for opponent in named]
    choices += [(level, called.LEVELS[level]()) for level in LEVELS if level in opponents]
    choices += [(kind, _UNNAMED[kind]()) for kind in (FRIEND, BY_LINK, STUDY) if kind in opponents]
    return choices
