"""Simulated learners. Each knows the ideas that the path has taught so far, and nothing else."""

from game.ai.analysis import Analysis, Brain
from game.ai.budget import unlimited
from game.ai.dice import Dice
from game.ai.solver.chains import (
    CHAIN_PRICE,
    LONG,
    Chain,
    chains_of,
    declining,
    sure_capture,
    take_offered,
)
from game.ai.solver.scratch_board import ScratchBoard, scratch_of
from game.rules.notation import named_lines
from game.rules.position import Position

FORESIGHT = 8  # A learner counts long chains only once so few safe lines are left.


class Learner:
    """`lessons` are the names of those that it has had."""

    def __init__(self, lessons: set[str]) -> None:
        self._lessons = lessons
        self._brain = Brain()

    def line(self, position: Position, dice: Dice) -> int:
        if position.captures():
            return self._take_or_leave(position, dice)
        if "both-sides" not in self._lessons:
            return dice.choice(_seemingly_safe(position) or position.open_lines())
        if position.safe_lines():
            lines = self._lines_for_control(position)
            if not lines and "windmill" in self._lessons:
                lines = _sails(position)
            return dice.choice(lines or position.safe_lines())
        return self._give(position, dice)

    def _take_or_leave(self, position: Position, dice: Dice) -> int:
        if "double-cross" not in self._lessons:
            return dice.choice(position.captures())
        scratch = scratch_of(position)
        if (line := sure_capture(scratch)) is not None:
            return line
        box = scratch.capturable()[0]
        taking = scratch.gaps[box][0]
        price, leaving = declining(scratch, box)
        if price != CHAIN_PRICE and "loops" not in self._lessons:
            return taking
        scratch.take_all()
        to_come = sum(len(chain.boxes) for chain in chains_of(scratch) if len(chain.boxes) >= LONG)
        if to_come <= price:
            return taking
        if self._can_foresee(position):
            analysis = Analysis(position, self._brain, unlimited())
            return leaving if analysis.wins_control(analysis.option(leaving)) else taking
        if position.safe_lines():
            return taking
        return taking if "two-chain" in self._lessons and _short_gifts(scratch) % 2 else leaving

    def _give(self, position: Position, dice: Dice) -> int:
        if "shortest-chain" not in self._lessons:
            return dice.choice(position.open_lines())
        scratch = scratch_of(position)
        lines = self._winning_control(position) if "control" in self._lessons else []
        line = dice.best(lines or position.open_lines(), lambda each: -scratch.handed_over(each))
        return Chain(scratch, line).opening() if "two-chain" in self._lessons else line

    def _can_foresee(self, position: Position) -> bool:
        """With nim values, control can be worked out from the first line."""
        if "control" not in self._lessons:
            return False
        return "nim" in self._lessons or len(position.safe_lines()) <= FORESIGHT

    def _lines_for_control(self, position: Position) -> list[int]:
        safe = position.safe_lines()
        if not self._can_foresee(position):
            return []
        if "sacrifice" not in self._lessons:
            known: dict[frozenset[int], bool] = {}
            return [line for line in safe if not _has_control(position.play(line), known)]
        scratch = scratch_of(position)
        lines = self._winning_control(position)
        least = min(map(scratch.handed_over, lines), default=0)
        return [line for line in lines if scratch.handed_over(line) == least]

    def _winning_control(self, position: Position) -> list[int]:
        analysis = Analysis(position, self._brain, unlimited())
        return [option.line for option in analysis.options() if analysis.wins_control(option)]


def _seemingly_safe(position: Position) -> list[int]:
    """The lines that are safe for one of their boxes. The other box is overlooked."""
    boxes_of = position.board.boxes_of
    return [line for line in position.open_lines() if position.sides[boxes_of[line][-1]] < 2]


def _sails(position: Position) -> list[int]:
    """On 3x3, the safe lines that are missing from the windmill which is nearer to being whole."""
    board = position.board
    safe = position.safe_lines()
    windmills = [named_lines(board, names) for names in ("c2f3e6b5", "e2f5c6b3")]
    missing = [[line for line in lines if position.is_open(line)] for lines in windmills]
    best = min(missing, key=lambda lines: (len(set(lines) - set(safe)), len(lines)))
    return [line for line in best if line in safe]


def _short_gifts(scratch: ScratchBoard) -> int:
    """How many short chains are given, turn about, before a long one must be opened."""
    scratch = scratch.copy()
    count = 0
    while lines := [chain.opening() for chain in chains_of(scratch)]:
        line = min(lines, key=scratch.handed_over)
        if scratch.handed_over(line) >= LONG:
            break
        scratch.draw(line)
        take_offered(scratch)
        count += 1
    return count


def _has_control(position: Position, known: dict[frozenset[int], bool]) -> bool:
    """Whether the other player must open the first long chain, if nobody makes a sacrifice."""
    key = frozenset(position.moves)
    if key not in known:
        if safe := position.safe_lines():
            known[key] = any(not _has_control(position.play(line), known) for line in safe)
        else:
            known[key] = _short_gifts(scratch_of(position)) % 2 == 1
    return known[key]
