"""With `saves=host`: storage that is held in memory, and handed to the host as one text.

Its first row is the format and a checksum. Each other row is a key, a tab and its value.
"""

import json

from game.app.documents.document import id_from
from game.app.saving.store import PREFIX, VERSION, fields_in

MOST_BYTES = 800_000  # with its quotes escaped, that is within a portal's megabyte
_FORMAT = "dots-and-boxes"


class HostStorage:
    """A game.app.platform.Storage. At the limit it refuses, as a browser's does."""

    is_blocked = False

    def __init__(self) -> None:
        self._items: dict[str, str] = {}
        self._bytes = len(self.text())
        self._restored: list[str] = []  # the checksums
        self.has_changed = self.is_full = False

    def read(self, key: str) -> str:
        return self._items.get(key, "")

    def write(self, key: str, text: str) -> bool:
        growth = _bytes_of(key, text) - _bytes_of(key, self.read(key))
        if growth > 0 and self._bytes + growth > MOST_BYTES:
            self.is_full = True
            return False
        self.has_changed = self.has_changed or text != self.read(key)
        self._items[key], self._bytes = text, self._bytes + growth
        return True

    def remove(self, key: str) -> None:
        if key in self._items:
            self._bytes -= _bytes_of(key, self._items.pop(key))
            self.has_changed, self.is_full = True, False

    def names(self, start: str) -> str:
        return json.dumps(self._names(start))

    def column(self, start: str, field: str) -> str:
        rows = []
        for name in self._names(start):
            cell = fields_in(start[len(PREFIX) :], self._items[start + name]).get(field) or "~\t"
            rows.append(f"{cell}\t{name}".replace("\n", ""))
        return "\n".join(sorted(rows))

    def text(self) -> str:
        body = "\n".join([key + "\t" + self._items[key] for key in sorted(self._items)])
        return f"{_FORMAT} {VERSION} {id_from(body)}\n{body}"

    def restore(self, text: str) -> list[tuple[str, str]]:
        """Returns the names and entries that differ from what is here, to be merged with that.

        Raises ValueError.
        """
        if len(text) > MOST_BYTES:
            raise ValueError(f"data can have at most {MOST_BYTES} bytes")
        head, _, body = text.replace("\r\n", "\n").partition("\n")
        words = head.split()
        if len(words) != 3 or words[0] != _FORMAT or not words[1].isdigit():
            raise ValueError("data must be a text from save, or null")
        if int(words[1]) > VERSION:
            raise ValueError("data is from a newer release of the game")
        if words[2] != id_from(body := body.rstrip("\n")):
            raise ValueError("data is cut short or changed")
        rows = [] if words[2] in self._restored else body.split("\n")  # a repeat adds nothing
        self._restored.append(words[2])
        differing = []
        for key, _, entry in [row.partition("\t") for row in rows if row]:
            if key not in self._items:
                self._items[key] = entry
                self._bytes += _bytes_of(key, entry)
                self.has_changed = self.has_changed or len(self._restored) > 1
            elif entry != self._items[key]:
                differing.append((key[len(PREFIX) :], entry))
        return differing

    def _names(self, start: str) -> list[str]:
        return [key[len(start) :] for key in self._items if key.startswith(start)]


def _bytes_of(key: str, text: str) -> int:
    return len(f"{key}\t{text}\n".encode()) if text else 0
