"""Whether the ratings put the puzzles in order, for players that had no say in them."""

import json
from multiprocessing import Pool

from game.ai.dice import Dice
from game.ai.protocol import DEFENCE, Reply, Request
from game.ai.service import Service
from game.content.rated import PARTS, bands, puzzles_in
from game.rules.position import Position
from game.rules.record import read_record

SAMPLE = 60  # of each part
SEED = 5
# The level that chooses each line, its time in counted nodes, and how often Classic draws instead.
PLAYERS = {
    "Expert, who forgets half the time": ("expert", 200, 50),
    "Expert": ("expert", 200, 0),
    "Master, 100 nodes a line": ("master", 22, 0),
    "Master, 500 nodes a line": ("master", 44, 0),
}


def _line(service: Service, job: str, position: Position, ms: int) -> int:
    service.start(json.dumps(Request(job, position, ms, SEED, True).fields()))
    while not (reply := Reply(service.step())).is_last:
        pass
    return reply.line()


def _solves(player: str, record: str) -> bool:
    """Against best play, to the end."""
    (level, ms, forgets), position = PLAYERS[player], read_record(record)
    solver, dice = position.turn, Dice(SEED, *position.moves)
    own, other = Service(lambda: 0), Service(lambda: 0)
    while not position.is_over():
        if position.turn != solver:
            line = _line(other, DEFENCE, position, 60_000)
        else:
            line = _line(own, "classic" if dice.below(100) < forgets else level, position, ms)
        position = position.play(line)
    return position.winner() == solver


def bench_ratings() -> None:
    print("Ratings", *PLAYERS, sep=" | ")
    with Pool() as pool:
        for part, band in zip(PARTS, bands(), strict=True):
            sample = Dice(SEED).ranked(puzzles_in(part), lambda _: 0)[:SAMPLE]
            tries = [[(player, puzzle.record) for puzzle in sample] for player in PLAYERS]
            shares = [f"{sum(pool.starmap(_solves, each)) / SAMPLE:.0%}" for each in tries]
            print(f"{band.least} to {band.most}", *shares, sep=" | ", flush=True)
