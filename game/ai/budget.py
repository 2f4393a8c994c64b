"""Thinking time, spent in slices.

MicroPython collects garbage only between calls from JavaScript, and a worker hears of a cancelled
job only then too. So thinking is a generator that yields after each slice. A search that is cut
short starts again from its root, and its tables carry it back to where it was.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import TypeVar

    T = TypeVar("T")
    Sliced = Generator[None, None, T]

SLICE_MS = 300
SLICE_NODES = 5000  # so that a fast device makes no more garbage in a slice than a slow one
NODES_PER_MS = 20  # what a repeatable budget allows: about WebAssembly's pace on a slow desktop
GUESS_MS = 50  # the weight of that guess against what is then measured
MEMORY_MS = 2000


class SliceOverError(Exception):
    """Unwinds a search when its slice ends."""


class NodeRate:
    """How fast this device has lately searched. It starts from a guess."""

    def __init__(self) -> None:
        self.nodes, self.ms = NODES_PER_MS * GUESS_MS, GUESS_MS

    def note(self, nodes: int, ms: int) -> None:
        if ms:
            self.nodes, self.ms = self.nodes + nodes, self.ms + ms
        if self.ms > MEMORY_MS:
            self.nodes, self.ms = self.nodes * MEMORY_MS // self.ms, MEMORY_MS


class Budget:
    """`ms` on a clock or, with no clock, the nodes that fit in `ms`, which is repeatable."""

    def __init__(self, ms: int, clock: "Callable[[], int] | None" = None) -> None:
        self.ms = ms
        self.nodes = 0
        self._clock = clock
        self._start = clock() if clock else 0
        self._slice_end = self._stop = self._slice_from(0)
        self._slice_nodes = 0
        self._is_attempt = False  # only an attempt is resumed, so only it is cut short for nodes

    def _slice_from(self, now: int) -> int:
        """When it ends. The last runs longer, since a break near the deadline may outlast it."""
        return now + SLICE_MS if self.ms - now > SLICE_MS * 3 // 2 else self.ms

    def spent(self) -> int:
        return self._clock() - self._start if self._clock else self.nodes // NODES_PER_MS

    def nodes_in(self, ms: int, rate: NodeRate) -> int:
        return ms * rate.nodes // rate.ms if self._clock else ms * NODES_PER_MS

    def shorten_to(self, nodes: int, rate: NodeRate) -> None:
        """To the time that so many more nodes take, unless less is left."""
        ms = nodes * rate.ms // rate.nodes if self._clock else nodes // NODES_PER_MS
        self.ms = min(self.ms, self.spent() + ms)

    def charge(self, nodes: int) -> None:
        self.nodes += nodes
        self._slice_nodes += nodes
        if self.spent() >= self._stop or (self._is_attempt and self._slice_nodes >= SLICE_NODES):
            raise SliceOverError

    def attempt(self, work: "Callable[[], T]", ms: int | None = None) -> "Sliced[T | None]":
        """Call `work` until it finishes. None if `ms`, or the whole budget, runs out first."""
        deadline = self.ms if ms is None else min(self.ms, self.spent() + ms)
        while self.spent() < deadline:
            if self.spent() >= self._slice_end or self._slice_nodes >= SLICE_NODES:
                yield
                self._slice_end, self._slice_nodes = self._slice_from(self.spent()), 0
            self._stop, self._is_attempt = min(deadline, self._slice_end), True
            try:
                return work()
            except SliceOverError:
                pass
            finally:
                self._is_attempt = False
        return None


def finish(thought: "Sliced[T]") -> "T":
    """Think to the end without a break."""
    try:
        while True:
            next(thought)
    except StopIteration as stop:
        result: T = stop.value
        return result


def unlimited() -> Budget:
    """For tools and tests, which call searches directly and wait for the end.

    Its clock stands still, and its `ms` only tells a level how far to try to see.
    """
    return Budget(1000, lambda: 0)
