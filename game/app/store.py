"""Versioned values in the browser's storage, which may be blocked, full or full of nonsense."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    class Backend(Protocol):
        """Never throws. What cannot be read is empty, and `write` says whether it worked."""

        def read(self, key: str) -> str: ...
        def write(self, key: str, text: str) -> bool: ...
        def remove(self, key: str) -> None: ...
        def names(self) -> str: ...  # every key, as a JSON list


PREFIX = "dots-and-boxes:"
VERSION = 1


class Store:
    """Each entry is a JSON object with a `version`. What storage refuses lasts for the visit."""

    def __init__(self, backend: "Backend") -> None:
        self._backend = backend
        self._unsaved: dict[str, dict[str, Any]] = {}

    def _stored(self, name: str) -> "dict[str, Any]":
        text = self._backend.read(PREFIX + name)
        try:
            entry = json.loads(text) if text else {}
        except (ValueError, RuntimeError):
            return {}
        return entry if isinstance(entry, dict) and type(entry.get("version")) is int else {}

    def _is_newer(self, name: str) -> bool:
        """A later release wrote it, so it must be left for that release to read."""
        version: int = self._stored(name).get("version", 0)
        return version > VERSION

    def load(self, name: str) -> "dict[str, Any]":
        if name in self._unsaved:
            return dict(self._unsaved[name])
        entry = self._stored(name)
        return entry if entry.pop("version", 0) == VERSION else {}

    def save(self, name: str, fields: "dict[str, Any]") -> None:
        entry = dict(fields)
        entry["version"] = VERSION
        if not self._is_newer(name) and self._backend.write(PREFIX + name, json.dumps(entry)):
            self._unsaved.pop(name, None)
        else:
            self._unsaved[name] = fields

    def remove(self, name: str) -> None:
        self._unsaved.pop(name, None)
        if not self._is_newer(name):
            self._backend.remove(PREFIX + name)

    def names(self, start: str) -> list[str]:
        keys = json.loads(self._backend.names())
        stored = [key[len(PREFIX) :] for key in keys if key.startswith(PREFIX)]
        return sorted({name for name in stored + list(self._unsaved) if name.startswith(start)})
