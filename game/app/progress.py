"""Results against the computer, and the lessons and puzzles that are done.

No entry is written by two tabs, so none can overwrite another's: each visit keeps its own tally
of results, and each finished exercise is an entry of its own.
"""

from game.app.controller import Controller
from game.app.store import Store

RESULTS = "results:"
DONE = "done:"
OUTCOMES = ("won", "lost", "drawn")


class Progress:
    def __init__(self, store: Store, visit: str) -> None:
        self._store = store
        self._tally = RESULTS + visit

    def hear(self, event: str, game: Controller) -> None:
        human, position = game.seating.lone_human(), game.position
        if event == "move" and game.counts and human is not None and position.is_over():
            winner = position.winner()
            outcome = OUTCOMES[2 if winner is None else winner != human]
            name = f"{game.seating.opponent} {position.board.rows} {outcome}"
            tally = self._counts(self._tally)
            tally[name] = tally.get(name, 0) + 1
            self._store.save(self._tally, tally)

    def _counts(self, entry: str) -> dict[str, int]:
        fields = self._store.load(entry).items()
        return {name: count for name, count in fields if type(count) is int and count > 0}

    def results(self) -> dict[str, int]:
        """Counts by level, size and outcome, under names like "classic 5 won"."""
        totals: dict[str, int] = {}
        for entry in self._store.names(RESULTS):
            for name, count in self._counts(entry).items():
                totals[name] = totals.get(name, 0) + count
        return totals

    def mark_done(self, exercise: str) -> None:
        self._store.save(DONE + exercise, {})

    def done(self) -> set[str]:
        return {name[len(DONE) :] for name in self._store.names(DONE)}

    def reset(self) -> None:
        for name in self._store.names(RESULTS) + self._store.names(DONE):
            self._store.remove(name)
