"""What an address asks for: the page's own, or that of a pasted link."""

from game.app.documents.names import read_names, written_names
from game.app.documents.seats import check_level
from game.app.intents import ANALYSIS, PLAY, REVIEWING
from game.app.saving.preferences import CHOICES
from game.rules.board import MAX_SIDE, Board
from game.rules.notation import MIN_SIDE, read_size
from game.text import problems
from game.text.language import AUTO
from game.text.message import Message, Refusal, listed, shortened

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.platform import Platform

DAILY, PUZZLE, TRAIN, TASK = _EXERCISES = "daily", "puzzle", "train", "task"
MAX_SEED_DIGITS = 40
MOST_PARTS, MOST_CHARACTERS = 64, 16_000
MOST_PROBLEMS = 3
_TASK_PARTS = ("topic", "named", "items", "check", "item")
# These say what is on show, and the next are about the record, if there is one.
SCREEN_PARTS = ("view", "lesson", "day", "seat", "seats", "at", "len") + _TASK_PARTS
LINK_PARTS = ("opponent", "first", "start", "players", "names")
_CHOICES = ("opponent", "first", "colors", "theme", "start", "players")
_OTHERS = {
    "view": (PLAY, ANALYSIS, REVIEWING) + _EXERCISES,
    "embed": ("0", "1"),
    "controls": ("0", "1"),
    "saves": ("browser", "host"),
    "seat": ("0", "1", "2", "3"),
}


class Address:
    """`text` is the query and fragment. What is wrong is left out, and named in `problems`."""

    def __init__(self, text: str, platform: "Platform") -> None:
        self.problems: list[Message | str] = []
        if len(text) > MOST_CHARACTERS or text.count("&") >= MOST_PARTS:
            self.problems.append(problems.LONG_ADDRESS(parts=MOST_PARTS, most=MOST_CHARACTERS))
            text = ""
        self.text = text
        query, _, fragment = text.partition("#")
        # Any other fragment is an ordinary anchor.
        self.record, _, fields = (fragment if fragment[:1].isdigit() else "").partition("&")
        self.parts = [part for part in query.lstrip("?").split("&") if part]
        self.fields: dict[str, str] = {}  # all that is named, as it was given
        self.choices: dict[str, str] = {}
        self.view = PLAY
        self.seat: int | None = None
        self.seats: list[str] = []
        self.seed: int | None = None
        self._platform = platform
        # What follows a record, such as names, reaches no server.
        named = "&".join(self.parts + [fields])
        for name, value in platform.read_query(named) if named else ():
            self.fields[name.strip().lower()] = value
            try:
                self._read(name.strip().lower(), value)
            except Refusal as refusal:
                self.problems += refusal.messages
        self._settle_seats()
        del self.problems[MOST_PROBLEMS:]

    def names_players(self) -> bool:
        return "players=" in self.text.lower().replace("%3d", "=")

    def is_exercise(self) -> bool:
        return "lesson" in self.fields or self.view in _EXERCISES

    def _read(self, name: str, text: str) -> None:
        value = text.strip().lower()
        allowed = CHOICES[name] if name in _CHOICES else _OTHERS.get(name)
        if name == "lang":  # it was obeyed before Python started, and is only checked here
            allowed, value = (AUTO,) + tuple(self._platform.languages), tidy(value).split("-")[0]
        if name == "seed":
            digits = value[1:] if value[:1] in ("-", "+") else value
            if len(digits) > MAX_SEED_DIGITS or not digits or digits.strip("0123456789"):
                raise Refusal(
                    problems.BAD_SEED(name=name, text=shortened(text), most=MAX_SEED_DIGITS)
                )
            self.seed = int(value)
        elif name == "size":
            size = read_size(value)
            if not size:
                raise Refusal(
                    problems.BAD_SIZE(
                        name=name, text=shortened(text), least=MIN_SIDE, most=MAX_SIDE
                    )
                )
            self.choices[name] = Board(*size).size()
        elif name == "names":
            self.choices[name] = written_names(read_names(text, self._platform))
        elif name == "seats":
            self.seats = tidy(value).split("-")
        elif allowed and tidy(value) not in allowed:
            raise not_one_of(allowed, name, text)
        elif name in _CHOICES:
            self.choices[name] = tidy(value)
        elif name == "view":
            self.view = tidy(value)
        elif name == "seat":
            self.seat = int(tidy(value))

    def _settle_seats(self) -> None:
        """An address that names an opponent or the players means no saved table of seats."""
        choices = self.choices
        if "opponent" in choices or "players" in choices:
            choices["seats"] = ""
            choices.setdefault("players", "2")
        try:
            check_level(choices.get("opponent", ""), int(choices.get("players", 2)))
        except Refusal as refusal:
            self.problems += refusal.messages
            del choices["opponent"]


def may_have_record(text: str) -> bool:
    """It errs towards yes, and game.rules.links decides."""
    return text.partition("#")[2][:1].isdigit() or "%23" in text or "len=" in text


def not_one_of(allowed: tuple[str, ...], name: str, text: str) -> Refusal:
    others, last = listed(allowed[:-1]), allowed[-1]
    return Refusal(problems.BAD_CHOICE(name=name, text=shortened(text), others=others, last=last))


def without(parts: list[str], names: tuple[str, ...]) -> list[str]:
    return [part for part in parts if part.partition("=")[0].strip().lower() not in names]


def tidy(value: str) -> str:
    """Allows "Blue coral" for "blue-coral"."""
    return "-".join(value.lower().replace("_", " ").replace(",", " ").replace("/", " ").split())
