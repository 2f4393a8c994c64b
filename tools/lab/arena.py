"""Matches between any two levels or engine-protocol commands."""

import json
import math
import random
import re
import shlex
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from game.ai.analysis import Brain
from game.ai.dice import Dice
from game.ai.levels import LEVELS
from game.ai.protocol import Request
from game.ai.simple import classic
from game.rules.board import Board
from game.rules.notation import write_record
from game.rules.position import Position, play_from
from game.rules.setup import Setup
from game.rules.starts import EMPTY, start_lines
from tools.project import program
from tools.site.errors import ToolError

from .oracle import Oracle, in_one_piece, oracle
from .runtimes import conversation, warm_service


@dataclass(frozen=True)
class Terms:
    """What goes into every request of a game."""

    ms: int
    seed: int
    repeatable: bool = False

    def request(self, job: str, position: Position) -> Request:
        return Request(job, position, self.ms, self.seed, self.repeatable)

    def for_engine(self, position: Position) -> str:
        fields = self.request("", position).fields()
        is_usual = position.setup.key() == Setup(position.board).key()
        unsaid = ["job", "drawn", "score", "turn"] if is_usual else ["job"]
        return json.dumps({name: value for name, value in fields.items() if name not in unsaid})


Player = Callable[[Position, Terms], int]


@dataclass
class Tally:
    won: int = 0
    drawn: int = 0
    lost: int = 0

    def games(self) -> int:
        return self.won + self.drawn + self.lost

    def share(self) -> float:
        return (self.won + self.drawn / 2) / self.games()

    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval."""
        share, weight = self.share(), 1.96**2 / self.games()
        spread = math.sqrt(weight * share * (1 - share) + weight**2 / 4)
        centre = share + weight / 2
        return (centre - spread) / (1 + weight), (centre + spread) / (1 + weight)

    def __str__(self) -> str:
        low, high = self.interval()
        results = f"+{self.won} ={self.drawn} -{self.lost}"
        return f"{results}, score {self.share():.1%} (95%: {abs(low):.0%} to {high:.0%})"


class Timed:
    """A player, and the longest that it has taken for a line."""

    def __init__(self, choose: Player) -> None:
        self._choose = choose
        self.slowest_ms = 0.0

    def __call__(self, position: Position, terms: Terms) -> int:
        start = time.perf_counter()
        line = self._choose(position, terms)
        self.slowest_ms = max(self.slowest_ms, 1000 * (time.perf_counter() - start))
        return line


def _perfect_from(horizon: int, keeps_whole: bool, solve: Oracle) -> Player:
    brain = Brain()

    def choose(position: Position, terms: Terms) -> int:
        if len(position.open_lines()) <= horizon:
            return solve(position)[0]
        dice = Dice(terms.seed, len(position.moves), horizon)
        return in_one_piece(position, dice, brain) if keeps_whole else classic(position, dice)

    return choose


@contextmanager
def player(spec: str, runtime: str) -> Iterator[Player]:
    if spec in LEVELS:
        with warm_service(runtime, spec) as ask:
            yield lambda position, terms: ask(terms.request(spec, position)).result.line()
    elif found := re.fullmatch(r"(horizon|whole):(\d+)", spec):
        with oracle() as solve:
            yield _perfect_from(int(found[2]), found[1] == "whole", solve)
    else:
        name, *arguments = shlex.split(spec) or [""]
        path = program(
            name, f"A player is a command, or {', '.join(LEVELS)}, horizon:N or whole:N."
        )
        with conversation([path, *arguments]) as say:
            yield lambda position, terms: int(say(terms.for_engine(position)))


def play_game(seats: list[Player], position: Position, terms: Terms) -> Position:
    while not position.is_over():
        try:
            position = position.play(seats[position.turn](position, terms))
        except ValueError as error:
            raise ToolError(f"Bad reply to {terms.for_engine(position)}: {error}") from None
    return position


def play_match(
    specs: tuple[str, str], runtime: str, board: Board, games: int, terms: Terms, start: str = EMPTY
) -> Tally:
    """The first player's results, with seats alternating.

    After each game it prints the player's slowest line in it, and the record if it was lost.
    """
    tally, rng = Tally(), random.Random(terms.seed)
    with player(specs[0], runtime) as one, player(specs[1], runtime) as other:
        for number in range(games):
            seat, seed = number % 2, rng.getrandbits(30)
            first = play_from(Setup(board, start_lines(start, board, Dice(seed).choice)))
            timed = Timed(one)
            end = play_game(
                [other, timed] if seat else [timed, other], first, replace(terms, seed=seed)
            )
            tally.won += end.lead(seat) > 0
            tally.drawn += end.lead(seat) == 0
            tally.lost += end.lead(seat) < 0
            news = f"game {number + 1} of {games}: {tally}, slowest line {timed.slowest_ms:.0f} ms"
            loss = f", lost from seat {seat}: {write_record(end)}" * (end.lead(seat) < 0)
            print(news + loss, file=sys.stderr, flush=True)
    return tally
