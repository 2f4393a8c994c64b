"""Results against the computer, and the lessons and puzzles that are done.

Each result is an entry of its own, named after its game. So no two tabs add to one count, and no
game counts twice, whichever tab or file it comes from. Other entries are sums, which list any games
that were `folded` into them.
"""

from game.app.documents.document import TWICE, Document
from game.app.saving.store import Store, texts_in
from game.app.saving.streak import Streak

RESULTS = "results:"
TOTAL = RESULTS + "total"
GAME = RESULTS + "game-"
DONE = "done:"
OUTCOMES = ("won", "lost", "drawn")


class Progress:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.streak = Streak(store)

    def count(self, game: Document) -> None:
        """It has just ended."""
        spec, outcome, entry = game.spec, game.outcome(), GAME + game.family
        if not (outcome and game.counts()):
            return
        if self._store.text(entry) or entry in texts_in(self._store.load(TOTAL).get("folded")):
            game.discount(TWICE)
            return
        result = OUTCOMES[2 if outcome.winner is None else outcome.winner != spec.you]
        self._store.save(entry, {f"{spec.opponent} {spec.setup.board.size()} {result}": 1})

    def results(self) -> dict[str, int]:
        """Counts by level, size and outcome, under names like "classic 5 won"."""
        entries = [(name, self._store.load(name)) for name in self._store.names(RESULTS)]
        folded = {name for _, fields in entries for name in texts_in(fields.get("folded"))}
        totals: dict[str, int] = {}
        for entry, fields in entries:
            for name, count in () if entry in folded else fields.items():
                if type(count) is int and count > 0:
                    totals[name] = totals.get(name, 0) + count
        return totals

    def beaten(self) -> set[str]:
        """The levels that have lost a game that counted."""
        return {name.split(" ")[0] for name in self.results() if name.endswith(OUTCOMES[0])}

    def mark_done(self, exercise: str) -> None:
        self._store.save(DONE + exercise, {})

    def done(self) -> set[str]:
        return {name[len(DONE) :] for name in self._store.names(DONE)}
