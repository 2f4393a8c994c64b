"""Checks the coach's chances where no position can be solved, by playing games out from there."""

from game.ai.analysis import Analysis, Brain
from game.ai.budget import Budget, finish
from game.ai.coach.opinion import percent
from game.ai.dice import Dice
from game.ai.master import master
from game.ai.strategy.tree_search import evaluate_all
from game.rules.position import Position
from tools.lab.positions import with_safe_lines

THINK_MS = 400  # This is in counted nodes, so the games repeat.
FIFTHS = 5
SOLVABLE_LINES = 40  # From here on, the oracle checks the chances instead.
# For each side of a board, its games and the safe lines that are left when the first one begins.
BOARDS = {5: (120, 34), 8: (50, 60), 10: (30, 90)}
SPREAD = 16  # Later games begin with up to so many more safe lines.

Said = tuple[int, float]  # A chance in percent, and the score that followed, from 0 to 1.


def print_calibration(title: str, pairs: list[Said]) -> None:
    print(title)
    for fifth in range(FIFTHS):
        alike = [pair for pair in pairs if pair[0] * FIFTHS // 100 == fifth]
        if alike:
            chance, score = [sum(column) / len(alike) for column in zip(*alike, strict=True)]
            print(f"  said {chance:.0f}%, scored {score:.0%}, of {len(alike)} lines")


def play_out(position: Position, seed: int) -> list[Said]:
    """Master plays both sides, after one random line, since a poor line needs a true chance too."""
    brains = [Brain(), Brain()]
    stray_at = len(position.moves)
    chances = []
    while not position.is_over():
        dice = Dice(seed, len(position.moves))
        analysis = Analysis(position, brains[position.turn], Budget(THINK_MS))
        if len(position.moves) == stray_at:
            option = analysis.option(dice.choice(analysis.lines))
            evaluate_all(analysis, [option])
        else:
            option = analysis.option(finish(master(analysis, dice)))
        is_a_choice = len(analysis.lines) > 1 and len(position.open_lines()) > SOLVABLE_LINES
        if is_a_choice and (chance := percent(analysis, option)):
            chances.append((position.turn, chance))
        position = position.play(option.line)
    return [(chance, _score(position, player)) for player, chance in chances]


def _score(end: Position, player: int) -> float:
    lead = end.lead(player)
    return 0.5 if lead == 0 else float(lead > 0)


def bench_playouts() -> None:
    for side, (games, safe_lines) in BOARDS.items():
        pairs = []
        for seed in range(games):
            pairs += play_out(with_safe_lines(side, safe_lines + seed % SPREAD, Dice(seed)), seed)
        print_calibration(f"{side}x{side}, in {games} games:", pairs)
