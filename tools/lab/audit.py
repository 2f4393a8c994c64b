"""Checks what the coach calls proven against the oracle, over whole games."""

import functools
import sys
from collections import Counter

from game.ai.dice import Dice
from game.ai.protocol import EVALUATE, HINT, REVIEW, Request
from game.ai.simple import classic
from game.app.coach.practice import HINT_MS
from game.app.coach.review import REVIEW_MS
from game.rules.board import Board
from game.rules.notation import write_record
from game.rules.position import Position, replay
from tools.site.errors import ToolError

from .oracle import Oracle, oracle
from .runtimes import Ask, service

SIZES = (3, 3, 4, 3, 3, 5, 3, 3, 4, 3)  # the oracle needs far longer for the larger boards
HINT_EVERY = 3
VALUES_EVERY, VALUES_MS, MOST_VALUED = 7, 1000, 32  # lines, time, and open lines
SLIP_ODDS = 12  # one line in this many is drawn at random, so that every kind of mistake occurs


def sample_game(size: int, seed: int) -> Position:
    position, dice = Position(Board(size, size)), Dice(seed)
    while not position.is_over():
        slips = dice.below(SLIP_ODDS) == 0
        line = dice.choice(position.open_lines()) if slips else classic(position, dice)
        position = position.play(line)
    return position


def audit_game(game: Position, ask: Ask, solve: Oracle) -> Counter[str]:
    """Counts the claims of each kind, and the `wrong` ones."""
    counts: Counter[str] = Counter()

    @functools.cache
    def first_players_margin(moves: tuple[int, ...]) -> int:
        position = replay(game.board, moves)
        return (
            position.lead(0) if position.is_over() else solve(position)[1] * (1 - 2 * position.turn)
        )

    def truth(position: Position, *line: int) -> int:
        return first_players_margin(position.moves + line) * (1 - 2 * position.turn)

    for reply in ask(Request(REVIEW, game, REVIEW_MS, 1, True)).news:
        verdict = reply.verdict()
        played, best, position = verdict.played, verdict.best, game.after(verdict.at)
        is_decided = played.low > 0 or played.high < 0 or played.is_exact()
        if not (verdict.cost() or played.low >= best.high or is_decided):
            continue  # the review claims nothing about this line
        most = truth(position)
        counts["verdicts"] += 1
        counts["mistakes"] += verdict.cost() > 0
        counts["wrong"] += not (
            played.low <= truth(position, game.moves[verdict.at]) <= played.high
            and best.low <= truth(position, verdict.better)
            and most <= best.high
        )
        if verdict.at % HINT_EVERY == 0:
            hint = ask(Request(HINT, position, HINT_MS, 1, True)).result.hint()
            if hint.is_certain():
                margin = truth(position, hint.line)
                counts["hints"] += 1
                sound = hint.margin.low <= margin <= hint.margin.high
                counts["wrong"] += not sound or (hint.is_best and margin < most)
    for count in range(len(game.moves) % VALUES_EVERY, len(game.moves), VALUES_EVERY):
        if len(game.moves) - count <= MOST_VALUED:
            position = game.after(count)
            for line, low, high in _bounds_shown(position, ask):
                counts["bounds"] += 1
                counts["wrong"] += not low <= truth(position, line) <= high
    return counts


def _bounds_shown(position: Position, ask: Ask) -> set[tuple[int, int, int]]:
    """Each line's bounds on the analysis board, at every stage of its thinking."""
    answer = ask(Request(EVALUATE, position, VALUES_MS, 1, True))
    stages = [reply.evaluation().values for reply in [*answer.news, answer.result]]
    return {(line, value.low, value.high) for values in stages for line, value in values.items()}


def run_audit(games: int, runtime: str) -> None:
    total: Counter[str] = Counter()
    with service(runtime) as ask, oracle() as solve:
        for seed in range(games):
            game = sample_game(SIZES[seed % len(SIZES)], seed)
            counts = audit_game(game, ask, solve)
            total += counts
            if counts["wrong"]:
                print(f"wrong claims in {write_record(game)}")
            print(f"game {seed + 1} of {games}: {dict(total)}", file=sys.stderr, flush=True)
    print(
        f"{games} games: {total['verdicts']} proven verdicts ({total['mistakes']} of them mistakes)"
        f", {total['hints']} certain hints and {total['bounds']} bounds of the analysis board"
        f" checked; {total['wrong']} wrong"
    )
    if total["wrong"]:
        raise ToolError("The coach made claims that the oracle denies.")
