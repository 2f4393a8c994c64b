"""The levels as steps to climb: which one to play next."""

from game.ai.levels import LEVELS
from game.app.documents.document import Document

QUICK_SIZE = (4, 4)  # This is the smallest board with a real fight over chains.


def next_level(beaten: set[str], last: Document | None) -> str:
    """The lowest level above all that were beaten, or the one below a level that has just won."""
    steps_won = [step for step, level in enumerate(LEVELS) if level in beaten]
    step = max(steps_won) + 1 if steps_won else 0
    if last and last.is_lost_duel():
        step = min(step, LEVELS.index(last.spec.opponent) - 1)
    return LEVELS[max(0, min(step, len(LEVELS) - 1))]
