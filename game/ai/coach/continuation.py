"""Best play for both sides: the lines that a lesson or a puzzle draws by itself."""

from game.ai.analysis import Analysis
from game.ai.dice import Dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ai.budget import Sliced


def to_the_end(analysis: Analysis, _: Dice) -> "Sliced[list[int]]":
    return (yield from _play_on(analysis, None))


def to_a_decision(analysis: Analysis, _: Dice) -> "Sliced[list[int]]":
    """It stops where whoever drew the last line has a sensible line that would not win."""
    return (yield from _play_on(analysis, analysis.position.last_mover()))


def _play_on(analysis: Analysis, player: int | None) -> "Sliced[list[int]]":
    """If time runs out, it returns the lines so far."""
    lines: list[int] = []

    def add_lines() -> None:
        nonlocal analysis
        while not analysis.position.is_over():
            line = analysis.lines[0]
            if len(analysis.lines) > 1:
                options = analysis.options()
                is_players_turn = analysis.position.turn == player
                if is_players_turn and not all(analysis.reaches(each, 1) for each in options):
                    return
                line = analysis.best(options).line
            lines.append(line)
            analysis = Analysis(analysis.position.play(line), analysis.brain, analysis.budget)

    yield from analysis.budget.attempt(add_lines)
    return lines
