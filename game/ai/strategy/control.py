"""The fight for control, by nimstring alone."""

from game.ai.analysis import Analysis, Option
from game.ai.strategy.control_value import estimated_margin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ai.budget import Sliced

GLANCE_MS = 1
SPARE_SHARE = 8  # Once one line wins, one part in this of the time goes on finding better ones.


def find_control(analysis: Analysis, options: list[Option], ms: int) -> "Sliced[bool]":
    """Whether one of these lines is found to win nimstring. Earlier ones get the most time.

    Each line gets a glance first, since the table may hold its answer from the last turn.
    """
    budget = analysis.budget
    start = budget.spent()
    for option in options:
        if budget.spent() - start >= ms // 2:
            break
        if (yield from budget.attempt(lambda: analysis.wins_control(option), GLANCE_MS)):
            return True
    left = start + ms - budget.spent()
    return bool((yield from budget.attempt(lambda: any(map(analysis.wins_control, options)), left)))


def rank_by_nimstring(analysis: Analysis, options: list[Option], ms: int) -> "Sliced[list[Option]]":
    """Lines that win control come first, then the unsolved ones, and then those that lose it.

    Unsolved lines keep their order. A win takes longer to prove than a loss, so the line that has
    had the most time is the likeliest of them to win.
    """
    budget = analysis.budget
    deadline = budget.spent() + ms
    if (yield from find_control(analysis, options, ms)):
        # A sacrifice is the quickest to prove, but a safe line that also wins would save its boxes.
        safe = [option for option in options if not option.gift]
        if not any(option.control for option in safe):
            yield from find_control(analysis, safe, deadline - budget.spent())
        more = min(ms, budget.ms // SPARE_SHARE)
        yield from budget.attempt(lambda: list(map(analysis.wins_control, options)), more)
    ranks = sorted([(_rank(option), at) for at, option in enumerate(options)])
    return [options[at] for _, at in ranks]


def _rank(option: Option) -> tuple[int, int]:
    if option.control is None:
        return 1, 0
    return 0 if option.control else 2, -estimated_margin(option)
