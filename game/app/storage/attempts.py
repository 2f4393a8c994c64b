"""How a day's puzzle or a task's item went. Each step is stored at once, so leaving hides none."""

from game.app.storage.store import Store, count_in

ATTEMPT = "attempt:"
# These are what can happen in an attempt, and also the names of its stored counts.
MISS, HINT, SOLVE = "misses", "hints", "solved"


class Attempt:
    """The misses and the help so far. An attempt ends with its first solving."""

    def __init__(self, misses: int, hints: int, is_solved: bool) -> None:
        self.misses = misses
        self.hints = hints
        self.is_solved = is_solved

    def tries(self) -> int:
        return self.misses + int(self.is_solved)


class Attempts:
    """Attempts by name, which is a day's number or a pupil's item."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def find(self, name: str) -> Attempt:
        counts = _counts_in(self._store.load(ATTEMPT + name))
        return Attempt(counts[MISS], counts[HINT], counts[SOLVE] > 0)

    def record(self, name: str, step: str) -> None:
        """Counts one more miss, hint or solving, unless the attempt has ended."""
        counts = _counts_in(self._store.load(ATTEMPT + name))
        if not counts[SOLVE]:
            counts[step] += 1
            self._store.save(ATTEMPT + name, counts)

    def merge(self, name: str, fields: dict[str, object]) -> None:
        """Takes in another device's attempt. The larger of each count stands."""
        own = _counts_in(self._store.load(ATTEMPT + name))
        theirs = _counts_in(fields)
        self._store.save(ATTEMPT + name, {step: max(own[step], theirs[step]) for step in own})


def _counts_in(fields: dict[str, object]) -> dict[str, int]:
    return {step: count_in(fields, step) for step in (MISS, HINT, SOLVE)}
