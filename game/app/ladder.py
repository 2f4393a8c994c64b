"""The levels as steps to climb: which one to play next."""

from game.ai.levels import LEVELS
from game.app.visit import Visit

QUICK_SIZE = "4"  # the smallest board with a real fight over chains


def quick_level(visit: Visit) -> str:
    """The lowest above all that were beaten, or the one below a level that has just won."""
    beaten, last = visit.progress.beaten(), visit.library.last()
    step = max([0] + [at + 1 for at, level in enumerate(LEVELS) if level in beaten])
    outcome = last.outcome() if last and last.spec.is_duel else None
    if last and outcome and last.spec.you not in outcome.leaders:
        step = min(step, LEVELS.index(last.spec.opponent) - 1)
    return LEVELS[max(0, min(step, len(LEVELS) - 1))]
