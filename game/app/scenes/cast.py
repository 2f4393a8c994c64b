"""What each seat is called, and what stands in its boxes."""

from game.ai.levels import LEVELS
from game.app.documents.names import is_in
from game.app.documents.seats import COACH, Seat
from game.text import names as called
from game.text.message import Message, Verbatim
from game.text.names import PALETTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.platform import Platform

_RIGHT_TO_LEFT = (range(0x590, 0x900), range(0xFB1D, 0xFDFF), range(0xFE70, 0xFEFD))


class Cast:
    """No two have the same initial. A level's is only for paper: its boxes have its face."""

    def __init__(self, seats: tuple[Seat, ...], palette: str, platform: "Platform") -> None:
        self.seats = seats
        self.names = names_of(seats, palette)
        self.faces = [
            LEVELS[-1] if seat.kind == COACH else seat.kind if seat.is_computer else ""
            for seat in seats
        ]
        firsts = [
            platform.characters(seat.name)[0] if seat.name else str(colour())[0]
            for seat, colour in zip(seats, PALETTES[palette])
        ]
        alike = [platform.lower(first) for first in firsts]
        self.is_numbered = [alike.count(first) > 1 for first in alike]
        self.initials = [
            first + str(at + 1) if self.is_numbered[at] else first
            for at, first in enumerate(firsts)
        ]


def names_of(seats: tuple[Seat, ...], palette: str) -> list[Message]:
    """A level has one name everywhere, with a number if it has several seats."""
    names, kinds = [], [seat.kind for seat in seats]
    for at, seat in enumerate(seats):
        name = as_given(seat.name) if seat.name else PALETTES[palette][at]()
        if seat.is_computer:
            name = called.LEVELS.get(seat.kind, called.COACH)()
            name = called.ONE_OF(name=name, count=at + 1) if kinds.count(seat.kind) > 1 else name
        names.append(name)
    return names


def as_given(words: str) -> Message:
    """Isolated, or a name that runs from right to left would draw the score beside it in."""
    is_backwards = any(is_in(char, _RIGHT_TO_LEFT) for char in words)
    return Verbatim("\u2068" + words + "\u2069" if is_backwards else words)
