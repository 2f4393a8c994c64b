"""Matches between any two levels or engine-protocol commands."""

import math
import random
import shlex
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from game.ai.levels import LEVELS
from game.rules.board import Board
from game.rules.position import IllegalLineError, Position

from .project import ToolError, program
from .runtimes import conversation, service

Player = Callable[[dict[str, Any]], int]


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


@contextmanager
def player(spec: str, runtime: str) -> Iterator[Player]:
    if spec in LEVELS:
        with service(runtime) as ask:
            yield lambda request: int(ask({**request, "job": spec})["result"])
    else:
        name, *arguments = shlex.split(spec) or [""]
        path = program(name, f"A player is a command, or one of: {', '.join(LEVELS)}.")
        with conversation([path, *arguments]) as say:
            yield lambda request: int(say(request))


def play_game(seats: list[Player], size: int, terms: dict[str, Any]) -> Position:
    position = Position(Board(size, size))
    while not position.is_over():
        request = {"rows": size, "cols": size, "moves": position.moves, **terms}
        try:
            position = position.play(seats[position.turn](request))
        except (IllegalLineError, ValueError) as error:
            raise ToolError(f"Bad reply to {request}: {error}") from None
    return position


def play_match(
    specs: tuple[str, str], runtime: str, size: int, games: int, terms: dict[str, Any]
) -> Tally:
    """The first player's results, with seats alternating. `terms` go into every request."""
    tally, rng = Tally(), random.Random(terms["seed"])
    with player(specs[0], runtime) as one, player(specs[1], runtime) as other:
        for number in range(games):
            seat = number % 2
            seats = [other, one] if seat else [one, other]
            lead = play_game(seats, size, {**terms, "seed": rng.getrandbits(30)}).lead(seat)
            tally.won += lead > 0
            tally.drawn += lead == 0
            tally.lost += lead < 0
            print(f"game {number + 1} of {games}: {tally}", file=sys.stderr, flush=True)
    return tally
