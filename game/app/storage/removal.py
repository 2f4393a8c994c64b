"""Entries that have just been removed, held so that Undo can put them back."""

from game.app.storage.store import Store


class Removal:
    """Making one removes the entries of these names."""

    def __init__(self, store: Store, names: list[str]) -> None:
        self._store = store
        self._entries = [(name, store.text(name)) for name in names]
        for name in names:
            store.remove(name)

    def undo(self) -> None:
        """Whatever has been stored under one of the names since then is newer, and stays."""
        for name, entry in self._entries:
            if entry and not self._store.text(name):
                self._store.put(name, entry)
