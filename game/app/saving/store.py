"""Versioned values in the browser's storage, which may be blocked, full or full of nonsense."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping

    from game.app.platform import Storage

PREFIX = "dots-and-boxes:"
VERSION = 2
# These kinds of entry are still as format 1 had them, and so every release can share them.
_UNCHANGED = ("settings", "results", "done", "daily", "game", "tab")


class Store:
    """Each entry is a JSON object with a `version`. What storage refuses lasts for the visit."""

    def __init__(self, storage: "Storage", refused: "Callable[[str], None] | None" = None) -> None:
        self._storage = storage
        self._refused = refused
        self.unsaved: dict[str, str] = {}

    def text(self, name: str) -> str:
        """Whatever is there, even if it cannot be read."""
        return self.unsaved.get(name) or self._storage.read(PREFIX + name)

    def load(self, name: str) -> dict[str, object]:
        return fields_in(name, self.text(name))

    def save(self, name: str, fields: "Mapping[str, object]") -> bool:
        """Whether it will outlast the visit."""
        if self._is_newer(name):
            self.unsaved[name] = entry_of(name, fields)
            return False
        return self.put(name, entry_of(name, fields))

    def put(self, name: str, entry: str) -> bool:
        """Over whatever is there."""
        if self._storage.write(PREFIX + name, entry):
            self.unsaved.pop(name, None)
            return True
        self.unsaved[name] = entry
        if self._refused:
            self._refused(name)
        return False

    def remove(self, name: str) -> None:
        self.unsaved.pop(name, None)
        if not self._is_newer(name):
            self._storage.remove(PREFIX + name)

    def try_again(self) -> None:
        """There may be room now."""
        for name, entry in list(self.unsaved.items()):
            if not self._is_newer(name):
                self.put(name, entry)

    def names(self, start: str) -> list[str]:
        names = [start + rest for rest in json.loads(self._storage.names(PREFIX + start))]
        unsaved = [name for name in self.unsaved if name.startswith(start)]
        return list(set(names + unsaved)) if unsaved else names

    def column(self, start: str, field: str) -> str:
        """See `Storage.column`. It is one text, since thousands of rows are slow to split."""
        text = self._storage.column(PREFIX + start, field)
        unsaved = [name[len(start) :] for name in self.unsaved if name.startswith(start)]
        if not unsaved:
            return text
        rows = [row for row in rows_in(text) if row.rpartition("\t")[2] not in unsaved]
        rows += [f"{self.load(start + name).get(field)}\t{name}" for name in unsaved]
        return "\n".join(sorted(rows))

    def _is_newer(self, name: str) -> bool:
        """A later release wrote it, so it must be left for that release to read."""
        return _parsed(self._storage.read(PREFIX + name))[0] > _version_of(name)


def entry_of(name: str, fields: "Mapping[str, object]") -> str:
    entry = dict(fields)
    entry["version"] = _version_of(name)
    return json.dumps(entry)


def fields_in(name: str, entry: str) -> dict[str, object]:
    """Empty, unless it is of the version that this release has under that name."""
    version, fields = _parsed(entry)
    return fields if version == _version_of(name) else {}


def rows_in(column: str) -> list[str]:
    return column.split("\n") if column else []


def texts_in(value: object) -> list[str]:
    """A stored list of texts, less whatever else has got into it."""
    return [item for item in value if isinstance(item, str)] if isinstance(value, list) else []


def _version_of(name: str) -> int:
    return 1 if name.partition(":")[0] in _UNCHANGED else VERSION


def _parsed(text: str) -> tuple[int, dict[str, object]]:
    try:
        entry = json.loads(text) if text else {}
    except (ValueError, RuntimeError):
        return 0, {}
    if isinstance(entry, dict) and type(entry.get("version")) is int:
        return entry.pop("version"), entry
    return 0, {}
