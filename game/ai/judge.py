"""How a line that was played compares with the best one."""

from game.ai.analysis import Analysis, bounds
from game.ai.dice import Dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from game.ai.budget import Thought

CONTROL_MS = 250


def judge(analysis: Analysis, _: Dice) -> "Thought[dict[str, Any]]":
    """The verdict on the last line of the game so far."""
    moves = analysis.position.moves
    before = Analysis(analysis.position.after(len(moves) - 1), analysis.brain, analysis.budget)
    return (yield from verdict_on(before, moves[-1], analysis.budget.ms))


def verdict_on(analysis: Analysis, line: int, ms: int) -> "Thought[dict[str, Any]]":
    """Proven bounds on the mover's margin after the `played` line, and after the `best`.

    `better` is the line that proves the best's lower bound. `lost_control` says that it wins
    nimstring where the played line does not.
    """
    played, budget = analysis.option(line), analysis.budget
    options = [played] + [analysis.option(other) for other in analysis.lines]

    def compare() -> None:
        ranked = [played] + analysis.options()
        # Who wins comes first: it is the cheaper question, and the more important.
        if not analysis.find(1, ranked):
            analysis.find(0, ranked)
        analysis.margin(played)
        analysis.best(ranked)

    yield from budget.attempt(compare, ms)
    low, high = bounds(options)
    better = next(option for option in options if option.low == low)
    lost_control = low > played.high and (
        yield from budget.attempt(
            lambda: analysis.wins_control(better) and not analysis.wins_control(played), CONTROL_MS
        )
    )
    return {
        "at": len(analysis.position.moves),
        "played": [played.low, played.high],
        "best": [low, high],
        "better": better.line,
        "lost_control": bool(lost_control),
    }
