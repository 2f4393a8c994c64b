"""What has just happened, for those who cannot see it in a scene: a host, the ear, a download."""

from game.app.documents.document import Document
from game.app.documents.outcome import Outcome
from game.app.value import Value
from game.rules.position import Position


class Event(Value):
    """Something that the page is told once, with the scene that follows it."""


class GameStarted(Event):
    """This game has come on the board, whether it is new, opened or brought back."""

    def __init__(self, game: Document) -> None:
        self.game = game


class LineDrawn(Event):
    """The last line of `position` was drawn. Lessons, puzzles and retries are not games."""

    def __init__(self, position: Position, by_human: bool, is_game: bool) -> None:
        self.position = position
        self.by_human = by_human
        self.is_game = is_game


class GameEnded(Event):
    """It comes once for each start, even if the ending is undone and played again."""

    def __init__(self, game: Document, outcome: Outcome) -> None:
        self.game = game
        self.outcome = outcome


class FileReady(Event):
    """This text is to be downloaded."""

    def __init__(self, text: str) -> None:
        self.text = text


class SendRequested(Event):
    """The link on the share sheet is to be sent at once."""


class UpdateRequested(Event):
    """The page is to load the newer release."""


class LanguageChanged(Event):
    """All of the page's markup has been replaced, in another language."""
