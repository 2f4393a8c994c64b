"""Phrases, which the catalogue lists, and messages, which are phrases with their blanks filled.

A message is a fact: code and tests ask for its phrase and its blanks, never for its wording.
"""

from game.text.language import LANGUAGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

MAX_QUOTED = 20


class Phrase:
    def __init__(self, *english: str) -> None:
        self.english = english

    def __call__(self, **blanks: "Message | str | int") -> "Message":
        return Message(self, blanks)

    def __repr__(self) -> str:
        return f"<{self.english[0]}>"

    def fill(self, blanks: "dict[str, Message | str | int]") -> str:
        return LANGUAGE.words_for(self.english).format(**blanks)


class Plural(Phrase):
    """Its form depends on the blank named `count`. It is made from the English for one and many."""

    def fill(self, blanks: "dict[str, Message | str | int]") -> str:
        count = blanks["count"]
        assert isinstance(count, int)
        return LANGUAGE.words_for(self.english, count).format(**blanks)


class Message:
    def __init__(self, phrase: Phrase, blanks: "dict[str, Message | str | int]") -> None:
        self.phrase = phrase
        self.blanks = blanks

    def __str__(self) -> str:
        return self.phrase.fill(self.blanks)

    def __repr__(self) -> str:
        return f"{self.phrase!r} with {self.blanks}"


class Verbatim(Message):
    """A player's own words, in the place of a message."""

    def __init__(self, text: str) -> None:
        super().__init__(_AS_GIVEN, {"text": text})


_AS_GIVEN = Phrase(*["{text}"])  # starred, so that the catalogue does not list it


class Refusal(ValueError):  # noqa: N818
    """Bad input. Its messages name the cause."""

    def __init__(self, *messages: Message | str) -> None:
        super().__init__(sentences(messages))
        self.messages = messages


def sentences(messages: "Iterable[Message | str]") -> str:
    text = " ".join([str(message) for message in messages])
    for stop in "。！？":  # these have the space built in
        text = text.replace(stop + " ", stop)
    return text


def listed(items: "Iterable[object]") -> str:
    """Numbers or codes, such as the names of lines."""
    return ", ".join([str(item) for item in items])


def shortened(text: str) -> str:
    """Someone else's text, cut short so that it cannot flood a message."""
    return text if len(text) <= MAX_QUOTED else text[:MAX_QUOTED] + "…"
