"""The browser's history. Each entry holds the routes of all that was open, and never a screen.

A screen or a sheet that covers another has an entry of its own, so Back closes it. A line has none.
"""

import json

from game.app.routing.address import GAME_PARTS, ROUTE_PARTS, Address, is_anchor, without
from game.app.routing.route import Route
from game.app.storage.store import texts_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from game.app.platform import Platform

RETURN_MS = 1000  # A browser that has dropped the earlier entries does not answer a step back.
# Safari refuses more than 100 writes in 30 s. After a burst of them, the rest go one a second.
BURST = 40
BURST_MS = 30_000
RETRY_MS = 1000
MOST_RETRIES = 40  # A sandbox may refuse every write.


class Layer:
    """The route of one screen or sheet, as an entry holds it.

    Its `key` stays the same for as long as it is open, however its route changes meanwhile.
    """

    def __init__(self, key: int, address: str, document: str, state: dict[str, str]) -> None:
        self.key = key
        self.address = address
        self.document = document
        self.state = state

    def to_json(self) -> list[object]:
        return [self.key, self.address, self.document, self.state]


class Entry:
    """The board, then each screen above it, and any sheet on top."""

    def __init__(self, screens: list[Layer], sheet: Layer | None) -> None:
        self.screens = screens
        self.sheet = sheet

    def depth(self) -> int:
        """How many things cover the board."""
        return len(self.screens) if self.sheet else len(self.screens) - 1


class History:
    """Keeps the browser at an entry for what is on show.

    `parts` are those of the address that last the whole visit, such as `embed=1`.
    """

    def __init__(self, platform: "Platform") -> None:
        self._platform = platform
        self.address = ""  # As the browser has it.
        self.parts: list[str] = []
        # The depth of each entry that Back can pass through, ending with the present one.
        self._depths: list[int] = []
        self._wanted: tuple[Entry, str] | None = None  # With its address.
        self._written: tuple[str, str] | None = None  # The present entry's address and state.
        self._is_held = False
        self._step_back: object = None  # It stands for the step that the page is waiting for.
        self._writes_left = BURST
        self._is_retry_due = False
        self._retries = 0

    def begin(self, text: str, address: Address) -> Entry | None:
        """Reads the entry that the page has loaded at. Returns None unless the page wrote it."""
        self.address = text
        entry, parts = self._read_state()
        self.parts = without(address.parts, ROUTE_PARTS)
        if address.record:  # What a link says of its own game is not for the next one.
            self.forget(GAME_PARTS)
            self.parts += [part for part in parts if part not in self.parts]
        return entry

    def arrive(self, text: str) -> Entry | None:
        """Reads the entry that the browser has gone to. Returns None unless the page wrote it."""
        self.address = text
        self._step_back = None
        self._wanted = None
        self._written = None
        entry, _ = self._read_state()
        return entry

    def is_stepping_back(self) -> bool:
        """Whether the browser's next move is one that the page has asked for."""
        return self._step_back is not None

    def forget(self, names: tuple[str, ...]) -> None:
        """Takes these parts out. A frame's `players` is its host's leave to seat more than two."""
        if self._platform.is_framed:
            names = tuple([name for name in names if name != "players"])
        self.parts = without(self.parts, names)

    def put(self, name: str, value: str) -> None:
        self.parts = without(self.parts, (name,)) + [name + "=" + value]

    def hold(self) -> None:
        """Leaves a refused address as it is, to be mended, until `release` is called."""
        self._is_held = True

    def release(self) -> None:
        self._is_held = False

    def show(self, entry: Entry, route: Route) -> None:
        """Brings the browser to this entry, with that route in its address bar."""
        parts = self.parts
        if route.record:  # The route names its own players.
            parts = without(parts, ("opponent", "first", "names"))
        self._wanted = entry, route.address(self._platform, parts)
        self._retries = 0
        self._follow()

    def flush(self) -> None:
        """Writes now whatever was put off. Call this when the page may be about to go."""
        self._writes_left = max(1, self._writes_left)
        self._follow()

    def _follow(self) -> None:
        if not self._wanted or self.is_stepping_back():
            return
        entry, address = self._wanted
        depth = entry.depth()
        surplus = len([each for each in self._depths[1:] if each > depth])
        if surplus:
            self._go_back(surplus)
            return
        is_new = bool(self._depths) and depth > self._depths[-1] and not self._platform.is_framed
        depths = self._depths + [depth] if is_new else self._depths[:-1] + [depth]
        state = self._state_of(entry, depths)
        if (address, state) == self._written:
            return
        if self._is_held:
            self._depths = depths
        elif self._write(address, state, is_new):
            self._depths = depths
            self._written = address, state
        else:
            self._retry_soon()

    def _write(self, address: str, state: str, is_new: bool) -> bool:
        """Returns whether the browser has taken it."""
        if self._writes_left <= 0 and not is_new:
            return False
        query, _, anchor = self.address.partition("#")
        if query == address and not is_new and is_anchor(anchor):
            address = self.address  # It points at a heading of the guide.
        self._writes_left -= 1
        self._platform.later(BURST_MS, self._allow_write)
        if not self._platform.set_address(address, state, is_new):
            return False
        self.address = address
        return True

    def _allow_write(self) -> None:
        self._writes_left = min(BURST, self._writes_left + 1)

    def _retry_soon(self) -> None:
        if not self._is_retry_due and self._retries < MOST_RETRIES:
            self._is_retry_due = True
            self._retries += 1
            self._platform.later(RETRY_MS, self._retry)

    def _retry(self) -> None:
        self._is_retry_due = False
        self.flush()

    def _go_back(self, entries: int) -> None:
        step = self._step_back = object()

        def give_up() -> None:
            if self._step_back is step:
                self._step_back = None
                self._depths = self._depths[-1:]
                self._follow()

        self._platform.later(RETURN_MS, give_up)
        self._platform.go_back(entries)

    def _state_of(self, entry: Entry, depths: list[int]) -> str:
        screens = [layer.to_json() for layer in entry.screens]
        sheet = entry.sheet.to_json() if entry.sheet else None
        return json.dumps([depths, screens, sheet, self.parts])

    def _read_state(self) -> tuple[Entry | None, list[str]]:
        """The present entry and the parts that it was left with."""
        try:
            depths, screens, sheet, parts = json.loads(self._platform.history_state())
            self._depths = [int(depth) for depth in depths]
            entry = Entry([_layer(each) for each in screens], _layer(sheet) if sheet else None)
        except (ValueError, TypeError):  # A link, or another release, has made this entry.
            self._depths = []
            return None, []
        return entry, texts_in(parts)


def _layer(fields: "Any") -> Layer:
    key, address, document, state = fields
    return Layer(int(key), str(address), str(document), dict(state))
