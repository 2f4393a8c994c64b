"""The course of puzzles. `python3 -m tools generate puzzles` writes it, as puzzles.json."""

import json

from game.content.exercise import PUZZLE, Exercise, Prompt
from game.text import exercises as say
from game.text import review
from game.text.message import Message, Phrase

PUZZLES_FILE = __file__.rsplit(".", 1)[0] + ".json"
TITLES = (  # easiest first
    ("cross", Phrase("Double-cross")),
    ("chain", Phrase("Which chain?")),
    ("safe", Phrase("Last safe lines")),
    ("sacrifice", Phrase("Sacrifice")),
    ("deep", Phrase("Deep water")),
)
_PROMPTS = [Prompt(say.FIND_THE_WIN), Prompt(say.STILL_WINNING)]
_MENDING = [Prompt(review.FIND_BETTER)]


class PuzzleSet:
    def __init__(self, name: str, title: Message, records: list[str]) -> None:
        self.name = name
        self.title = title
        self.puzzles = [
            puzzle_of(say.PUZZLE(set=title, number=number), record)
            for number, record in enumerate(records, 1)
        ]


def puzzle_of(title: Message, record: str) -> Exercise:
    """It is named by its record, so progress outlives any reordering."""
    return Exercise(PUZZLE, record, title, record, _PROMPTS, say.SOLVED, plays_out=True)


def _read_sets() -> list[PuzzleSet]:
    with open(PUZZLES_FILE) as file:
        records = json.load(file)
    return [PuzzleSet(name, title(), records[name]) for name, title in TITLES]


SETS = _read_sets()
PUZZLES = [puzzle for each in SETS for puzzle in each.puzzles]


def puzzle_at(record: str) -> Exercise:
    """One of the game's own, or else any position at all."""
    puzzle = next((each for each in PUZZLES if each.record == record), None)
    if not puzzle:
        puzzle = puzzle_of(say.ANY_PUZZLE(), record)
        puzzle.is_proven = False
    return puzzle


def own_mistake(record: str, number: int, total: int) -> Exercise:
    """The position before one of the player's mistakes, where any best line is right."""
    title = review.OWN_MISTAKE(number=number, total=total)
    puzzle = Exercise(PUZZLE, record, title, record, _MENDING, review.FOUND_BETTER)
    puzzle.wants_best = True
    return puzzle
