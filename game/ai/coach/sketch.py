"""A first, quick value for each line of a game, so that its chart is there before its review."""

from game.ai.analysis import Analysis, Option
from game.ai.coach.opinion import is_decided, percent
from game.ai.dice import Dice
from game.ai.network.model import clear_message_cache
from game.ai.strategy.horizons import nimstring_may_finish
from game.ai.strategy.tree_search import evaluate_all, is_network_useful

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from game.ai.budget import Sliced

    # Each has a line's number, the least and the most margin after it, and any chance of a win.
    Rows = list[list[int | None]]

PROOF_MS = 40  # Lines are proven from the last one back, until one takes longer than this.
BATCH = 8  # So many lines are sent at a time.


def sketch(analysis: Analysis, _: Dice) -> "Generator[Rows | None, None, Rows]":
    position = analysis.position
    proof_ms = PROOF_MS
    rows: Rows = []
    while position.previous:
        before = Analysis(position.previous, analysis.brain, analysis.budget)
        played = before.option(position.moves[-1])
        yield from _weigh(before, played, proof_ms)
        if played.low < played.high:
            proof_ms = 0
        rows.append([len(position.moves), played.low, played.high, percent(before, played)])
        if len(rows) == BATCH:
            yield rows
            rows = []
        position = position.previous
    return rows


def _weigh(analysis: Analysis, played: Option, proof_ms: int) -> "Sliced[None]":
    yield from analysis.budget.attempt(lambda: analysis.margin(played), proof_ms)
    if is_decided(played):
        return
    if is_network_useful(played):
        yield from analysis.budget.attempt(lambda: evaluate_all(analysis, [played]))
        clear_message_cache()
    elif nimstring_may_finish(analysis, played, PROOF_MS):
        yield from analysis.budget.attempt(lambda: analysis.wins_control(played), PROOF_MS)
