"""How each rated puzzle went the first time, and when it comes back.

Each is an entry of its own, and the rating is worked out from them all. So tabs and files add
up, and no puzzle counts twice.
"""

from game.app.saving.store import Store, rows_in
from game.content.rated import Rated

TRY = "try:"
WAITS = (1, 3, 7, 21)  # days until a missed puzzle returns, as it is solved again and again


class Try:
    """`stage` counts through the `WAITS`, from the day on which the puzzle was last `seen`."""

    def __init__(self, puzzle: Rated, time: int, is_won: bool, seen: int, stage: int) -> None:
        self.puzzle = puzzle
        self.time = time
        self.is_won = is_won
        self.seen = seen
        self.stage = stage

    def is_due(self, today: int) -> bool:
        return self.stage < len(WAITS) and self.seen + WAITS[self.stage] <= today

    def row(self) -> str:
        """The time comes first, and sorts as text."""
        numbers = int(self.is_won), self.puzzle.rating, self.seen, self.stage
        cells = [f"{self.time:014}"] + [str(each) for each in numbers]
        return "\t".join(cells + [" ".join(self.puzzle.themes)])


class Tries:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._known: dict[str, Try | None] = {}  # by row

    def all(self) -> list[Try]:
        """Earliest first."""
        rows = rows_in(self._store.column(TRY, "row"))
        self._known = {row: self._known.get(row) or _read(row) for row in rows}
        return [each for each in [self._known[row] for row in rows] if each]

    def find(self, record: str) -> Try | None:
        return _read(f"{self._store.load(TRY + record).get('row')}\t{record}")

    def note(self, puzzle: Rated, is_won: bool, time: int, today: int) -> None:
        tried = self.find(puzzle.record)
        if not tried:
            tried = Try(puzzle, time, is_won, today, len(WAITS) * is_won)
        elif not is_won:
            tried.seen, tried.stage = today, 0
        elif tried.is_due(today):
            tried.seen, tried.stage = today, tried.stage + 1
        self._store.save(TRY + puzzle.record, {"row": tried.row()})

    def join(self, name: str, fields: dict[str, object]) -> None:
        """With another device's. The earlier first try stands, and the later sight."""
        record = name[len(TRY) :]
        copies = [
            each for each in (self.find(record), _read(f"{fields.get('row')}\t{record}")) if each
        ]
        if copies:
            first = min(copies, key=lambda each: each.row())
            last = max(copies, key=lambda each: (each.seen, -each.stage))
            first.seen, first.stage = last.seen, last.stage
            self._store.save(name, {"row": first.row()})


def _read(row: str) -> Try | None:
    try:
        time, won, rating, seen, stage, themes, record = row.split("\t")
        tried = Try(
            Rated(int(rating), themes, record), int(time), won == "1", int(seen), int(stage)
        )
    except ValueError:
        return None
    return tried if tried.stage >= 0 and 0 < tried.puzzle.rating < 4000 else None
