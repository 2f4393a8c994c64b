"""Judges a whole game backwards, so that each position's table helps with the one before."""

from game.ai.analysis import Analysis, Option
from game.ai.coach.judge import CONTROL_MS, verdict_on
from game.ai.coach.opinion import favourite, is_decided, undecided, worth
from game.ai.dice import Dice
from game.ai.network.model import clear_message_cache
from game.ai.protocol import Verdict
from game.ai.strategy.control import find_control
from game.ai.strategy.horizons import easiest_first, nimstring_may_finish, search_may_finish
from game.ai.strategy.tree_search import evaluate_all, is_network_useful

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from game.ai.budget import Sliced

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
        if misses or not is_decided(played):
            yield from _add_chances(before, played, verdict)
        yield verdict


def _add_chances(analysis: Analysis, played: Option, verdict: Verdict) -> "Sliced[None]":
    """Compares the played line only with others of which as much is known."""
    budget = analysis.budget
    rivals: list[Option] = []
    if is_network_useful(played):
        played.control = None
        options = (yield from budget.attempt(analysis.options)) or []
        rivals = [option for option in options if not option.gift] or options
        yield from budget.attempt(lambda: evaluate_all(analysis, undecided([played] + rivals)))
        clear_message_cache()
    elif played.control is False:
        options = (yield from budget.attempt(lambda: easiest_first(analysis, Dice()))) or []
        yield from find_control(analysis, options, CONTROL_MS)
        rivals = [option for option in options if option.control is not None]
    elif played.control is None and played.gift:
        harmless = analysis.position.captures() + analysis.position.safe_lines()
        rivals = [analysis.option(line) for line in harmless[:1]]
    best = favourite(analysis, [played] + rivals)
    verdict.chances = [max(0, min(100, worth(analysis, each))) for each in (played, best)]
    verdict.favourite = best.line
