"""With `saves=host`: storage that is held in memory, and handed to the host as one text.

Its first row is the format and a checksum. Each other row is a key, a tab and its value.
"""

import json

from game.app.documents.ids import id_from
from game.app.storage.library import DELETED, DOCUMENT
from game.app.storage.store import PREFIX, VERSION, fields_in, rows_in

MOST_BYTES = 800_000  # With its quotes escaped, that is within a portal's megabyte.
MOST_MERGED_BYTES = 2 * MOST_BYTES  # Two full saves can be merged, and neither loses anything.
_FORMAT = "dots-and-boxes"


class HostStorage:
    """A game.app.platform.Storage. At the limit it refuses, as a browser's does."""

    is_blocked = False

    def __init__(self) -> None:
        self._items: dict[str, str] = {}
        self._bytes = len(self.text())
        self._restored: list[str] = []  # The checksums of the saves that it has taken in.
        self.has_changed = False
        self.is_full = False

    def read(self, key: str) -> str:
        return self._items.get(key, "")

    def write(self, key: str, text: str) -> bool:
        growth = _bytes_of(key, text) - _bytes_of(key, self.read(key))
        if growth > 0 and self._bytes + growth > MOST_BYTES:
            self.is_full = True
            return False
        self.has_changed = self.has_changed or text != self.read(key)
        self._items[key] = text
        self._bytes += growth
        return True

    def remove(self, key: str) -> None:
        if key in self._items:
            self._bytes -= _bytes_of(key, self._items.pop(key))
            self.has_changed = True
            self.is_full = False

    def names(self, start: str) -> str:
        return json.dumps(self._names(start))

    def column(self, start: str, field: str, having: str) -> str:
        rows = []
        for name in [each for each in self._names(start) if having in self._items[start + each]]:
            cell = fields_in(start[len(PREFIX) :], self._items[start + name]).get(field) or "~\t"
            rows.append(f"{cell}\t{name}".replace("\n", ""))
        return "\n".join(sorted(rows))

    def text(self) -> str:
        """All that is stored, as a save."""
        body = "\n".join([key + "\t" + self._items[key] for key in sorted(self._items)])
        return f"{_FORMAT} {VERSION} {id_from(body)}\n{body}"

    def restore(self, text: str) -> list[tuple[str, str]]:
        """Takes in a save. Returns the names and entries that must be merged with what is here.

        Raises ValueError.
        """
        checksum, body = _checked(text)
        if checksum in self._restored:  # A repeat adds nothing.
            return []
        rows = [row.partition("\t") for row in rows_in(body)]
        growth = sum([_bytes_of(key, entry) for key, _, entry in rows if key not in self._items])
        if self._bytes + growth > MOST_MERGED_BYTES:
            raise ValueError(f"merged saves can have at most {MOST_MERGED_BYTES} bytes")
        self._restored.append(checksum)
        contested = []
        is_joined = bool(self._items)  # The host has this save already, but not with more in it.
        for key, _, entry in rows:
            # A document and the marker of its deletion are rivals too.
            rivals = (key.replace(DOCUMENT, DELETED), key.replace(DELETED, DOCUMENT))
            if not any(rival in self._items for rival in rivals):
                self._items[key] = entry
                self._bytes += _bytes_of(key, entry)
                self.has_changed = self.has_changed or is_joined
            elif entry != self.read(key):
                contested.append((key[len(PREFIX) :], entry))
        return contested

    def _names(self, start: str) -> list[str]:
        return [key[len(start) :] for key in self._items if key.startswith(start)]


def _checked(text: str) -> tuple[str, str]:
    """A save's checksum and its rows. Raises ValueError unless it is whole and can be read."""
    if len(text) > MOST_MERGED_BYTES:
        raise ValueError(f"data can have at most {MOST_MERGED_BYTES} bytes")
    head, _, body = text.replace("\r\n", "\n").partition("\n")
    words = head.split()
    if len(words) != 3 or words[0] != _FORMAT or not words[1].isdigit():
        raise ValueError("data must be a text from save, or null")
    if int(words[1]) > VERSION:
        raise ValueError("data is from a newer release of the game")
    body = body.rstrip("\n")
    if words[2] != id_from(body):
        raise ValueError("data is cut short or changed")
    return words[2], body


def _bytes_of(key: str, text: str) -> int:
    return len(f"{key}\t{text}\n".encode()) if text else 0
