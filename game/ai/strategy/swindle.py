"""In a position that is not won, the line that leaves the opponent the most ways to go wrong."""

from game.ai.analysis import Analysis, Option, bounds
from game.ai.strategy.book import BOOK_SIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ai.budget import Sliced

CERTAIN = 1000


def hardest_to_beat(analysis: Analysis, options: list[Option]) -> "Sliced[int]":
    position, budget = analysis.position, analysis.budget
    if position.safe_lines() and position.board.box_count > BOOK_SIDE**2:
        tries = [option for option in options if option.keeps_turn or not option.price]
    else:
        # Little room is left for a trick, so no box is given up for one.
        found = yield from budget.attempt(lambda: _best_ones(analysis, options))
        tries = found or [option for option in options if option.high >= bounds(options)[0]]
    return (yield from _trickiest(analysis, tries, 1))


def hardest_to_hold(analysis: Analysis, drawn: Option, options: list[Option]) -> "Sliced[int]":
    """Among the lines that are proven to draw, as `drawn` is."""
    budget = analysis.budget
    yield from budget.attempt(lambda: [analysis.reaches(o, 0) for o in options], budget.ms // 3)
    tries = [drawn] + [option for option in options if option.low >= 0 and option is not drawn]
    return (yield from _trickiest(analysis, tries, 0))


def _trickiest(analysis: Analysis, tries: list[Option], margin: int) -> "Sliced[int]":
    """The line after which the opponent is least likely to keep this margin."""
    position, budget = analysis.position, analysis.budget
    choice, least = tries[0], CERTAIN
    for option in tries if len(tries) > 1 else []:
        after = position.play(option.line)
        while captures := after.captures():
            after = after.play(captures[0])
        if after.is_over():
            continue
        reply = Analysis(after, analysis.brain, budget)
        chance = yield from budget.attempt(lambda: _chance_of(margin, reply, position.turn, least))
        if chance is None:
            break
        if chance < least:
            choice, least = option, chance
    return choice.line


def _best_ones(analysis: Analysis, options: list[Option]) -> list[Option]:
    margin = analysis.best(options).low
    return [option for option in options if analysis.reaches(option, margin)]


def _chance_of(margin: int, reply: Analysis, loser: int, enough: int) -> int:
    """How often a player who takes every box, then gives the fewest, keeps it, per mille.

    Counting stops at `enough`, where the line is no better than one already found.
    """
    if reply.position.turn == loser:
        return CERTAIN
    options = reply.options()
    natural = [option for option in options if option.gift == options[0].gift]
    wins = 0
    for option in natural:
        wins += reply.reaches(option, margin)
        if CERTAIN * wins // len(natural) >= enough:
            break
    return CERTAIN * wins // len(natural)
