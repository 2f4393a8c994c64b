"""The lines in order of promise, by the network, where the search cannot yet see the end."""

from game.ai.analysis import Analysis, Option
from game.ai.protocol import OPINION_BOXES
from game.ai.strategy.difficulty import all_moves, largest_region, nimstring_reach, search_reach
from game.ai.strategy.network import CERTAIN, LEAST_NEED, NEEDS, chances, forget_messages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ai.budget import Thought

LOOKS_FROM = 50  # with more moves left, it sees little between one line and another
SECOND_LOOKS_FROM = 44
SACRIFICES_FROM = 36  # before this, one is looked at only if it wins control
SECOND_LOOKS = 4
NIM_LIKELY, SEARCH_LIKELY = 6, 3  # this far within its reach, a search deserves the time instead
NODES_PER_JOINT = 5  # what a look costs, in nodes of the exact search
# Promise counts CERTAIN for a draw, twice that for a win, and a little for the margin.
MARGIN_SHARE = 32
MOST_PROMISE = 2 * CERTAIN + NEEDS * CERTAIN // MARGIN_SHARE
CONTROL = 600  # what winning nimstring adds to it, and losing takes away
PER_MOVE = 100  # what nimstring gives up in promise, to try a region with a move less


def can_judge(analysis: Analysis, option: Option) -> bool:
    is_known = analysis.position.board.box_count <= OPINION_BOXES
    return is_known and all_moves(analysis, option) <= LOOKS_FROM


def by_intuition(analysis: Analysis, options: list[Option], ms: int) -> "Thought[list[Option]]":
    """`options` come easiest first. Those that it does not look at go last, in that order."""
    budget, moves = analysis.budget, all_moves(analysis, options[0])
    end = budget.spent() + ms
    reach, to_spare = nimstring_reach(analysis, ms), search_reach(analysis, ms) - moves
    is_hard = to_spare < SEARCH_LIKELY and largest_region(analysis, options[0]) > reach - NIM_LIKELY
    yield from budget.attempt(lambda: _look(analysis, options, moves), ms if is_hard else ms // 2)
    has_time = end - budget.spent() >= ms * 3 // 4  # for two more such looks, which is the least
    if is_hard and has_time and moves <= SECOND_LOOKS_FROM:
        yield from look_again(analysis, ranked(options)[:SECOND_LOOKS], moves, end - ms // 4)

    tries = [o for o in options if not o.price and largest_region(analysis, o) <= reach]
    tries.sort(key=lambda o: (PER_MOVE * largest_region(analysis, o) - (o.promise or 0), o.line))
    left = end - budget.spent()
    share = left // 2 if to_spare > 0 else left  # the exact search may have a use for the rest
    yield from budget.attempt(lambda: any(map(analysis.wins_control, tries)), share)
    for option in tries:
        if option.control and option.promise is None:
            foresee(option)
    forget_messages()
    return ranked(options)


def ranked(options: list[Option]) -> list[Option]:
    def worth(option: Option) -> int:
        control = 0 if option.control is None else CONTROL if option.control else -CONTROL
        return control + (-MOST_PROMISE if option.promise is None else option.promise)

    return [options[at] for _, at in sorted([(-worth(o), at) for at, o in enumerate(options)])]


def look_at(analysis: Analysis, option: Option) -> None:
    foresee(option)
    analysis.budget.charge(NODES_PER_JOINT * len(list(filter(None, option.rest.arms))))


def _look(analysis: Analysis, options: list[Option], moves: int) -> int:
    """At each line worth a look. Returns the most promise found."""
    for option in options:
        is_worth_it = not option.gift or (moves <= SACRIFICES_FROM and not option.price)
        if option.promise is None and (is_worth_it or len(options) <= 2):
            look_at(analysis, option)
    return max([option.promise or 0 for option in options])


def look_again(analysis: Analysis, best: list[Option], moves: int, end: int) -> "Thought[None]":
    """Deals the best lines' promise out again among them, by the best reply to each."""
    budget = analysis.budget
    seen: list[tuple[int, int, Option]] = []
    for option in best:
        if option.promise is None or option.gift or option.keeps_turn:
            continue
        reply = Analysis(analysis.position.play(option.line), analysis.brain, budget)
        most = yield from budget.attempt(
            lambda: _look(reply, reply.options(), moves), end - budget.spent()
        )
        if most is None:
            break
        seen.append((most - option.promise, len(seen), option))
    shares = [(option.promise, option.chance) for _, _, option in seen]
    for (_, _, option), share in zip(sorted(seen), shares):
        option.promise, option.chance = share


def foresee(option: Option) -> None:
    """Gives it its promise and its chance."""
    foreseen = chances(option.rest)

    def of_rest(need: int) -> int:
        return foreseen[max(0, min(NEEDS - 1, need - LEAST_NEED))]

    def of_margin(margin: int) -> int:
        need = option.need_for(margin)
        declining = CERTAIN - of_rest(1 - 2 * option.price - need) if option.price else 0
        taker = min(CERTAIN, of_rest(need) + declining)
        return taker if option.keeps_turn else CERTAIN - taker

    margins = sum([of_margin(margin) for margin in range(LEAST_NEED, LEAST_NEED + NEEDS)])
    option.chance = (of_margin(1) + of_margin(0)) // 2
    option.promise = of_margin(1) + of_margin(0) + margins // MARGIN_SHARE
