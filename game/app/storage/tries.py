"""How each rated puzzle went the first time, and when it comes back.

Each is an entry of its own, and the rating is worked out from them all. So tabs and files add
up, and no puzzle counts twice.
"""

from game.app.storage.store import Store, rows_in
from game.content.rated import Rated

TRY = "try:"
WAITS = (1, 3, 7, 21)  # The days until a missed puzzle returns, as it is solved again and again.
_HIGHEST_RATING = 4000


class Try:
    """The first try at a puzzle, with its place among the `WAITS` since it was last `seen`."""

    def __init__(self, puzzle: Rated, time: int, is_won: bool, seen: int, stage: int) -> None:
        self.puzzle = puzzle
        self.time = time
        self.is_won = is_won
        self.seen = seen
        self.stage = stage

    def is_due(self, today: int) -> bool:
        return self.stage < len(WAITS) and self.seen + WAITS[self.stage] <= today

    def seen_again(self, seen: int, stage: int) -> "Try":
        return Try(self.puzzle, self.time, self.is_won, seen, stage)

    def row(self) -> str:
        """The try as it is stored. The time comes first, so that rows sort by it."""
        won = "1" if self.is_won else "0"
        themes = " ".join(self.puzzle.themes)
        return f"{self.time:014}\t{won}\t{self.puzzle.rating}\t{self.seen}\t{self.stage}\t{themes}"


class _Index:
    """The tries, earliest first, and what is looked up about them on every page of Learn."""

    def __init__(self, tries: list[Try]) -> None:
        self.tries = tries
        self.records = {tried.puzzle.record for tried in tries}
        self.missed = [tried for tried in tries if tried.stage < len(WAITS)]
        self.won: dict[str, set[str]] = {}
        self.counts: dict[str, int] = {}
        self.run = 0
        for tried in tries:
            self.run = self.run + 1 if tried.is_won else 0
            for theme in tried.puzzle.themes:
                self.counts[theme] = self.counts.get(theme, 0) + 1
                if tried.is_won:
                    self.won.setdefault(theme, set()).add(tried.puzzle.record)


class Tries:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._by_row: dict[str, Try | None] = {}  # So that only new rows are read again.

    def all(self) -> list[Try]:
        """Every try, earliest first."""
        return self._index().tries

    def missed(self) -> list[Try]:
        """Those that are still to return, earliest first."""
        return self._index().missed

    def records(self) -> set[str]:
        return self._index().records

    def won(self, theme: str) -> set[str]:
        """The records of that theme's puzzles that were solved at the first try."""
        return self._index().won.get(theme, set())

    def run(self) -> int:
        """How many first tries in a row have been won, up to the latest."""
        return self._index().run

    def count(self, theme: str) -> int:
        return self._index().counts.get(theme, 0)

    def find(self, record: str) -> Try | None:
        return _try_in(self._store.load(TRY + record), record)

    def record(self, puzzle: Rated, is_won: bool, time: int, today: int) -> None:
        """Notes a first try, or moves on the day when a puzzle that was tried before returns."""
        earlier = self.find(puzzle.record)
        if not earlier:
            stage = len(WAITS) if is_won else 0
            self._save(Try(puzzle, time, is_won, today, stage))
        elif not is_won:
            self._save(earlier.seen_again(today, 0))
        elif earlier.is_due(today):
            self._save(earlier.seen_again(today, earlier.stage + 1))

    def merge(self, record: str, fields: dict[str, object]) -> None:
        """Takes in another device's try. The earlier first try stands, and the later sight."""
        copies = [copy for copy in (self.find(record), _try_in(fields, record)) if copy]
        if copies:
            first = min(copies, key=lambda copy: copy.row())
            last = max(copies, key=lambda copy: (copy.seen, -copy.stage))
            self._save(first.seen_again(last.seen, last.stage))

    def _save(self, tried: Try) -> None:
        self._store.save(TRY + tried.puzzle.record, {"row": tried.row()})

    def _index(self) -> _Index:
        return self._store.derived("try", lambda: _Index(self._read_all()))

    def _read_all(self) -> list[Try]:
        rows = rows_in(self._store.column(TRY, "row"))
        self._by_row = {row: self._by_row.get(row) or _read(row) for row in rows}
        tries = [self._by_row[row] for row in rows]
        return [tried for tried in tries if tried]


def _try_in(fields: dict[str, object], record: str) -> Try | None:
    return _read(f"{fields.get('row')}\t{record}")


def _read(row: str) -> Try | None:
    """The try in a row that ends with its puzzle's record, unless the row is damaged."""
    try:
        time, won, rating, seen, stage, themes, record = row.split("\t")
        puzzle = Rated(int(rating), themes, record)
        tried = Try(puzzle, int(time), won == "1", int(seen), int(stage))
    except ValueError:
        return None
    return tried if tried.stage >= 0 and 0 < puzzle.rating < _HIGHEST_RATING else None
