"""The last puzzle of the day that was solved, and how many days in a row end with it."""

from game.app.saving.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

DAILY = "daily"
_FIELDS = ("day", "days", "misses", "hints")


class Streak:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._read()

    def length(self, today: "Callable[[], int]") -> int:
        """It lasts until a whole day has been missed."""
        return self._days if self._days and abs(today() - self.day) <= 1 else 0

    def has(self, day: int) -> bool:
        return self.day - self._days < day <= self.day

    def solve(self, day: int, misses: int, hints: int) -> None:
        """Only the first solving of a day is kept."""
        self._read()  # another tab may have been first
        if day != self.day and day != self.day - 1:
            days = self._days + 1 if day == self.day + 1 else 1
            self._store.save(DAILY, dict(zip(_FIELDS, (day, days, misses, hints))))
            self._read()

    def join(self, fields: dict[str, object]) -> None:
        """With the streak of another device. Two that meet are one."""
        own, other = _counts(self._store.load(DAILY)), _counts(fields)
        later, earlier = (other, own) if other[0] > own[0] else (own, other)
        if later[0] - later[1] <= earlier[0]:
            later[1] = max(later[1], later[0] - earlier[0] + earlier[1])
        if later[1]:
            self._store.save(DAILY, dict(zip(_FIELDS, later)))
            self._read()

    def reset(self) -> None:
        self._store.remove(DAILY)
        self._read()

    def _read(self) -> None:
        self.day, self._days = _counts(self._store.load(DAILY))[:2]


def _counts(fields: dict[str, object]) -> list[int]:
    values = [fields.get(name) for name in _FIELDS]
    return [value if type(value) is int and value > 0 else 0 for value in values]
