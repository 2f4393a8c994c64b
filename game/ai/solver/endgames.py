"""Chains and loops that stand alone, and the closed form for an endgame made only of them."""

from game.ai.solver.chains import CHAIN_PRICE, LONG, LOOP_PRICE
from game.ai.solver.graph import zobrist
from game.ai.solver.packing import LOOP, components_in


def endgame_value(components: tuple[int, ...]) -> int:
    """The net boxes won by the player who must open one of these components.

    >>> endgame_value((3, 6))
    -5
    """
    value = -_loony_endgame_value([component for component in components if component >= LONG])
    # Short chains are traded first, shortest first, and each passes the move.
    for component in sorted(
        [component for component in components if component < LONG], reverse=True
    ):
        value = -component - value
    return value


def _loony_endgame_value(components: list[int]) -> int:
    """What control of long chains and loops is worth.

    The cases are those of Daniel Allcock's "Best play in Dots & Boxes endgames".
    """
    if not components:
        return 0
    chains = [component for component in components if component < LOOP]
    loops = len(components) - len(chains)
    size = sum(components) - LOOP * loops
    threes, fours = components.count(3), components.count(LOOP + 4)
    # Keeping control hands back 2 boxes of each chain and 4 of each loop, which costs twice that
    # in margin. The last component is taken whole, and the opener decides which is last.
    terminal_bonus = 8 if not chains else 6 if loops and threes == len(chains) else 4
    controlled_value = size - 4 * len(chains) - 8 * loops + terminal_bonus
    if controlled_value >= 2:
        return controlled_value
    # Control is worth so little that it may change hands. What is left, from 0 to 4, depends on
    # the 3-chains and 4-loops alone; the tests check each case by playing it out.
    if controlled_value == 0 and fours and sorted(components) != [3, 3, LOOP + 4]:
        return 0
    if threes > 1 or (threes == 1 and size % 4 != 3):
        return 2 - size % 2
    if controlled_value + 4 * fours >= 2:
        return min(controlled_value % 8, -controlled_value % 8)
    if size % 2:
        return 1 if fours % 2 else 3
    if size % 4:
        return 2
    return 0 if fours % 2 else 4


def without_pairs(components: tuple[int, ...]) -> tuple[int, ...]:
    """Two equal short chains cancel: whoever is given one can give the other back."""
    odd = [short for short in (1, 2) if components.count(short) % 2]
    return tuple(odd + sorted([component for component in components if component >= LONG]))


def worth_opening(components: tuple[int, ...]) -> list[tuple[int, int, int]]:
    """The shortest component of each kind, with its boxes and the price of declining them."""
    kinds = ((1, LONG, 0), (LONG, LOOP, CHAIN_PRICE), (LOOP, 2 * LOOP, LOOP_PRICE))
    openings = []
    for start, stop, price in kinds:
        alike = [component for component in components if start <= component < stop]
        if alike:
            openings.append((min(alike), min(alike) % LOOP, price))
    return openings


class Endgame:
    """The components of a position, as the search sees them. `endgame_of` shares equal ones."""

    def __init__(self, components: tuple[int, ...]) -> None:
        self.components = components
        self.key = sum([zobrist(component)[0] for component in components])
        self.check = sum([zobrist(component)[1] for component in components])
        self.value = endgame_value(components)
        self.grown: dict[int, Endgame] = {}
        self._openings: list[tuple[int, int, Endgame]] = []

    def plus(self, freed: int) -> "Endgame":
        """With the components that a cut has freed."""
        self.grown[freed] = endgame_of(self.components + components_in(freed))
        return self.grown[freed]

    def openings(self) -> "list[tuple[int, int, Endgame]]":
        """For each component worth opening: its boxes, the price of declining, and what is left."""
        if self.components and not self._openings:
            for component, gift, price in worth_opening(self.components):
                at = self.components.index(component)
                rest = endgame_of(self.components[:at] + self.components[at + 1 :])
                self._openings.append((gift, price, rest))
        return self._openings


_endgames: dict[tuple[int, ...], Endgame] = {}


def endgame_of(components: tuple[int, ...]) -> Endgame:
    components = without_pairs(components)
    # MicroPython hashes a tuple to its sum, so the Zobrist numbers go in to spread the hashes.
    name = (sum([zobrist(component)[0] for component in components]),) + components
    if name not in _endgames:
        _endgames[name] = Endgame(components)
    return _endgames[name]


def forget_endgames() -> None:
    _endgames.clear()
