"""How a line that was played compares with the best one."""

from game.ai.analysis import Analysis, bounds
from game.ai.dice import Dice
from game.ai.protocol import Bounds, Verdict
from game.ai.solver.chains import Chain
from game.rules.position import outcome

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ai.budget import Sliced

CONTROL_MS = 250
REFUTE_MS = 400


def judge(analysis: Analysis, _: Dice) -> "Sliced[Verdict]":
    """The verdict on the last line of the game so far."""
    moves = analysis.position.moves
    before = Analysis(analysis.position.after(len(moves) - 1), analysis.brain, analysis.budget)
    return (yield from verdict_on(before, moves[-1], analysis.budget.ms))


def verdict_on(analysis: Analysis, line: int, ms: int) -> "Sliced[Verdict]":
    played, budget, position = analysis.option(line), analysis.budget, analysis.position
    # On a large board, even listing the other lines takes a while.
    others = yield from budget.attempt(analysis.options, ms)
    options = [played] + (others or [])

    def compare() -> None:
        ranked = [played] + analysis.options()
        # Who wins comes first: it is the cheaper question, and the more important.
        if not analysis.find(1, ranked):
            analysis.find(0, ranked)
        analysis.margin(played)
        analysis.best(ranked)

    yield from budget.attempt(compare, ms)
    low, high = bounds(options)
    if not others:
        high = position.lead(position.turn) + position.boxes_left()
    better = next(option for option in options if option.low == low)
    lost_control = low > played.high and (
        yield from budget.attempt(
            lambda: analysis.wins_control(better) and not analysis.wins_control(played), CONTROL_MS
        )
    )
    at, margin = len(position.moves), Bounds(played.low, played.high)
    verdict = Verdict(at, margin, Bounds(low, high), better.line, bool(lost_control))
    if verdict.cost():
        yield from budget.attempt(lambda: _check_place(analysis, line, verdict), ms)
        if played.gift and better.gift:
            safe = [option for option in options if not option.gift]
            found = yield from budget.attempt(lambda: analysis.find(played.high + 1, safe), ms)
            verdict.safe_line = found[0].line if found else None
        yield from budget.attempt(lambda: _refute(analysis, line, verdict), REFUTE_MS)
    return verdict


def _check_place(analysis: Analysis, line: int, verdict: Verdict) -> None:
    if not analysis.position.captures():
        middle = analysis.option(Chain(analysis.scratch, line).opening())
        # The least margin that is better than the line's, and has the best result.
        needed = max(verdict.played.high + 1, min(outcome(verdict.best.low), verdict.best.low))
        verdict.is_misplaced = middle.line != line and analysis.reaches(middle, needed)


def _refute(analysis: Analysis, line: int, verdict: Verdict) -> None:
    """Best play goes on until the opponent has had a turn, and a chain must be opened."""
    mover, position = analysis.position.turn, analysis.position.play(line)
    is_answered = False
    for answer in verdict.refutation:  # found in an earlier slice
        position = position.play(answer)
        is_answered = is_answered or position.last_mover() != mover
    while not position.is_over() and (
        not is_answered or position.captures() or position.safe_lines()
    ):
        after = Analysis(position, analysis.brain, analysis.budget)
        answer = after.lines[0] if len(after.lines) == 1 else after.best(after.options()).line
        verdict.refutation.append(answer)
        is_answered, position = is_answered or position.turn != mover, position.play(answer)
