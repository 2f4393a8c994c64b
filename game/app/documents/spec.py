"""What a game is before its first line: the setup, and who sits where."""

from game.app.documents.ids import id_from
from game.app.documents.seats import FRIEND, HUMAN, Seat, opponent_among
from game.rules.notation import write_setup
from game.rules.setup import Setup


class Spec:
    """A setup and its seats. Nothing changes one once it is made."""

    def __init__(self, setup: Setup, seats: tuple[Seat, ...]) -> None:
        self.setup = setup
        self.seats = seats
        self.kinds = [seat.kind for seat in seats]
        self.names = [seat.name for seat in seats]
        # To other devices a human is a human, wherever they play from.
        self.public_kinds = [seat.kind if seat.is_computer else HUMAN for seat in seats]
        self.opponent = opponent_among(self.kinds)
        # A duel is one human here against one level.
        self.is_duel = len(seats) == 2 and self.opponent != FRIEND and HUMAN in self.kinds
        self.is_by_link = any(seat.is_by_link for seat in seats)
        self.is_remote = any(seat.is_remote for seat in seats)
        # The page calls a player "you" only if no other human plays here.
        self.you = self.kinds.index(HUMAN) if self.kinds.count(HUMAN) == 1 else None

    def fits(self, other: "Spec") -> bool:
        """Whether both may be of one game. A seat may have been given its name since."""
        if self.setup.key() != other.setup.key() or self.kinds != other.kinds:
            return False
        pairs = zip(self.names, other.names)
        return all(one == two for one, two in pairs if one and two)

    def named(self, names: list[str]) -> "Spec":
        """This spec, with these names for the seats that have none."""
        seats = tuple([Seat(seat.kind, seat.name or name) for seat, name in zip(self.seats, names)])
        return self if seats == self.seats else Spec(self.setup, seats)

    def among_friends(self) -> "Spec":
        """This spec, with every seat a human's on this device."""
        return Spec(self.setup, tuple([Seat(HUMAN, name) for name in self.names]))

    def agreed_id(self) -> str:
        """The id of a game by link that began with none. All of its players work out the same."""
        return id_from(write_setup(self.setup), *(self.public_kinds + self.names))
