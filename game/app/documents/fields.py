"""The kinds of field that a document has. Each knows how it is read, written and merged.

The fields themselves are the rows at the top of `Document`.
"""

from game.app.documents.ids import read_id
from game.app.documents.outcome import Ending, Outcome
from game.app.documents.spec import Spec
from game.rules.notation import line_names, named_lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

    from game.app.documents.document import Document

    # Given a field, the leading copy and the other, a rule returns the value that stands.
    MergeRule = Callable[["Field", Document, Document], Any]

FIELDS: "list[Field]" = []  # In the order in which they are written.
_MOST_DIGITS = 15


def either(field: "Field", lead: "Document", other: "Document") -> "Any":
    """The merge rule by which the other copy fills in what the leading one lacks."""
    return field.value_in(lead) or field.value_in(other)


def leading(field: "Field", lead: "Document", other: "Document") -> "Any":
    """The merge rule for what belongs with the leading copy's lines."""
    return field.value_in(lead)


def latest(time: str) -> "MergeRule":
    """The merge rule that prefers the copy in which the attribute named `time` is later."""

    def rule(field: "Field", lead: "Document", other: "Document") -> "Any":
        is_other_later = getattr(other, time) > getattr(lead, time)
        return field.value_in(other if is_other_later else lead)

    return rule


newer = latest("changed_at")


class Field:
    """A read-only attribute of a document, written as `key=text` unless it has its default.

    Of two copies, the newer one's value stands unless `merge` has another rule. A field that
    `is_shared` travels in links too.
    """

    default: object = None

    def __init__(self, key: str, merge: "MergeRule" = newer, is_shared: bool = False) -> None:
        self.key = key
        self.merge = merge
        self.is_shared = is_shared
        FIELDS.append(self)

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __set__(self, document: "Document", value: "NoReturn") -> None:
        raise AttributeError("a document is changed only by an operation")

    def value_in(self, document: "Document") -> "Any":
        return document._values.get(self.name, self.default)

    def read(self, text: str, spec: Spec) -> object:
        """The value that was written so. Raises ValueError."""
        return text

    def write(self, value: "Any", spec: Spec) -> str:
        return str(value)


class Text(Field):
    default = ""

    def __get__(self, document: "Document", owner: type) -> str:
        return str(self.value_in(document))


class Id(Text):
    def read(self, text: str, spec: Spec) -> object:
        return read_id(text)


class Flag(Field):
    default = False

    def __get__(self, document: "Document", owner: type) -> bool:
        return bool(self.value_in(document))

    def read(self, text: str, spec: Spec) -> object:
        return True

    def write(self, value: "Any", spec: Spec) -> str:
        return "1"


class Number(Field):
    default = 0

    def __get__(self, document: "Document", owner: type) -> int:
        return int(self.value_in(document))

    def read(self, text: str, spec: Spec) -> object:
        return read_number(text)


class Resigner(Field):
    """One of two players, or None. With more players, nobody can resign."""

    def __get__(self, document: "Document", owner: type) -> int | None:
        player: int | None = self.value_in(document)
        return player

    def read(self, text: str, spec: Spec) -> object:
        if len(spec.seats) != 2:
            raise ValueError("only one of two players can resign")
        return read_index(text, 2)


class PerSeat(Field):
    """A number for each seat, or none at all."""

    default = ()

    def __get__(self, document: "Document", owner: type) -> tuple[int, ...]:
        return tuple(self.value_in(document))

    def read(self, text: str, spec: Spec) -> object:
        return _read_per_seat(text, spec)

    def write(self, value: "Any", spec: Spec) -> str:
        return _dashed(value)


class LastEnding(Field):
    """An `Ending`, or None. Its id, score, resigner and lines have dots between them."""

    def __get__(self, document: "Document", owner: type) -> Ending | None:
        ending: Ending | None = self.value_in(document)
        return ending

    def read(self, text: str, spec: Spec) -> object:
        game_id, score, resigned, lines = text.split(".")
        resigner = read_index(resigned, len(spec.seats)) if resigned else None
        outcome = Outcome(_read_per_seat(score, spec), resigner)
        return Ending(read_id(game_id), outcome, named_lines(spec.setup.board, lines))

    def write(self, value: "Any", spec: Spec) -> str:
        outcome = value.outcome
        resigned = "" if outcome.resigned is None else str(outcome.resigned)
        lines = line_names(spec.setup.board, value.lines)
        return ".".join([value.game_id, _dashed(outcome.score), resigned, lines])


def is_digits(text: str) -> bool:
    """Whether a text is all 0 to 9. CPython's `isdigit` takes other scripts' digits too."""
    return bool(text) and not text.strip("0123456789")


def read_number(text: str) -> int:
    """A whole number that is not negative. Raises ValueError."""
    if len(text) > _MOST_DIGITS or not is_digits(text):
        raise ValueError("not a whole number")
    return int(text)


def read_index(text: str, count: int) -> int:
    """The number of one of `count` things, from 0. Raises ValueError."""
    number = read_number(text)
    if number >= count:
        raise ValueError("too large")
    return number


def _read_per_seat(text: str, spec: Spec) -> tuple[int, ...]:
    numbers = tuple([read_number(part) for part in text.split("-")])
    if len(numbers) != len(spec.seats):
        raise ValueError("not one number for each seat")
    return numbers


def _dashed(numbers: tuple[int, ...]) -> str:
    return "-".join([str(number) for number in numbers])
