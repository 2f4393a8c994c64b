"""A puzzle's rating, from how a panel of levels and limited searches fares in it."""

from collections.abc import Iterator

from game.ai.analysis import Analysis, Brain
from game.ai.budget import Budget, unlimited
from game.ai.dice import Dice
from game.rules.position import Position

from .finding import AT_ONCE

# The levels stand as far apart as their scores on the ladder say: see docs/figures.md.
LEVELS = {"easy": 400, "casual": 700, "careful": 960, "classic": 1260, "crafty": 1480}
# By the nodes with which each finds the win half the time. Otherwise it plays as Crafty does.
SEARCHES = {4: 1650, 16: 1800, 64: 1950, 256: 2100, 1024: 2250, 4096: 2400}
BLIND = 100  # a player who draws any line at all
SLIP = 0.04  # so often, each of the others does too, so that a long solution is a harder one
TRIES = 12  # for each level, at each decision
DOUBT = 0.25  # of a win and a loss that each panel is given, so that no rating is endless


def rating_of(position: Position, brain: Brain, dice: Dice) -> int:
    """That of a player against whom the panel would score just as it does."""
    chances = dict.fromkeys([BLIND, *LEVELS.values(), *SEARCHES.values()], 1.0)
    for analysis in _decisions(position, brain):
        for rating, share in _shares(analysis, dice).items():
            chances[rating] *= share
    score = (sum(chances.values()) + DOUBT) * len(chances) / (len(chances) + 2 * DOUBT)

    def misfit(rating: int) -> float:
        return abs(score - sum(1 / (1 + 10 ** ((rating - own) / 400)) for own in chances))

    return min(range(300, 3000, 5), key=misfit)


def _decisions(position: Position, brain: Brain) -> Iterator[Analysis]:
    """The solver's, along best play, until the win is in the bag."""
    solver = position.turn
    while position.score[solver] * 2 <= position.board.box_count:
        analysis = Analysis(position, brain, unlimited())
        if position.turn == solver:
            yield analysis
        position = position.play(analysis.best(analysis.options()).line)


def _shares(analysis: Analysis, dice: Dice) -> dict[int, float]:
    """By rating: how often each of the panel draws a line that wins."""
    position = analysis.position

    def share_of(lines: list[int]) -> float:
        return sum(analysis.reaches(analysis.option(line), 1) for line in lines) / len(lines)

    shares = {
        rating: share_of([AT_ONCE[level](position, dice) for _ in range(TRIES)])
        for level, rating in LEVELS.items()
    }
    blind, habit = share_of(position.open_lines()), shares[LEVELS["crafty"]]
    nodes = _nodes_to_win(position) if habit < 1 else 0
    for most, rating in SEARCHES.items():
        shares[rating] = habit + (1 - habit) * most / (most + nodes)
    return {BLIND: blind} | {
        own: SLIP * blind + (1 - SLIP) * share for own, share in shares.items()
    }


def _nodes_to_win(position: Position) -> int:
    """With empty tables. Each line that it looks at counts as one."""
    analysis = Analysis(position, Brain(), Budget(10**6, lambda: 0))
    options = analysis.options()
    before = analysis.budget.nodes
    return options.index(analysis.find(1, options)[0]) + 1 + analysis.budget.nodes - before
