"""Master: steer the board into small regions, win them at nimstring, then prove the win."""

from game.ai.analysis import Analysis, Option, bounds
from game.ai.book import BOOK_SIDE, book_lines
from game.ai.dice import Dice
from game.ai.simple import classic
from game.ai.swindle import hardest_to_beat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ai.budget import Thought

# Searching is hopeless while the largest region has more moves than this.
REACH = 26
# Likewise the exact search, while there are more safe lines than this.
EXACT_REACH = 24
# Lines beyond the first one that wins are searched for a bigger margin for this share of the time.
COLLECTING_SHARE = 6


def master(analysis: Analysis, dice: Dice) -> "Thought[int]":
    position, budget = analysis.position, analysis.budget
    if len(analysis.lines) == 1:
        return analysis.lines[0]
    if book := book_lines(position):
        return dice.choice(book)
    options = yield from budget.attempt(analysis.options)
    if not options:
        return classic(position, dice)
    options = dice.ranked(options, lambda option: _awkwardness(analysis, option))
    if max([0] + analysis.brain.nimstring.region_moves(options[0].rest)) > REACH:
        return options[0].line

    quiet = [option for option in options if not option.price or option.keeps_turn]
    control = yield from budget.attempt(lambda: _with_control(analysis, quiet), budget.ms // 2)
    options = (control or []) + [option for option in options if option not in (control or [])]
    if len(position.safe_lines()) > EXACT_REACH:
        return options[0].line
    for margin in (1, 0):
        found = yield from budget.attempt(lambda: analysis.find(margin, options))
        if found is None:
            return _least_refuted(options).line
        if found:
            return (yield from _collect(analysis, found[0], options))
    return (yield from hardest_to_beat(analysis, options))


def _awkwardness(analysis: Analysis, option: Option) -> int:
    """Gifts come last, and before them the lines that leave large regions."""
    if option.keeps_turn:
        return -1
    sizes = analysis.brain.nimstring.region_moves(option.rest)
    return (option.gift << 16) + sum([size * size for size in sizes])


def _with_control(analysis: Analysis, options: list[Option]) -> list[Option]:
    for option in options:
        if analysis.wins_control(option):
            return [option]
    return []


def _least_refuted(options: list[Option]) -> Option:
    """The first line that might still win, or else draw."""
    hope = min(1, bounds(options)[1])
    return next(option for option in options if option.high >= hope)


def _collect(analysis: Analysis, safe: Option, options: list[Option]) -> "Thought[int]":
    """With the result proven, look a little longer for a line that wins more boxes."""
    budget = analysis.budget
    small = analysis.position.board.box_count <= BOOK_SIDE**2
    options = [safe] + [option for option in options if option is not safe]
    yield from budget.attempt(
        lambda: analysis.best(options), None if small else budget.ms // COLLECTING_SHARE
    )
    assured = bounds(options)[0]
    return next(option for option in options if option.low == assured).line
