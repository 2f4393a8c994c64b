"""Ranks the lines by the network's tree search, where the exact search cannot yet see the end."""

from game.ai.analysis import Analysis, Option
from game.ai.budget import Budget
from game.ai.network.model import clear_message_cache
from game.ai.network.puct import Node
from game.ai.strategy.control import find_control
from game.ai.strategy.expected_score import network_score, ranked
from game.ai.strategy.horizons import (
    largest_region,
    nimstring_horizon,
    search_horizon,
    short_move_count,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ai.budget import Sliced

MOST_BOXES = 49  # On a larger board, the network adds nothing to nimstring.
# These count the short moves that are left.
MOST_MOVES = 56  # With more, the network sees little between one line and another.
MOST_MOVES_FOR_FULL_TREE = 50  # With more, a small tree plays as well as a large one.
# So many moves within its horizon, another search deserves the time instead.
NIMSTRING_LIKELY, SEARCH_LIKELY = 6, 3
MOST_VISITS = 400  # This limits the memory, and the player's wait.
FEW_VISITS = 30
SURE = 0.95  # With such a chance, a few visits are enough.
PER_MOVE = 0.04  # Nimstring gives up so much score, to try a region that has a move less.


def is_network_useful(option: Option) -> bool:
    return option.rest.board_boxes() <= MOST_BOXES and short_move_count(option) <= MOST_MOVES


def rank_by_network(analysis: Analysis, options: list[Option], ms: int) -> "Sliced[list[Option]]":
    """The tree search has its share of the time, and then nimstring tests its favourites.

    The `options` come easiest first. Those that are never evaluated go last, in that order.
    """
    budget = analysis.budget
    deadline = budget.spent() + ms
    moves = short_move_count(options[0])
    horizon = nimstring_horizon(analysis, ms)
    to_spare = search_horizon(analysis, ms) - moves
    testable = [o for o in options if not o.price and largest_region(analysis, o) <= horizon]
    is_nimstring_likely = largest_region(analysis, options[0]) <= horizon - NIMSTRING_LIKELY
    if to_spare >= SEARCH_LIKELY or is_nimstring_likely:
        ms //= 3
    elif testable or to_spare >= 0:
        ms = ms * 3 // 4
    visits = MOST_VISITS if moves <= MOST_MOVES_FOR_FULL_TREE else FEW_VISITS
    yield from search_tree(analysis, options, ms, visits)

    left = deadline - budget.spent()
    # The exact search may have a use for half of the rest.
    yield from _test_for_control(analysis, testable, left // 2 if to_spare > 0 else left)
    clear_message_cache()
    return ranked(options)


def evaluate_all(analysis: Analysis, options: list[Option]) -> None:
    """Gives each option a node, if the network is useful. Called again, it goes on."""
    for option in options:
        if not option.node and is_network_useful(option):
            option.node = _node_after(option)
            analysis.budget.charge(option.node.cost)


def search_tree(
    analysis: Analysis, options: list[Option], ms: int, visits: int = MOST_VISITS
) -> "Sliced[None]":
    """Searches the lines that give at most two boxes, and goes on from any nodes that they have."""
    budget = analysis.budget
    graph = analysis.graph
    short = [option for option in options if not option.price]
    if not (graph and short):  # The choice is of taking or declining, or of long chains.
        yield from budget.attempt(lambda: _search_each(analysis, options, visits), ms)
        return
    lead = analysis.position.lead(analysis.position.turn)
    root = yield from budget.attempt(lambda: Node(graph, lead), ms)
    if not root:
        return
    root.restrict_to({option.move: option.node for option in short})
    yield from budget.attempt(lambda: _simulate(root, budget, visits), ms)
    for option in analysis.asked():  # Lines that open the same chain share a node.
        if not option.price:
            option.node = root.children.get(option.move, option.node)


def _test_for_control(analysis: Analysis, options: list[Option], ms: int) -> "Sliced[None]":
    """Looks for a line that wins nimstring, among the likely lines and the small regions first."""
    options.sort(key=lambda o: (PER_MOVE * largest_region(analysis, o) - network_score(o), o.line))
    yield from find_control(analysis, options, ms)
    for option in options:
        if option.control and not option.node:
            option.node = _node_after(option)


def _search_each(analysis: Analysis, options: list[Option], visits: int) -> None:
    """The lines share no root, so their own trees take turns to grow."""
    evaluate_all(analysis, options)
    # A tree knows nothing of a double-cross that is still to come.
    nodes = [option.node for option in options if option.node and not option.price]
    while nodes and sum([node.visits for node in nodes]) < visits:
        analysis.budget.charge(min(nodes, key=lambda node: node.visits).simulate())


def _simulate(root: Node, budget: Budget, visits: int) -> None:
    while root.visits < (FEW_VISITS if root.chance > SURE else visits):
        budget.charge(root.simulate())


def _node_after(option: Option) -> Node:
    return Node(option.rest, option.takers_lead(), option.price)
