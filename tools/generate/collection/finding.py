"""Finds puzzles in games between two levels, and reads their themes off the position."""

from collections.abc import Iterator

from game.ai.analysis import Analysis, Brain, Option
from game.ai.budget import Budget, finish
from game.ai.crafty import crafty
from game.ai.dice import Dice
from game.ai.expert import expert
from game.ai.simple import SIMPLE_LEVELS
from game.ai.solver.chains import LOOP_PRICE, Chain, candidate_lines
from game.ai.solver.scratch_board import scratch_of
from game.ai.solver.symmetry import symmetries
from game.ai.strategy.book import canonical
from game.app.coach.reasons import double_cross_price
from game.rules.board import Board
from game.rules.position import Position

SIZES = [(3, 3), (3, 4), (3, 5), (4, 4), (4, 4), (4, 5), (5, 5), (5, 5)]
AT_ONCE = {**SIMPLE_LEVELS, "crafty": crafty}
PLAYERS = [*AT_ONCE, "expert"]
PROOF_MS = 400  # as a budget counts nodes, so that a slow phone judges each line in a few seconds
FEW_SAFE, MOST_SAFE = 5, 13
FEW_OPEN = 14  # a beginner's puzzle is soon played out


def line_of(level: str, position: Position, dice: Dice, brain: Brain) -> int:
    if level in AT_ONCE:
        return AT_ONCE[level](position, dice)
    return finish(expert(Analysis(position, brain, Budget(PROOF_MS)), dice))


def positions_of(dice: Dice, brain: Brain) -> Iterator[Position]:
    """One game between two different levels."""
    position = Position(Board(*dice.choice(SIZES)))
    levels = dice.ranked(PLAYERS, lambda _: 0)[:2]
    while not position.is_over():
        yield position
        position = position.play(line_of(levels[position.turn], position, dice, brain))


def shape_of(position: Position) -> tuple[int, int, int]:
    """The same for positions that are alike under symmetry, whatever their scores."""
    board = position.board
    return board.rows, board.cols, canonical(position.drawn_lines(), symmetries(board))[0]


def may_have(theme: str, position: Position) -> bool:
    """Without a search."""
    safe, is_short = len(position.safe_lines()), len(position.open_lines()) <= FEW_OPEN
    if max(position.score) * 2 >= position.board.box_count:
        return False
    if position.captures():
        prices = {double_cross_price(position, n) for n in candidate_lines(scratch_of(position))}
        wanted = {"take": is_short, "cross": any(prices), "loop": LOOP_PRICE in prices}
        return wanted.get(theme, False)
    if theme == "safe":
        return 0 < safe <= 2 and len(position.open_lines()) <= FEW_OPEN + 6
    if theme in ("chain", "pair"):
        return not safe
    if theme == "control":
        return 1 < safe <= FEW_SAFE
    if theme == "sacrifice":
        return 0 < safe <= MOST_SAFE
    return theme == "deep" and FEW_SAFE < safe <= MOST_SAFE


def themes_of(position: Position, brain: Brain) -> list[str]:
    """None unless it is a puzzle: soon proven to be won, and easy to throw away."""
    analysis = Analysis(position, brain, Budget(PROOF_MS))
    return finish(analysis.budget.attempt(lambda: _themes(analysis))) or []


def _themes(analysis: Analysis) -> list[str]:
    position, options = analysis.position, analysis.options()
    winners = [option for option in options if analysis.reaches(option, 1)]
    if not winners:
        return []
    if position.captures():
        return _with_boxes_on_offer(analysis, winners[0])
    if 2 * len(winners) > len(options):
        return []
    safe, safe_winners = position.safe_lines(), [each for each in winners if not each.gift]
    themes = ["pair"] * all(_needs_the_middle(analysis, each) for each in winners)
    if not safe:
        return themes or ["chain"]
    if not safe_winners:
        themes.append("sacrifice")
    elif len(safe_winners) == len(safe) == len(winners):
        return ["safe"]
    elif 2 * len(winners) > len(safe):
        return []
    elif len(safe) <= FEW_SAFE:
        themes.append("control")
    return themes + ["deep"] * (len(safe) > FEW_SAFE)


def _with_boxes_on_offer(analysis: Analysis, winner: Option) -> list[str]:
    position = analysis.position
    if not winner.keeps_turn:
        is_loop = double_cross_price(position, winner.line) == LOOP_PRICE
        return ["cross"] + ["loop"] * is_loop
    captures = position.captures()
    wins = [n for n in position.open_lines() if analysis.reaches(analysis.option(n), 1)]
    return ["take"] * (wins == captures != position.open_lines())


def _needs_the_middle(analysis: Analysis, winner: Option) -> bool:
    chain = Chain(analysis.scratch, winner.line)
    return len(chain.boxes) == 2 and not analysis.reaches(analysis.option(chain.lines[0]), 1)
