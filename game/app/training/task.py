"""A task for a class. All of it is in its link.

    ?view=task&named=4869&items=loops.p17.r1234.beat-classic-4&check=0a1b2c

An item is a lesson, a puzzle of the course, a rated one, a level to beat, or a record.
"""

from binascii import hexlify, unhexlify

from game.ai.levels import LEVELS
from game.app.documents.codec import MOST_IN_TITLE
from game.app.documents.document import id_from
from game.app.documents.names import read_words
from game.app.outside.address import TASK
from game.app.outside.links import Place
from game.app.saving.preferences import USUAL_SIZES
from game.app.scenes.cast import as_given
from game.app.scenes.panels import Entry, TaskPanel
from game.content.exercise import Exercise
from game.content.lessons import LESSONS
from game.content.puzzles import PUZZLES, puzzle_of
from game.content.rated import PARTS, PER_PART, puzzles_in
from game.content.themes import THEME_NAMED
from game.rules.notation import read_written
from game.rules.position import play_from
from game.text import names
from game.text import tasks as say
from game.text.message import Message, Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.platform import Platform

MOST_ITEMS = 24
MOST_IN_ITEMS = 1000  # characters, so that a class can scan the link from across the room
COURSE, RATED, BEAT = "p", "r", "beat-"
_CHECK = 6


class Item:
    """Raises ValueError unless the code names one. It has an exercise, or else a `level`."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.level = self.size = self.part = ""  # `part` must be loaded before it is used
        self._exercise = next((each for each in LESSONS if each.name == code), None)
        if self._exercise:
            return
        if code.startswith(BEAT):
            self.level, self.size = code[len(BEAT) :].split("-")
            if self.level not in LEVELS or self.size not in USUAL_SIZES:
                raise ValueError("no such game")
        elif code.startswith(COURSE):
            self._exercise = PUZZLES[_number(code, len(PUZZLES))]
        elif code.startswith(RATED):
            self.part = PARTS[_number(code, len(PARTS) * PER_PART) // PER_PART]
        else:
            position = play_from(*read_written(code))
            if position.is_over() or position.setup.players != 2:
                raise ValueError("no puzzle")
            self._exercise = puzzle_of(say.OWN_POSITION(), code)
            self._exercise.is_proven = False

    def exercise(self) -> Exercise | None:
        if self.part and not self._exercise:
            puzzle = puzzles_in(self.part)[int(self.code[1:]) % PER_PART]
            self._exercise = puzzle.exercise(THEME_NAMED[puzzle.themes[0]].title())
        return self._exercise

    def title(self) -> Message:
        if exercise := self.exercise():
            return exercise.title
        return say.BEAT(level=names.LEVELS[self.level](), rows=self.size, cols=self.size)


class Task:
    """A value. Raises ValueError for a bad code, and Refusal for too many."""

    def __init__(self, title: str, codes: list[str]) -> None:
        if len(codes) > MOST_ITEMS or len(".".join(codes)) > MOST_IN_ITEMS:
            raise Refusal(say.FULL(most=MOST_ITEMS))
        self.title = title
        self.codes = codes
        self.items = [Item(code) for code in codes]
        self.id = id_from(title, *codes)

    def heading(self) -> Message:
        return as_given(self.title) if self.title else say.TASK()

    def panel(self) -> TaskPanel:
        entries = [Entry(item.title(), item.exercise(), item.level) for item in self.items]
        return TaskPanel(self.heading(), entries)

    def place(self, platform: "Platform") -> Place:
        """The title is in hexadecimal, which no mail program takes for anything else."""
        pairs = [("view", TASK), ("named", hexlify(self.title.encode()).decode())]
        pairs += [("items", ".".join(self.codes)), ("check", self.id[:_CHECK])]
        return Place(platform.write_query([pair for pair in pairs if pair[1]]).split("&"))


def read_task(fields: dict[str, str], platform: "Platform") -> Task:
    """The check comes last, and so tells a link that is cut short. Raises Refusal."""
    try:
        title = read_words(unhexlify(fields.get("named", "")).decode(), platform, MOST_IN_TITLE)
        task = Task(title, fields.get("items", "").lower().split("."))
    except ValueError:
        raise Refusal(say.DAMAGED()) from None
    if fields.get("check", "").lower()[:_CHECK] != task.id[:_CHECK]:
        raise Refusal(say.DAMAGED())
    return task


def _number(code: str, limit: int) -> int:
    if not (code[1:].isdigit() and int(code[1:]) < limit):
        raise ValueError("no such puzzle")
    return int(code[1:])
