"""The lines in order of promise, by the network, where the search cannot yet see the end."""

from game.ai.analysis import Analysis, Option
from game.ai.budget import Budget
from game.ai.protocol import OPINION_BOXES
from game.ai.strategy.difficulty import all_moves, largest_region, nimstring_reach, search_reach
from game.ai.strategy.lookahead import Spot
from game.ai.strategy.network import forget_messages
from game.ai.strategy.prospects import promise, ranked

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ai.budget import Thought

LOOKS_FROM = 50  # with more moves left, it sees little between one line and another
THINKS_FROM = 44  # and until here, a short look ahead plays as well as a long one
NIM_LIKELY, SEARCH_LIKELY = 6, 3  # this far within its reach, a search deserves the time instead
MOST_VISITS = 400  # for the sake of memory, and of a player who is waiting
FEW_VISITS = 30
SURE = 0.95  # with such a chance, those few are enough
PER_MOVE = 0.04  # what nimstring gives up in promise, to try a region with a move less


def can_judge(analysis: Analysis, option: Option) -> bool:
    is_known = analysis.position.board.box_count <= OPINION_BOXES
    return is_known and all_moves(analysis, option) <= LOOKS_FROM


def by_intuition(analysis: Analysis, options: list[Option], ms: int) -> "Thought[list[Option]]":
    """`options` come easiest first. Those that it does not look at go last, in that order."""
    budget, end = analysis.budget, analysis.budget.spent() + ms
    moves, reach = all_moves(analysis, options[0]), nimstring_reach(analysis, ms)
    to_spare = search_reach(analysis, ms) - moves
    tries = [o for o in options if not o.price and largest_region(analysis, o) <= reach]
    if to_spare >= SEARCH_LIKELY or largest_region(analysis, options[0]) <= reach - NIM_LIKELY:
        ms //= 3
    elif tries or to_spare >= 0:
        ms = ms * 3 // 4
    yield from look_ahead(
        analysis, options, ms, MOST_VISITS if moves <= THINKS_FROM else FEW_VISITS
    )

    tries.sort(key=lambda o: (PER_MOVE * largest_region(analysis, o) - promise(o), o.line))
    left = end - budget.spent()
    share = left // 2 if to_spare > 0 else left  # the exact search may have a use for the rest
    yield from budget.attempt(lambda: any(map(analysis.wins_control, tries)), share)
    for option in tries:
        if option.control and not option.spot:
            option.spot = _spot_after(option)
    forget_messages()
    return ranked(options)


def look_at_all(analysis: Analysis, options: list[Option]) -> None:
    """One look each. It may be cut short, and goes on when it is called again."""
    for option in options:
        if not option.spot:
            option.spot = _spot_after(option)
            analysis.budget.charge(option.spot.cost)


def look_ahead(
    analysis: Analysis, options: list[Option], ms: int, visits: int = MOST_VISITS
) -> "Thought[None]":
    """Searches the lines that give at most two boxes, and goes on from any earlier looks."""
    budget, position, graph = analysis.budget, analysis.position, analysis.graph
    short = [option for option in options if not option.price]
    if not (graph and short):  # a choice of taking or declining, or of long chains
        yield from budget.attempt(lambda: look_at_all(analysis, options), ms)
        return
    root = yield from budget.attempt(lambda: Spot(graph, position.lead(position.turn)), ms)
    if not root:
        return
    root.keep_to({option.move: option.spot for option in short})
    yield from budget.attempt(lambda: _search(root, budget, visits), ms)
    for option in analysis.asked():  # lines that open the same chain share a spot
        if not option.price:
            option.spot = root.after.get(option.move, option.spot)


def _search(root: Spot, budget: Budget, visits: int) -> None:
    while root.visits < (FEW_VISITS if root.chance > SURE else visits):
        budget.charge(root.step())


def _spot_after(option: Option) -> Spot:
    return Spot(option.rest, option.takers_lead(), option.price)
