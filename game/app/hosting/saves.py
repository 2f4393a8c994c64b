"""With `saves=host`: storage that is held in memory, and handed to the host as one text.

Its first row is the format and a checksum. Each other row is a key, a tab and its value.
"""

import json

from game.app.documents.document import id_from
from game.app.saving.preferences import SETTINGS
from game.app.saving.store import PREFIX, VERSION, entry_of, fields_in

MOST_BYTES = 800_000  # with its quotes escaped, that is within a portal's megabyte
_FORMAT = "dots-and-boxes"


class HostStorage:
    """A game.app.platform.Storage. At the limit it refuses, as a browser's does."""

    is_blocked = False

    def __init__(self) -> None:
        self._items: dict[str, str] = {}
        self._bytes = len(self.text())
        self.is_restored = self.has_changed = self.is_full = False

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

    def restore(self, text: str) -> None:
        """What was stored while it was on its way is kept beside it. Raises ValueError."""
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
        for key, _, entry in [row.partition("\t") for row in body.split("\n") if row]:
            own, name = self.read(key), key[len(PREFIX) :]
            if own and name == SETTINGS:
                entry = entry_of(name, dict(fields_in(name, entry), **fields_in(name, own)))
            if not (own and self.is_restored):  # by then, what is here is the newer
                self.has_changed = self.has_changed or self.is_restored
                self._items[key] = entry
                self._bytes += _bytes_of(key, entry) - _bytes_of(key, own)

    def _names(self, start: str) -> list[str]:
        return [key[len(start) :] for key in self._items if key.startswith(start)]


def _bytes_of(key: str, text: str) -> int:
    return len(f"{key}\t{text}\n".encode()) if text else 0
