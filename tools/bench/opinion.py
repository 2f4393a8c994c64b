"""How good the analysis board's opinions are, on 5x5 positions that the network never saw."""

from game.ai.dice import Dice
from game.ai.protocol import EVALUATE, PositionValues, Request
from game.ai.simple import classic
from game.rules.board import Board
from game.rules.position import Position
from tools.lab.oracle import all_lines_oracle
from tools.lab.quiz import cases
from tools.lab.runtimes import Answer, warm_service

from .playouts import Said, print_calibration

WITHIN_MS = 2000
THINK_MS = 2600  # the first steps take as long as they would of a longer time
GAMES = {38: 44, 40: 8}  # by open lines. With more, the oracle takes minutes for each
SEED = 2  # not that of the games on which the network's optimism was measured
EARLY = (58, 52, 46)


def _opening(seed: int, open_lines: int) -> Position:
    position, dice = Position(Board(5, 5)), Dice(SEED, seed, open_lines)
    while len(position.open_lines()) > open_lines:
        position = position.play(classic(position, dice))
    return position


def _thought(position: Position) -> Answer:
    """With empty tables, as the first position that a player opens has."""
    with warm_service("micropython", "master") as ask:
        return ask(Request(EVALUATE, position, THINK_MS, 1))


def _shown_in_time(position: Position) -> list[PositionValues]:
    answer = _thought(position)
    timed = zip(answer.news, answer.news_ms, strict=True)
    shown = [reply.evaluation() for reply, ms in timed if ms <= WITHIN_MS]
    return shown + [answer.result.evaluation()] * (len(shown) == len(answer.news))


def _first_choices() -> None:
    quiz = cases("5x5-open38")
    right = sum(
        case.is_kept_by(_shown_in_time(case.position)[-1].variations[0][0]) for case in quiz
    )
    print(f"opinion: with 38 lines open, a deciding line is first in {right} of {len(quiz)}")


def _honesty() -> None:
    """Not on the quiz, whose positions were picked for having few winning lines."""
    pairs: list[Said] = []
    with all_lines_oracle() as solve:
        for position in [_opening(seed, n) for n, count in GAMES.items() for seed in range(count)]:
            shown, margins = _shown_in_time(position), solve(position)
            # Each line's last opinion, before any proof took its place.
            said = {n: v.chance for each in shown for n, v in each.values.items() if v.chance}
            pairs += [(chance, margins[line] > 0) for line, chance in said.items()]
    print_calibration("5x5, against the oracle:", pairs)


def _speed() -> None:
    times = []
    for position in [_opening(seed, open_lines) for open_lines in EARLY for seed in range(3)]:
        answer, lines = _thought(position), position.open_lines()
        known = [reply.evaluation().values for reply in answer.news]
        is_whole = [all(n in each and each[n].is_known() for n in lines) for each in known]
        times.append(answer.news_ms[is_whole.index(True)])
    print(f"with {EARLY} lines open, every line has a value within {max(times) / 1000:.1f} s")


def bench_opinion() -> None:
    _first_choices()
    _honesty()
    _speed()
