"""Seeded randomness that is the same in MicroPython, which has no random.Random, and CPython."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence
    from typing import TypeVar

    T = TypeVar("T")

_MASK = (1 << 64) - 1


class Dice:
    """A 64-bit linear congruential generator. Every seed given changes all later rolls."""

    def __init__(self, *seeds: int) -> None:
        self._state = 0
        for seed in seeds:
            self._state += seed
            self._state ^= self.below(1 << 28)

    def below(self, limit: int) -> int:
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) & _MASK
        return (self._state >> 34) % limit

    def choice(self, items: "Sequence[T]") -> "T":
        return items[self.below(len(items))]

    def best(self, items: "Iterable[T]", merit: "Callable[[T], int]") -> "T":
        """Any one of the items of highest merit."""
        rated = [(merit(item), item) for item in items]
        top = max([rating for rating, _ in rated])
        return self.choice([item for rating, item in rated if rating == top])

    def ranked(self, items: "Sequence[T]", cost: "Callable[[T], int]") -> "list[T]":
        """Cheapest first, and equals in a random order."""
        order = sorted([(cost(item), self.below(1 << 20), at) for at, item in enumerate(items)])
        return [items[at] for _, _, at in order]
