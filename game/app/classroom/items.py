"""The items of a task.

An item's code names a lesson (`loops`), a chapter's puzzle (`p17`), a rated puzzle (`r1234`) or a
level to beat (`beat-classic-4`). Any other code is the record of a teacher's own position.
"""

from game.ai.levels import LEVELS
from game.app.documents.seats import seats_against
from game.app.documents.spec import Spec
from game.app.loader import Loader
from game.app.storage.preferences import USUAL_SIZES
from game.content.exercise import LESSON, Exercise
from game.content.lessons import LESSONS
from game.content.matches import MATCHES
from game.content.puzzles import ALL_PUZZLES, puzzle_of
from game.content.rated import PARTS, PER_PART, puzzles_in
from game.content.themes import THEME_NAMED
from game.rules.board import Board
from game.rules.notation import read_written
from game.rules.position import play_from
from game.rules.setup import Setup
from game.text import classroom as say
from game.text import names
from game.text.exercises import PUZZLE
from game.text.message import Message, Refusal

_OF_CHAPTER, _RATED, _BEAT = "p", "r", "beat-"


class Item:
    """An `exercise`, or else a `level` to beat on a board with so many boxes a `side`."""

    def __init__(
        self, code: str, exercise: Exercise | None, level: str = "", side: int = 0
    ) -> None:
        self.code = code
        self.exercise = exercise
        self.level = level
        self.side = side

    def title(self) -> Message:
        if self.exercise:
            return self.exercise.title
        return say.BEAT(level=names.LEVELS[self.level](), rows=self.side, cols=self.side)

    def spec(self) -> Spec:
        """The game against its level. On the path's own board, the pupil has the path's seat."""
        side, seat = MATCHES[self.level]
        seats = seats_against(self.level, seat if side == self.side else 0)
        return Spec(Setup(Board(self.side, self.side)), seats)


def exercise_code(exercise: Exercise) -> str:
    """The code of a chapter's lesson or puzzle."""
    if exercise.kind == LESSON:
        return exercise.name
    return f"{_OF_CHAPTER}{ALL_PUZZLES.index(exercise)}"


def rated_code(part: str, place: int) -> str:
    return f"{_RATED}{PER_PART * PARTS.index(part) + place}"


def match_code(level: str, side: int) -> str:
    return f"{_BEAT}{level}-{side}"


def items_of(codes: list[str], loader: Loader) -> list[Item]:
    """Raises Refusal for a bad code, and NotLoadedError until the rated puzzles are here."""
    try:
        rated = [_rated_number(code) for code in codes if _is_rated(code)]
        loader.require(*{PARTS[number // PER_PART] for number in rated})
        return [_item(code) for code in codes]
    except ValueError:
        raise Refusal(say.DAMAGED()) from None


def _item(code: str) -> Item:
    """Raises ValueError unless the code names an item."""
    for lesson in LESSONS:
        if lesson.name == code:
            return Item(code, lesson)
    if code.startswith(_BEAT):
        level, side = code[len(_BEAT) :].split("-")
        if level not in LEVELS or side not in USUAL_SIZES:
            raise ValueError("no such game")
        return Item(code, None, level, int(side))
    if code.startswith(_OF_CHAPTER):
        return Item(code, ALL_PUZZLES[_number(code, len(ALL_PUZZLES))])
    if _is_rated(code):
        number = _rated_number(code)
        puzzle = puzzles_in(PARTS[number // PER_PART])[number % PER_PART]
        theme = THEME_NAMED[puzzle.themes[-1]]
        return Item(code, puzzle.exercise(PUZZLE(set=theme.title(), number=number + 1)))
    position = play_from(*read_written(code))
    if position.is_over() or position.setup.players != 2:
        raise ValueError("no puzzle")
    exercise = puzzle_of(say.OWN_POSITION(), code)
    exercise.is_proven = False
    return Item(code, exercise)


def _is_rated(code: str) -> bool:
    """A lesson's name may begin with the same letter.

    >>> _is_rated("r12"), _is_rated("rings")
    (True, False)
    """
    return code.startswith(_RATED) and code[1:].isdigit()


def _rated_number(code: str) -> int:
    return _number(code, len(PARTS) * PER_PART)


def _number(code: str, limit: int) -> int:
    if not (code[1:].isdigit() and int(code[1:]) < limit):
        raise ValueError("no such puzzle")
    return int(code[1:])
