"""Judges a whole game backwards, so that each position's table helps with the one before."""

from game.ai.analysis import Analysis, Option
from game.ai.coach.judge import CONTROL_MS, verdict_on
from game.ai.coach.opinion import favourite, has_opinion, is_decided, undecided, worth
from game.ai.dice import Dice
from game.ai.network.model import clear_message_cache
from game.ai.protocol import Verdict
from game.ai.strategy.horizons import nimstring_may_finish, search_may_finish
from game.ai.strategy.tree_search import evaluate_all

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

LINE_MS = 1500
MOST_MISSES = 2  # after this many unsolved lines in a row, earlier ones are only estimated


def review(analysis: Analysis, _: Dice) -> "Generator[Verdict | None, None, None]":
    """Yields each line's verdict, with chances where the result is unproven."""
    position, budget, misses = analysis.position, analysis.budget, 0
    while position.previous:
        line, position = position.moves[-1], position.previous
        before = Analysis(position, analysis.brain, budget)
        played = before.option(line)
        hopeful = misses < MOST_MISSES and search_may_finish(before, played, LINE_MS)
        verdict = yield from verdict_on(before, line, LINE_MS if hopeful else 0)
        low, high = verdict.best.low, verdict.best.high
        misses = misses + 1 if low <= 0 <= high and low < high else 0
        if nimstring_may_finish(before, played, CONTROL_MS):
            verdict.has_control = yield from budget.attempt(
                lambda: before.wins_control(played), CONTROL_MS
            )
        if has_opinion(before) and not (
            is_decided(played) and (low > 0 or high < 0 or low == high)
        ):
            yield from budget.attempt(lambda: _add_chances(before, played, verdict))
            clear_message_cache()
        yield verdict


def _add_chances(analysis: Analysis, played: Option, verdict: Verdict) -> None:
    """Nimstring is known for the played line alone, and so is left out."""
    options = [played] + (
        [each for each in analysis.options() if not each.gift] or analysis.options()
    )
    played.control = None
    evaluate_all(analysis, undecided(options))
    best = favourite(analysis, options)
    verdict.chances = [max(0, min(100, worth(analysis, each))) for each in (played, best)]
    verdict.favourite = best.line
