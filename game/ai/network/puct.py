"""AlphaZero's tree search, PUCT. Each simulation has the network evaluate one more position.

From the root, a simulation follows the move with the best sum of its mean value and a bonus. The
bonus grows with the move's prior, which the policy gives, and shrinks as the move is visited.
"""

import math

from game.ai.network.model import LEAST_MARGIN, MARGINS, Evaluation
from game.ai.solver.graph import Graph
from game.ai.solver.packing import LENGTH

C_PUCT = 1.0
FIRST_PLAY_REDUCTION = 0.05  # An untried move is taken to be this much worse than its position.
MARGIN_SHARE = 0.15  # The rest of a value is the chance of winning.
MOST_MOVES_FOR_SACRIFICE = 40  # With more short moves, the network never learned to give a box.
# For each joint, an evaluation and a policy take as long as so many nodes of the exact search.
EVALUATION_COST, POLICY_COST = 4, 2


class Node:
    """A position in the tree, for a mover who leads by `lead`.

    `chance` is that of a win, with a draw as half, and `draw_chance` that of a draw. `value` also
    counts the margin, and runs from 0 to 1 too. All three are means over the node's `visits`.
    A mover with a `price` may double-cross, which hands back that many boxes and the move.
    """

    def __init__(self, graph: Graph, lead: int, price: int = 0) -> None:
        self._graph = graph
        self._lead = lead
        self._evaluation = Evaluation(graph)
        self.cost = EVALUATION_COST * len(self._evaluation.features.joints) + 1
        self.children: dict[int, Node] = {}  # They go by their moves.
        self._allowed: set[int] | None = None
        self._visited: list[tuple[float, Node]] = []  # Each child comes after its prior.
        self._unvisited: list[tuple[float, int]] | None = None  # The likeliest move comes last.
        margins = _margin_chances(self._evaluation.chances, lead, price)
        draw_or_win = margins[-LEAST_MARGIN]
        win = margins[1 - LEAST_MARGIN]
        self.chance = (draw_or_win + win) / 2
        self.draw_chance = max(0, draw_or_win - win)
        self.value = self.chance + MARGIN_SHARE * (sum(margins) / MARGINS - self.chance)
        self._own_estimates = self.chance, self.draw_chance, self.value
        self.visits = 1

    def restrict_to(self, moves: "dict[int, Node | None]") -> None:
        """Call this before any simulation. Each move comes with its node, if it has one yet."""
        self._allowed = set(moves)
        self.children = {move: node for move, node in moves.items() if node}

    def simulate(self) -> int:
        """Runs one simulation from here. Returns what it has cost."""
        if self._unvisited is None:
            return self._expand()
        bonus = C_PUCT * math.sqrt(self.visits)
        best_score = -1.0
        best_child = None
        for prior, child in self._visited:
            score = 1 - child.value + bonus * prior / (1 + child.visits)
            if score > best_score:
                best_score = score
                best_child = child
        untried_value = self.value - FIRST_PLAY_REDUCTION
        if self._unvisited and untried_value + bonus * self._unvisited[-1][0] > best_score:
            cost = self._visit(*self._unvisited.pop())
        elif best_child:
            cost = best_child.simulate()
        else:  # Only long chains are left, and the node's own evaluation stands.
            self.visits += 1
            return 1
        self._back_up()
        return cost + 1

    def _expand(self) -> int:
        """Lists the moves with their priors. Returns what that has cost."""
        allowed = self._allowed
        policy = self._evaluation.policy()
        moves = [(prior, move) for prior, move in policy if allowed is None or move in allowed]
        if len(moves) > MOST_MOVES_FOR_SACRIFICE:
            moves = [(prior, move) for prior, move in moves if not move & LENGTH] or moves
        total = sum([prior for prior, _ in moves])
        self._unvisited = []
        for prior, move in reversed(moves):
            if move in self.children:
                self._visited.append((prior / total, self.children[move]))
            else:
                self._unvisited.append((prior / total, move))
        return POLICY_COST * len(self._evaluation.features.joints)

    def _visit(self, prior: float, move: int) -> int:
        """Evaluates the position after a move. Returns what that has cost."""
        child = Node(self._graph.without(move), (move & LENGTH) - self._lead)
        self.children[move] = child
        self._visited.append((prior, child))
        return child.cost

    def _back_up(self) -> None:
        """Good moves have the most visits, and so count the most in the means."""
        chance, draw_chance, value = self._own_estimates
        visits = 1
        for _, child in self._visited:
            chance += child.visits * (1 - child.chance)
            draw_chance += child.visits * child.draw_chance
            value += child.visits * (1 - child.value)
            visits += child.visits
        self.chance = chance / visits
        self.draw_chance = draw_chance / visits
        self.value = value / visits
        self.visits = visits


def _margin_chances(gains: list[float], lead: int, price: int) -> list[float]:
    """The chance of at least each final margin from LEAST_MARGIN up, from those of each gain."""
    taking = _shifted(gains, lead)
    if not price:
        return taking
    # Where declining is the better, taking all falls short, so the two chances add up.
    opponents = _shifted(gains, 2 * price - lead)
    return [min(1, own + 1 - other) for own, other in zip(taking, reversed(opponents))]


def _shifted(gains: list[float], lead: int) -> list[float]:
    return [gains[max(0, min(MARGINS - 1, at - lead))] for at in range(MARGINS)]
