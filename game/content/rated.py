"""The rated puzzles, which load in parts. `python3 -m tools generate collection` writes them."""

import json

from game.content.exercise import Exercise
from game.content.puzzles import puzzle_of
from game.content.themes import THEME_NAMED
from game.text.message import Message

PER_PART, WEEKS = 300, 106
PARTS = [f"puzzles-{number}" for number in range(7)]  # the trainer's, easiest first
DAILY_PART = "puzzles-daily"
INDEX = "index"  # which comes with this module

_read: "dict[str, list[Rated]]" = {}


class Rated:
    def __init__(self, rating: int, themes: str, record: str) -> None:
        self.rating = rating
        self.themes = [name for name in themes.split() if name in THEME_NAMED]
        self.record = record

    def exercise(self, title: Message) -> Exercise:
        return puzzle_of(title, self.record)


class Band:
    """What a part holds: ratings from `least` to `most`, and so many puzzles of each theme."""

    def __init__(self, part: str, least: int, most: int, themes: dict[str, int]) -> None:
        self.part = part
        self.least, self.most = least, most
        self.themes = themes


def file_of(part: str) -> str:
    return __file__.rsplit("rated.", 1)[0] + "collection/" + part + ".json"


def bands() -> list[Band]:
    with open(file_of(INDEX)) as file:
        return [Band(part, *row) for part, row in zip(PARTS, json.loads(file.read()))]


def puzzles_in(part: str) -> list[Rated]:
    """It must have been loaded."""
    if part not in _read:
        with open(file_of(part)) as file:
            _read[part] = [Rated(*row) for row in json.loads(file.read())]
    return _read[part]
