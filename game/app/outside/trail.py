"""The browser's history. Each view or sheet that covers another has an entry, and no line does."""

import json

from game.app.outside.address import LINK_PARTS, SCREEN_PARTS, Address, without
from game.app.outside.links import Place
from game.app.saving.store import texts_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.platform import Platform

RETURN_MS = 1000  # a browser that has dropped the earlier entries does not answer


class Trail:
    """`parts` are those of the address that outlast what is on show, such as `embed`.

    Each entry's state holds them, the id of the game on the board, and a number and a depth for
    it and for each of the entries beneath it.
    """

    def __init__(self, platform: "Platform", address: Address, text: str) -> None:
        self._platform = platform
        self.address = text  # as the browser has it
        self.game = ""
        self._entries: list[list[int]] = []
        self._written: tuple[str, str] | None = None
        self._is_held = False
        self._returning = 0  # the number of a step back that the page is waiting for
        parts = self._read()
        self.parts = without(address.parts, SCREEN_PARTS)
        if address.record:  # what a link says of its own game is not for the next
            self.forget(LINK_PARTS)
            self.parts += [part for part in parts if part not in self.parts]

    def depth(self) -> int:
        return self._entries[-1][1]

    def bottom(self) -> int:
        """Entries with the same one beneath them share their game."""
        return self._entries[0][0]

    def entry(self) -> int:
        return self._entries[-1][0]

    def forget(self, names: tuple[str, ...]) -> None:
        """A frame's `players` is the host's leave to seat more than two, and stays."""
        kept = ("players",) if self._platform.is_framed else ()
        self.parts = without(self.parts, tuple([name for name in names if name not in kept]))

    def put(self, name: str, value: str) -> None:
        self.parts = without(self.parts, (name,)) + [name + "=" + value]

    def hold(self) -> None:
        """The address is refused. It stays until something else is shown, to be mended."""
        self._is_held = True

    def arrive(self, address: str) -> bool:
        """The browser is at another entry. Returns whether the player, not the page, went there."""
        was_returning, self._returning = self._returning, 0
        self.address, self._written = address, None
        self._read()
        return not was_returning

    def follow(self, place: Place, depth: int, game: str) -> bool:
        """Returns whether the browser is at the entry for what is on show."""
        platform, entries = self._platform, self._entries
        if self._returning:
            return False
        steps = len([entry for entry in entries[1:] if entry[1] > depth])
        if steps:
            number = self._returning = self.entry()
            platform.later(RETURN_MS, lambda: self._give_up(number))
            platform.go_back(steps)
            return False
        is_new = depth > entries[-1][1] and self._written is not None and not platform.is_framed
        if is_new:
            entries.append([platform.random() + 1, depth])
        entries[-1][1] = depth
        own = without(self.parts, ("opponent", "first", "names")) if place.fragment else self.parts
        address, state = place.address(own), json.dumps([entries, game, self.parts])
        if (address, state) != self._written:
            query, _, anchor = self.address.partition("#")
            stays = not is_new and (
                self._is_held or (query == address and not anchor[:1].isdigit())
            )
            self._written, self.address = (address, state), self.address if stays else address
            platform.set_address(self.address, state, is_new)
        self._is_held = False
        return True

    def _give_up(self, number: int) -> None:
        if self._returning == number:
            self._returning, self._entries = 0, self._entries[-1:]

    def _read(self) -> list[str]:
        """Returns the parts that the entry was left with."""
        try:
            entries, game, parts = json.loads(self._platform.history_state())
            self._entries = [[int(number), int(depth)] for number, depth in entries]
            self.game = str(game)
        except (ValueError, TypeError):  # an entry that is not ours
            self._entries, self.game, parts = [], "", []
        self._entries = self._entries or [[self._platform.random() + 1, 0]]
        return texts_in(parts)
