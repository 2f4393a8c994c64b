"""Master: it fights for control with the network and with nimstring, and then proves the win."""

from game.ai.analysis import Analysis, Option, bounds
from game.ai.dice import Dice
from game.ai.simple import classic
from game.ai.solver.symmetry import symmetries
from game.ai.strategy.book import book_lines
from game.ai.strategy.control import rank_by_nimstring
from game.ai.strategy.expected_score import expected_score, prove_best
from game.ai.strategy.horizons import (
    EASY,
    TRIVIAL,
    easiest_first,
    nimstring_may_finish,
    search_horizon,
    short_move_count,
)
from game.ai.strategy.swindle import hardest_to_beat, hardest_to_hold
from game.ai.strategy.tree_search import is_network_useful, rank_by_network

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ai.budget import Sliced

# To vary its games, Master draws its first lines at random among those that score so near the best.
OPENING_LINES, OPENING_SLACK = 4, 0.04
SPARE_SHARE = 8  # One part in this of the time goes on bettering an answer that is good enough.


def master(analysis: Analysis, dice: Dice) -> "Sliced[int]":
    position = analysis.position
    budget = analysis.budget
    if len(analysis.lines) == 1:
        return analysis.lines[0]
    if book := [line for line in book_lines(position) if line in analysis.lines]:
        return dice.choice(book)
    options = yield from budget.attempt(lambda: easiest_first(analysis, dice))
    if not options:
        return classic(position, dice)

    # The likelier the exact search is to finish, the less time goes on ordering the lines for it.
    to_spare = search_horizon(analysis, budget.ms) - short_move_count(options[0])
    ms = budget.ms if to_spare < EASY else budget.ms // 3
    if to_spare < TRIVIAL and is_network_useful(options[0]):
        options = yield from rank_by_network(analysis, options, ms)
    elif nimstring_may_finish(analysis, options[0], ms):
        options = yield from rank_by_nimstring(analysis, options, ms)
    if to_spare >= 0:
        yield from budget.attempt(lambda: prove_best(analysis, options))
    elif len(position.drawn_lines()) < OPENING_LINES:
        return _opening_line(analysis, options, dice)
    best = max(options, key=expected_score)
    low, high = bounds(options)
    if low > 0 and to_spare >= 0:
        # Each box left is one more margin to try.
        ms = budget.ms if to_spare >= position.boxes_left() else budget.ms // SPARE_SHARE
        return (yield from _widen_margin(analysis, best, options, ms))
    if high < 0:
        return (yield from hardest_to_beat(analysis, options))
    if low == high:
        return (yield from hardest_to_hold(analysis, best, options))
    return best.line


def _opening_line(analysis: Analysis, options: list[Option], dice: Dice) -> int:
    least = max(map(expected_score, options)) - OPENING_SLACK
    good = [option for option in options if expected_score(option) >= least]
    line = dice.choice([option for option in good if option.gift == good[0].gift]).line
    if analysis.position.drawn_lines():
        return line
    # On the empty board, every mirror image of a line is as good, but the tree has tried only some.
    return dice.choice(symmetries(analysis.position.board))[line]


def _widen_margin(
    analysis: Analysis, winning: Option, options: list[Option], ms: int
) -> "Sliced[int]":
    """With the result proven, look a little longer for a line that wins more boxes."""
    options = [winning] + [option for option in options if option is not winning]
    yield from analysis.budget.attempt(lambda: analysis.best(options), ms)
    assured = bounds(options)[0]
    return next(option for option in options if option.low == assured).line
