"""A best-first search that the network guides: each step looks at one more position.

From the root, a step follows the move with the best sum of its worth so far and a bonus, which
grows with the network's taste for it and shrinks as it is tried. That is AlphaZero's rule, PUCT.
"""

import math

from game.ai.solver.graph import Graph
from game.ai.solver.packing import LENGTH
from game.ai.strategy.network import LEAST_NEED, NEEDS, Look

# What a look costs for each joint, in nodes of the exact search, and what its tastes add.
NODES_PER_LOOK, NODES_PER_TASTE = 4, 2
SACRIFICES_FROM = 40  # with more short moves than this, the network never learned to give a box
MARGIN_SHARE = 0.2  # of a worth. The rest is the chance of winning
CURIOSITY = 2.0  # the weight of the bonus


class Spot:
    """A position in the search, for a mover who leads by `lead`.

    `chance` is that of a win, with a draw as half, and `drawn` that of a draw. `worth` also counts
    the margin, and runs from 0 to 1 too. A mover with a `price` may hand that many boxes back, and
    the move with them.
    """

    def __init__(self, graph: Graph, lead: int, price: int = 0) -> None:
        self._graph, self._lead = graph, lead
        self._look = Look(graph)
        self.cost = NODES_PER_LOOK * len(self._look.picture.joints) + 1
        self._allowed: set[int] | None = None
        self.after: dict[int, Spot] = {}  # by move
        self._tried: list[tuple[float, Spot]] = []  # each with the taste for it
        self._untried: list[tuple[float, int]] | None = None  # the likeliest last
        margins = _from(self._look.chances, lead)
        if price:  # where declining is the better, taking all falls short, so the chances add up
            theirs = _from(self._look.chances, 2 * price - lead)
            margins = [min(1, own + 1 - other) for own, other in zip(margins, reversed(theirs))]
        self.chance = (margins[-LEAST_NEED] + margins[1 - LEAST_NEED]) / 2
        self.worth = self.chance + MARGIN_SHARE * (sum(margins) / NEEDS - self.chance)
        self.drawn = max(0, margins[-LEAST_NEED] - margins[1 - LEAST_NEED])
        self._first = self.chance, self.drawn, self.worth
        self.visits = 1

    def keep_to(self, moves: "dict[int, Spot | None]") -> None:
        """Before its first step. Each move comes with its spot, if that has been looked at."""
        self._allowed = set(moves)
        self.after = {move: spot for move, spot in moves.items() if spot}

    def step(self) -> int:
        """Returns what it cost."""
        if self._untried is None:
            return self._list_moves()
        bonus, most, chosen = CURIOSITY * math.sqrt(self.visits), -1.0, None
        for taste, spot in self._tried:
            appeal = 1 - spot.worth + bonus * taste / (1 + spot.visits)
            if appeal > most:
                most, chosen = appeal, spot
        if self._untried and self.worth + bonus * self._untried[-1][0] > most:
            taste, move = self._untried.pop()
            spot = self.after[move] = Spot(self._graph.without(move), (move & LENGTH) - self._lead)
            self._tried.append((taste, spot))
            cost = spot.cost
        elif chosen:
            cost = chosen.step()
        else:  # only long chains are left, and the first look stands
            self.visits += 1
            return 1
        self._sum_up()
        return cost + 1

    def _list_moves(self) -> int:
        allowed = self._allowed
        moves = [each for each in self._look.tastes() if allowed is None or each[1] in allowed]
        if len(moves) > SACRIFICES_FROM:
            moves = [each for each in moves if not each[1] & LENGTH] or moves
        total = sum([taste for taste, _ in moves])
        self._untried = []
        for taste, move in reversed(moves):
            if move in self.after:
                self._tried.append((taste / total, self.after[move]))
            else:
                self._untried.append((taste / total, move))
        return NODES_PER_TASTE * len(self._look.picture.joints)

    def _sum_up(self) -> None:
        """A mean of the first look and all since. Good moves have most, and so count most."""
        (chance, drawn, worth), visits = self._first, 1
        for _, spot in self._tried:
            chance += spot.visits * (1 - spot.chance)
            drawn += spot.visits * spot.drawn
            worth += spot.visits * (1 - spot.worth)
            visits += spot.visits
        self.chance, self.drawn, self.worth = chance / visits, drawn / visits, worth / visits
        self.visits = visits


def _from(chances: list[float], lead: int) -> list[float]:
    """The chances of each final margin from LEAST_NEED up, for a mover with this lead."""
    return [chances[max(0, min(NEEDS - 1, at - lead))] for at in range(NEEDS)]
