"""The entries of My games. It outlasts the page, so that Back finds the list as long as it was."""

from game.app.games.entry import Entry
from game.app.games.search import CRITERIA, Search, opponent_choices
from game.app.storage.library import Library
from game.app.storage.preferences import Preferences
from game.text.message import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.platform import Platform

# Reading a game replays it. With so few, the page answers between one lot and the next.
AT_ONCE = 3


class Listing:
    """`entries` are the first of those that pass the search."""

    def __init__(self, library: Library, preferences: Preferences, platform: "Platform") -> None:
        self._library = library
        self._preferences = preferences
        self._platform = platform
        self.entries: list[Entry] = []
        # It is kept as bytes, since MicroPython walks a text from its start to find a place in it.
        self._index = b""
        self._index_read = ""  # The text that those bytes were made from.
        self._unread_from = 0
        self._wanted = AT_ONCE  # How many entries the page has asked for.
        self._search = Search(dict.fromkeys(CRITERIA, ""), library, platform)
        self._opponents: list[tuple[str, Message]] = []
        self._palette = ""
        self._by_row: dict[str, Entry] = {}  # A document's row changes whenever the document does.

    def shorten(self) -> None:
        self._wanted = AT_ONCE

    def reload(self) -> None:
        """Reads the index again. Call `narrow` next."""
        index = self._library.index()
        if index is not self._index_read:
            self._index_read = index
            self._index = (index + "\n").encode() if index else b""
            self._opponents = []
        if self._palette != self._preferences["colors"]:
            self._palette = self._preferences["colors"]
            self._by_row = {}

    def narrow(self, criteria: dict[str, str]) -> None:
        self._search = Search(criteria, self._library, self._platform)
        self._unread_from = 0
        self.entries = []
        self._read_wanted()

    def read_more(self) -> None:
        self._wanted = max(self._wanted, len(self.entries) + AT_ONCE)
        self._read_wanted()

    def _read_wanted(self) -> None:
        """Lists the wanted entries, but reads only a few new documents at once.

        It stops at a row that passes the search, so that `has_more` is exact.
        """
        count = AT_ONCE
        while self.has_more():
            end = self._index.find(b"\n", self._unread_from)
            row = self._index[self._unread_from : end].decode()
            if self._search.passes(row):
                if len(self.entries) == self._wanted:
                    return
                if row not in self._by_row:
                    if not count:
                        return
                    count -= 1
                    self._by_row[row] = self.entry_of(row.rpartition("\t")[2])
                self.entries.append(self._by_row[row])
            self._unread_from = end + 1

    def entry_of(self, identity: str) -> Entry:
        return Entry(identity, self._library.read(identity), self._palette)

    def has_more(self) -> bool:
        return self._unread_from < len(self._index)

    def is_empty(self) -> bool:
        """Whether nothing at all is stored. A search that finds nothing is not that."""
        return not self._index

    def opponents(self) -> list[tuple[str, Message]]:
        """The filter's choices. It takes every row to know them, so the list does not wait."""
        if not self._opponents:
            cells = self._index.split(b"\t")
            groups = {cells[at] for at in range(1, len(cells), 2)}
            found = {opponent for group in groups for opponent in group.decode().split(",")}
            self._opponents = opponent_choices(found)
        return self._opponents
