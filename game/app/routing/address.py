"""Reads an address as people type it: the page's own, or that of a pasted link."""

from game.app.documents.fields import is_digits
from game.app.documents.names import read_names, written_names
from game.app.documents.seats import check_level
from game.app.routing.route import LESSON, PLAY
from game.app.storage.preferences import CHOICES
from game.rules.board import MAX_SIDE, Board
from game.rules.notation import MIN_SIDE, read_size
from game.text import problems
from game.text.language import AUTO
from game.text.message import Message, Refusal, listed, shortened

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.platform import Platform

MOST_SEED_DIGITS = 40
MOST_PARTS = 64
MOST_CHARACTERS = 16_000  # static/scripts/guards.js cuts an address off just past this.
MOST_PROBLEMS = 3
# These parts belong to a route, and go when something else is shown. Any other lasts the visit.
ROUTE_PARTS = (
    ("view", "len", "seat", "seats")
    + ("at", "tab", "variation", "against", "side", "mistakes")
    + ("chapter", "lesson", "day", "month", "topic")
    + ("named", "items", "check", "item")
)
# With a record, these parts are about that game alone.
GAME_PARTS = ("opponent", "first", "start", "players", "names")
_SETTINGS = ("opponent", "first", "colors", "theme", "start", "players")
# The scripts obey these before Python starts, so they are only checked here.
_FRAME_PARTS = {"embed": ("0", "1"), "controls": ("0", "1"), "saves": ("browser", "host")}
_SEATS = ("0", "1", "2", "3")


class Address:
    """A query and a fragment, read. Whatever is wrong is left out, and named in `problems`."""

    def __init__(self, text: str, platform: "Platform") -> None:
        self._platform = platform
        self.problems: list[Message | str] = []
        if len(text) > MOST_CHARACTERS or text.count("&") >= MOST_PARTS:
            self.problems.append(problems.LONG_ADDRESS(parts=MOST_PARTS, most=MOST_CHARACTERS))
            text = ""
        self.text = text
        query, _, fragment = text.partition("#")
        if not fragment[:1].isdigit():  # There is no record, but there may be fields.
            fragment = "" if is_anchor(fragment) else "&" + fragment
        # What follows the record, such as the names, reaches no server.
        self.record, _, private = fragment.partition("&")
        self.parts = [part for part in query.lstrip("?").split("&") if part]
        self.fields: dict[str, str] = {}  # Every value by its name, as it was given.
        self.settings: dict[str, str] = {}
        self.view = PLAY
        self.seat: int | None = None
        self.seats: list[str] = []
        self.seed: int | None = None
        if self.parts or private:
            self._read_all("&".join(self.parts + [private]))

    def names_players(self) -> bool:
        """Whether it says how many players there are, in its query or in its record."""
        return "players=" in self.text.lower().replace("%3d", "=")

    def _read_all(self, query: str) -> None:
        for given_name, text in self._platform.read_query(query):
            name = given_name.strip().lower()
            self.fields[name] = text
            try:
                self._read(name, text)
            except Refusal as refusal:
                self.problems += refusal.messages
        if LESSON in self.fields:
            self.view = LESSON
        self._settle_seats()
        del self.problems[MOST_PROBLEMS:]

    def _read(self, name: str, text: str) -> None:
        """Raises Refusal."""
        if name in _SETTINGS:
            self.settings[name] = one_of(CHOICES[name], name, text)
        elif name in _FRAME_PARTS:
            one_of(_FRAME_PARTS[name], name, text)
        elif name == "lang":
            allowed = (AUTO,) + tuple(self._platform.languages)
            if tidy(text).split("-")[0] not in allowed:
                raise not_one_of(allowed, name, text)
        elif name == "size":
            self.settings[name] = _read_size(text)
        elif name == "names":
            self.settings[name] = written_names(read_names(text, self._platform))
        elif name == "seed":
            self.seed = _read_seed(text)
        elif name == "seat":
            self.seat = int(one_of(_SEATS, name, text))
        elif name == "seats":
            self.seats = tidy(text).split("-")
        elif name == "view":
            self.view = tidy(text)

    def _settle_seats(self) -> None:
        """An address that names an opponent or the players overrules any saved table of seats."""
        settings = self.settings
        if "opponent" in settings or "players" in settings:
            settings["seats"] = ""
            settings.setdefault("players", "2")
        try:
            check_level(settings.get("opponent", ""), int(settings.get("players", 2)))
        except Refusal as refusal:
            self.problems += refusal.messages
            del settings["opponent"]


def is_anchor(fragment: str) -> bool:
    """Whether a fragment only points at a part of the page, such as a heading of the guide."""
    return not (fragment[:1].isdigit() or "=" in fragment)


def may_have_record(text: str) -> bool:
    """A quick look, which errs towards yes. The reader of links loads only if it says so."""
    return text.partition("#")[2][:1].isdigit() or "%23" in text or "len=" in text


def one_of(allowed: tuple[str, ...], name: str, text: str) -> str:
    """The allowed value that a part of the address gives. Raises Refusal."""
    if tidy(text) not in allowed:
        raise not_one_of(allowed, name, text)
    return tidy(text)


def not_one_of(allowed: tuple[str, ...], name: str, text: str) -> Refusal:
    others = listed(allowed[:-1])
    problem = problems.BAD_CHOICE(name=name, text=shortened(text), others=others, last=allowed[-1])
    return Refusal(problem)


def without(parts: list[str], names: tuple[str, ...]) -> list[str]:
    """The parts of a query, less those with these names."""
    return [part for part in parts if part.partition("=")[0].strip().lower() not in names]


def tidy(value: str) -> str:
    """A value as the game writes it.

    >>> tidy(" Blue  coral")
    'blue-coral'
    """
    return "-".join(value.lower().replace("_", " ").replace(",", " ").replace("/", " ").split())


def _read_size(text: str) -> str:
    size = read_size(text.strip())
    if not size:
        given = shortened(text)
        raise Refusal(problems.BAD_SIZE(name="size", text=given, least=MIN_SIDE, most=MAX_SIDE))
    return Board(*size).size()


def _read_seed(text: str) -> int:
    number = text.strip()
    digits = number[1:] if number[:1] in ("-", "+") else number
    if len(digits) > MOST_SEED_DIGITS or not is_digits(digits):
        raise Refusal(problems.BAD_SEED(name="seed", text=shortened(text), most=MOST_SEED_DIGITS))
    return int(number)
