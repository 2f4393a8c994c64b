"""What each seat is called, and what stands in its boxes."""

from game.app.documents.names import is_in
from game.app.documents.seats import Seat
from game.text.message import Message, Verbatim
from game.text.names import PALETTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.platform import Platform

_RIGHT_TO_LEFT = (range(0x590, 0x900), range(0xFB1D, 0xFDFF), range(0xFE70, 0xFEFD))


class Cast:
    """No two have the same initial."""

    def __init__(self, seats: tuple[Seat, ...], palette: str, platform: "Platform") -> None:
        self.names = names_of(seats, palette)
        firsts = [
            platform.characters(seat.name)[0] if seat.name else str(name)[0]
            for seat, name in zip(seats, self.names)
        ]
        alike = [platform.lower(first) for first in firsts]
        self.is_numbered = [alike.count(first) > 1 for first in alike]
        self.initials = [
            first + str(at + 1) if self.is_numbered[at] else first
            for at, first in enumerate(firsts)
        ]


def names_of(seats: tuple[Seat, ...], palette: str) -> list[Message]:
    pairs = zip(seats, PALETTES[palette])
    return [as_given(seat.name) if seat.name else colour() for seat, colour in pairs]


def as_given(words: str) -> Message:
    """Isolated, or a name that runs from right to left would draw the score beside it in."""
    is_backwards = any(is_in(char, _RIGHT_TO_LEFT) for char in words)
    return Verbatim("\u2068" + words + "\u2069" if is_backwards else words)
