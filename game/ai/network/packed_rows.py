"""A row of numbers as one long int, so that adding or scaling it is one step for the interpreter.

Each number has a lane of 32 bits. A negative one borrows from the next lane, which does no harm to
sums and multiples, and is undone by raising every lane above zero before the row is read.
"""

import struct

WIDTH = 32  # numbers in a row
POINT = 8  # bits that stand for fractions
_LIMIT = 1 << 29  # no number may reach it, so that raised ones are still small ints
_FORMAT = f"<{WIDTH}I"
_BITS = 32 * WIDTH
_ROW = (1 << _BITS) - 1
_RAISE = int.from_bytes(struct.pack(_FORMAT, *[_LIMIT] * WIDTH), "little")
_ONES = _RAISE // _LIMIT
_BELOW_LIMIT = _RAISE - _ONES
_RAISE_AND_ROUND = _RAISE + (_ONES << POINT - 1)


def packed(numbers: list[int]) -> int:
    raised = struct.pack(_FORMAT, *[number + _LIMIT for number in numbers])
    return int.from_bytes(raised, "little") - _RAISE


def unpacked(row: int) -> list[int]:
    return [number - _LIMIT for number in numbers_in(row + _RAISE)]


def numbers_in(row: int) -> tuple[int, ...]:
    """Of a row in which none is negative."""
    return struct.unpack(_FORMAT, row.to_bytes(4 * WIDTH, "little"))


def relu(row: int) -> int:
    """The activation function: each number rounded to a whole one, or 0 for a negative one.

    >>> numbers_in(relu(packed([1000, -1000, 127, 256] * 8)))[:4]
    (4, 0, 0, 1)
    """
    raised = row + _RAISE_AND_ROUND
    tops = raised & _RAISE  # the bit that only a negative number lacks
    return (raised & tops - (tops >> 29 - POINT)) >> POINT


def quartered(row: int) -> int:
    """A quarter of each number, rounded. None may be negative.

    >>> numbers_in(quartered(packed([9, 1, 3, 400] * 8)))[:4]
    (2, 0, 1, 100)
    """
    return (row + 2 * _ONES) >> 2 & _BELOW_LIMIT


class Matrices:
    """Several matrices side by side, since a longer int takes hardly longer to scale."""

    def __init__(self, matrices: list[list[int]]) -> None:
        self._starts = range(0, _BITS * len(matrices), _BITS)
        self._rows = [self._side_by_side(rows) for rows in zip(*matrices)]
        self._raise = self._side_by_side((_RAISE,) * len(matrices))

    def _side_by_side(self, rows: tuple[int, ...]) -> int:
        return sum([row << start for row, start in zip(rows, self._starts)])

    def times(self, row: int) -> list[int]:
        """Each one's product with a row in which no number is negative."""
        numbers, raised, at = numbers_in(row), self._raise, -1
        for number in filter(None, numbers):  # most are zero, and cost no step this way
            at = numbers.index(number, at + 1)
            raised += self._rows[at] * number
        return [(raised >> start & _ROW) - _RAISE for start in self._starts]
