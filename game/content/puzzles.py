"""The chapters' puzzles. `python3 -m tools generate puzzles` writes most, as puzzles.json."""

import json

from game.content.exercise import PUZZLE, Exercise, Part, Prompt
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
# The first three chapters have these rated puzzles, which their own ideas are enough to win.
_FOR_BEGINNERS = (
    (
        "take",
        Phrase("Take the box"),
        "3,b1c2d3f3b3a2b7c6g2d7e4a4f7a6 3,e4b7c6d3f7e2g4g6a2d7b1f1c4d5 3,f5d1e2g2e4b5c4b3a4c6c2 "
        "3,g6e2g2c2f5d1d3d5b1a6g4c6f3 3,b3a6d3d5e2b7f5d7g2g6b1g4b5",
    ),
    (
        "spare",
        Phrase("Safe lines"),
        "3,g4f1b7d7b3f3a2g6a6a4d5d3d1 3,d1f3f7b1g2g6b7g4d3a4a6c4a2 3,g6g4a6f3d1b3d7b7d5d3a2f7f1 "
        "3,b1c4g2a4c2g4e4b7d1f1g6f7c6 3,a6f7e4e6f3e2b3d3b7a2",
    ),
    (
        "shortest",
        Phrase("The shortest chain"),
        "3,a2a4b7c4d7f7d1c2a6f5e4f1g2 3,b1a6a2b5g2c4e6g6d3f1d7g4d1 3,c6a4f1b7d5g4a2f3d3d1g6b1f7 "
        "3,g6c2d5b3g4f7c4f1d1f3d7a6b7 3,e4b5a4c6d7f5f7g2b1a2f1d3d1",
    ),
)
_PROMPTS = [Prompt(say.FIND_THE_WIN), Prompt(say.STILL_WINNING)]
_SOLVED = Prompt(say.SOLVED)


def puzzle_of(title: Message, record: str) -> Exercise:
    """It is named by its record, so progress outlives any reordering."""
    return Exercise(PUZZLE, record, title, [Part(record, _PROMPTS, _SOLVED)])


def _numbered(title: Phrase, records: list[str]) -> list[Exercise]:
    titles = [say.PUZZLE(set=title(), number=place + 1) for place in range(len(records))]
    return [puzzle_of(*pair) for pair in zip(titles, records)]


def _read_sets() -> dict[str, list[Exercise]]:
    with open(PUZZLES_FILE) as file:
        records = json.load(file)
    sets = {name: _numbered(title, records[name]) for name, title in TITLES}
    sets.update({name: _numbered(title, text.split()) for name, title, text in _FOR_BEGINNERS})
    return sets


SET_NAMED = _read_sets()
# The earliest days name these by their place.
PUZZLES = [puzzle for name, _ in TITLES for puzzle in SET_NAMED[name]]
# Tasks name these by their place, so any new ones must come last.
ALL_PUZZLES = PUZZLES + [puzzle for name, _, _ in _FOR_BEGINNERS for puzzle in SET_NAMED[name]]


def puzzle_at(record: str) -> Exercise:
    """One of the game's own, or else any position at all."""
    for puzzle in ALL_PUZZLES:
        if puzzle.record == record:
            return puzzle
    puzzle = puzzle_of(say.ANY_PUZZLE(), record)
    puzzle.is_proven = False
    return puzzle


def own_mistake(record: str, number: int, total: int) -> Exercise:
    """The position before one of the player's mistakes, where any best line is right."""
    part = Part(record, [Prompt(review.FIND_BETTER)], Prompt(review.FOUND_BETTER))
    puzzle = Exercise(PUZZLE, record, review.OWN_MISTAKE(number=number, total=total), [part])
    puzzle.wants_best = True
    return puzzle
