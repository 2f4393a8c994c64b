"""How a day's puzzle or a task's item went. It is stored at once, so leaving wipes nothing."""

from game.app.saving.store import Store

ATTEMPT, TASK, PUPIL = "attempt:", "task:", "pupil:"
_FIELDS = ("misses", "hints", "solved")


class Attempt:
    """It ends with the first solving."""

    def __init__(self, store: Store, name: str) -> None:
        self._store = store
        self._name = ATTEMPT + name
        self.misses, self.hints, self.solved = _counts(store.load(self._name))

    def add(self, misses: int = 0, hints: int = 0, solved: int = 0) -> None:
        before = _counts(self._store.load(self._name))  # another tab may have had a go
        counts = before if before[-1] else [a + b for a, b in zip(before, (misses, hints, solved))]
        self.misses, self.hints, self.solved = counts
        self._store.save(self._name, dict(zip(_FIELDS, counts)))


def join_attempts(store: Store, name: str, fields: dict[str, object]) -> None:
    """With another device's. The larger of each count stands."""
    counts = [max(pair) for pair in zip(_counts(store.load(name)), _counts(fields))]
    store.save(name, dict(zip(_FIELDS, counts)))


def _counts(fields: dict[str, object]) -> list[int]:
    values = [fields.get(name) for name in _FIELDS]
    return [value if type(value) is int and value > 0 else 0 for value in values]
