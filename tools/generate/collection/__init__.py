"""Writes the trainer's puzzles and the daily ones, from seeded games."""

import itertools
import json
from collections import Counter
from multiprocessing import Pool
from pathlib import Path

from game.ai.analysis import Brain
from game.ai.dice import Dice
from game.content.puzzles import PUZZLES
from game.content.rated import DAILY_PART, INDEX, PARTS, PER_PART, WEEKS, file_of
from game.rules.notation import write_record
from game.rules.record import read_record

from .finding import may_have, positions_of, shape_of, themes_of
from .rating import rating_of

SEED = 23
GAMES_AT_ONCE = 400
WANTED = {  # in all, as many as the parts and the weeks hold
    "take": 340,
    "safe": 280,
    "chain": 420,
    "cross": 400,
    "loop": 160,
    "pair": 200,
    "control": 440,
    "sacrifice": 340,
    "deep": 262,
}
TOO_PLAIN = 200  # of the easiest, none is a day's puzzle

Row = tuple[int, str, str]  # a rating, the themes and a record


def _from_game(number: int, theme: str) -> Row | None:
    """At most one, so that no puzzle gives another away."""
    dice, brain = Dice(SEED, number), Brain()
    fitting = [each for each in positions_of(dice, brain) if may_have(theme, each)]
    for position in dice.ranked(fitting, lambda _: 0)[:3]:
        themes = themes_of(position, brain)
        if theme in themes:
            return rating_of(position, brain, dice), " ".join(themes), write_record(position)
    return None


def _found() -> list[Row]:
    seen = {shape_of(read_record(puzzle.record)) for puzzle in PUZZLES}
    rows, lacking, numbers = [], Counter(WANTED), itertools.count()
    with Pool() as pool:
        while themes := list(+lacking):
            games = [(next(numbers), themes[at % len(themes)]) for at in range(GAMES_AT_ONCE)]
            for (_, theme), row in zip(games, pool.starmap(_from_game, games), strict=True):
                if row and lacking[theme] and (shape := shape_of(read_record(row[2]))) not in seen:
                    seen.add(shape)
                    lacking[theme] -= 1
                    rows.append(row)
            print("Still wanted:", dict(+lacking), flush=True)
    return sorted(rows)


def _daily(rows: list[Row]) -> list[Row]:
    """Week by week. Each weekday has its own seventh of the ratings."""
    dice, pool = Dice(SEED), rows[TOO_PLAIN:]
    spread = [pool[at * len(pool) // (7 * WEEKS)] for at in range(7 * WEEKS)]
    weekdays = [dice.ranked(spread[day * WEEKS :][:WEEKS], lambda _: 0) for day in range(7)]
    return [row for week in zip(*weekdays, strict=True) for row in week]


def _write(part: str, rows: list[object]) -> None:
    text = ",\n".join(json.dumps(row, separators=(",", ":")) for row in rows)
    Path(file_of(part)).write_text(f"[\n{text}\n]\n")


def write_collection() -> None:
    rows = _found()
    daily = _daily(rows)
    rest = sorted(set(rows) - set(daily))
    parts = [rest[at * PER_PART :][:PER_PART] for at in range(len(PARTS))]
    _write(DAILY_PART, list(daily))
    for name, part in zip(PARTS, parts, strict=True):
        _write(name, list(part))
    themes = [Counter(theme for row in part for theme in row[1].split()) for part in parts]
    bands = zip(parts, themes, strict=True)
    _write(INDEX, [(part[0][0], part[-1][0], dict(sorted(each.items()))) for part, each in bands])
