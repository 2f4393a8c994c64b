"""One analysis for play, hints and review: proven bounds on lines, tightened on request.

A margin is the mover's boxes minus the opponent's at the end of the game, with best play.
"""

from game.ai.budget import Budget, NodeRate
from game.ai.solver.chains import Chain, candidate_lines, take_offered
from game.ai.solver.graph import Graph, graph_of, move_of
from game.ai.solver.nimstring import Nimstring
from game.ai.solver.scratch_board import ScratchBoard, scratch_of
from game.ai.solver.search import Solver
from game.rules.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ai.network.puct import Node

NODES_PER_OPTION = 8  # what setting up an option costs, in nodes of the exact search
KEPT_CUTS = 500


class Brain:
    """The tables that are kept between moves. All of them are bounded."""

    def __init__(self) -> None:
        self.solver = Solver()
        self.nimstring = Nimstring()
        self.node_rate = NodeRate()

    def tidy(self) -> None:
        """Between jobs. Cuts are soon worked out again, and each one kept slows the heap."""
        self.solver.keep_at_most(KEPT_CUTS)
        self.nimstring.keep_at_most(KEPT_CUTS)


class Option:
    """A line, and what is proven about it: its margin is from `low` to `high`.

    After the line, one player takes `taken` boxes and moves in `rest`, or gives `price` of them
    back so that the other must. So its margin follows from the value of `rest`.

    `graph` is the position's own, which it has if there is nothing to capture. It only saves time.
    """

    def __init__(
        self, position: Position, scratch: ScratchBoard, line: int, graph: Graph | None = None
    ) -> None:
        self.line = line
        self.scratch = scratch.copy()
        closed = self.scratch.draw(line)
        self.keeps_turn = closed > 0
        self.taken, self.price = take_offered(self.scratch)
        self.gift = 0 if closed else self.taken
        self.move = move_of(Chain(scratch, line)) if graph else 0
        self.rest = graph.without(self.move) if graph else graph_of(self.scratch)
        self.control: bool | None = None  # whether the line wins at nimstring, once asked
        self.moves: int | None = None  # the short moves in `rest`, likewise
        self.regions: list[int] | None = None  # those in each region of nimstring, likewise
        self.node: Node | None = None  # what the network makes of `rest`, likewise
        self._lead = position.lead(position.turn) + closed
        self._left = position.boxes_left() - closed - self.taken
        self._rest_low, self._rest_high = -self._left, self._left
        self.low, self.high = self._margins(self._rest_low, self._rest_high)

    def _margins(self, rest_low: int, rest_high: int) -> tuple[int, int]:
        least, most = rest_low, rest_high
        if self.price:
            # Taking all is worth v, the rest's value, and declining -2 * price - v. The better of
            # the two is at least their mean, -price, rounded up to the parity of the boxes left.
            either_way = (self._left + self.price) % 2 - self.price
            least = max(rest_low, -2 * self.price - rest_high, either_way)
            most = max(rest_high, -2 * self.price - rest_low)
        if self.keeps_turn:
            return self._lead + self.taken + least, self._lead + self.taken + most
        return self._lead - self.taken - most, self._lead - self.taken - least

    def takers_lead(self) -> int:
        """Of whoever takes the boxes, once they have taken them all."""
        return self.taken + (self._lead if self.keeps_turn else -self._lead)

    def need_for(self, margin: int) -> int:
        """What whoever takes the boxes must make of the rest.

        That is the mover, to reach the margin, or else the opponent, to hold it 2 below.
        """
        margin += (margin - self.low) % 2  # margins step by 2, so it is rounded up to one
        return (margin - self._lead if self.keeps_turn else self._lead - margin + 2) - self.taken

    def reaches(self, margin: int, solver: Solver, budget: Budget) -> bool:
        wanted = self.need_for(margin)
        while self.low < margin <= self.high:
            # Once taking all is known to fall short, only declining can do it, and that needs
            # the rest to be worth less than this.
            need = wanted if wanted <= self._rest_high else 2 - 2 * self.price - wanted
            bound = solver.bound(self.rest, need, budget)
            if bound >= need:
                self._rest_low = bound
            else:
                self._rest_high = bound
            self.low, self.high = self._margins(self._rest_low, self._rest_high)
        return self.low >= margin

    def settle(self, margin: int) -> None:
        """It has been proven in some other way."""
        self.low = self.high = margin

    def margin_if(self, rest_value: int, unit: int = 1) -> int:
        """The margin, within its bounds, if the rest has this value. Both count in `unit`s."""
        if self.price:
            rest_value = max(rest_value, -2 * unit * self.price - rest_value)
        haul = unit * self.taken + rest_value
        margin = unit * self._lead + (haul if self.keeps_turn else -haul)
        return max(unit * self.low, min(unit * self.high, margin))


class Analysis:
    """Any method that searches may be cut short by the budget, and resumes when called again."""

    def __init__(self, position: Position, brain: Brain, budget: Budget) -> None:
        self.position = position
        self.brain = brain
        self.budget = budget
        self.scratch = scratch_of(position)
        self.lines = candidate_lines(self.scratch)
        self.graph = None if self.scratch.capturable() else graph_of(self.scratch)
        self._options: dict[int, Option] = {}

    def option(self, line: int) -> Option:
        """Any open line, a candidate or not."""
        if line not in self._options:
            self._options[line] = Option(self.position, self.scratch, line, self.graph)
        return self._options[line]

    def options(self) -> list[Option]:
        """The candidate lines, which always include a best one, smallest gift first."""
        for line in self.lines:
            if line not in self._options:
                self.option(line)
                self.budget.charge(NODES_PER_OPTION)
        ranked = sorted([(self._options[line].gift, line) for line in self.lines])
        return [self._options[line] for _, line in ranked]

    def asked(self) -> list[Option]:
        """Every line that has been asked about so far."""
        return list(self._options.values())

    def reaches(self, option: Option, margin: int) -> bool:
        budget = self.budget
        nodes, ms = budget.nodes, budget.spent()
        try:
            return option.reaches(margin, self.brain.solver, budget)
        finally:
            self.brain.node_rate.note(budget.nodes - nodes, budget.spent() - ms)

    def find(self, margin: int, options: list[Option]) -> list[Option]:
        """The first of these that reaches the margin, alone in a list; empty if none does."""
        for option in options:
            if self.reaches(option, margin):
                return [option]
        return []

    def margin(self, option: Option) -> int:
        """The exact margin. Win or loss is settled first, since that matters most."""
        while option.low < option.high:
            self.reaches(option, max(option.low + 2, min(1, option.high)))
        return option.low

    def best(self, options: list[Option]) -> Option:
        """A line proven to have the highest margin. Earlier ones win ties."""
        while True:
            low, high = bounds(options)
            if low == high:
                return self.find(low, options)[0]
            self.find(max(low + 2, min(1, high)), options)

    def wins_control(self, option: Option) -> bool:
        """Whether the line wins at nimstring. That is only an estimate of who wins the game."""
        if option.control is None:
            taker_wins = option.price or self.brain.nimstring.mover_wins(option.rest, self.budget)
            option.control = bool(taker_wins) == option.keeps_turn
        return option.control


def bounds(options: list[Option]) -> tuple[int, int]:
    """What is proven about the best of these lines."""
    return max([option.low for option in options]), max([option.high for option in options])
