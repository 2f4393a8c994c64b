"""What a game is before its first line: the setup, and who sits where."""

from game.app.documents.seats import FRIEND, HUMAN, Seat
from game.rules.setup import Setup


class Spec:
    """A value."""

    def __init__(self, setup: Setup, seats: tuple[Seat, ...]) -> None:
        self.setup = setup
        self.seats = seats
        self.kinds = [seat.kind for seat in seats]
        self.names = [seat.name for seat in seats]
        # As others see the seats: a human is a human, here or not.
        self.levels = [seat.kind if seat.is_computer else HUMAN for seat in seats]
        computers = [level for level in self.levels if level != HUMAN]
        self.opponent = computers[0] if computers else FRIEND
        self.is_duel = (
            len(seats) == 2 and bool(computers) and HUMAN in self.kinds
        )  # against one level
        self.is_by_link = any(seat.is_by_link for seat in seats)
        self.is_remote = any(seat.is_remote for seat in seats)
        # The seat that the page calls "you", if there is one.
        self.you = self.kinds.index(HUMAN) if self.kinds.count(HUMAN) == 1 else None

    def fits(self, other: "Spec") -> bool:
        """Whether both may be of one game. A seat may have been given its name since."""
        pairs = zip(self.names, other.names)
        is_alike = self.setup.key() == other.setup.key() and self.kinds == other.kinds
        return is_alike and all(one == two or not (one and two) for one, two in pairs)

    def named(self, names: list[str]) -> "Spec":
        """With these names for the seats that have none."""
        seats = [Seat(seat.kind, seat.name or name) for seat, name in zip(self.seats, names)]
        is_same = [seat.name for seat in seats] == self.names  # then there is nothing to save
        return self if is_same else Spec(self.setup, tuple(seats))

    def among_friends(self) -> "Spec":
        """With every seat a human's, here."""
        return Spec(self.setup, tuple([Seat(HUMAN, name) for name in self.names]))
