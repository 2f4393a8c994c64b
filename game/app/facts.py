"""What has just happened, for those who cannot see it in a scene: a host, the ear, a file."""

from game.app.documents.document import Document
from game.app.documents.outcome import Outcome
from game.rules.position import Position


class Fact:
    """A plain one is told from the rest by its identity."""


RENEW = Fact()  # the page is to load the newer release
TRANSLATED = Fact()  # all of the page's markup has been replaced, in another language


class Started(Fact):
    def __init__(self, game: Document) -> None:
        self.game = game


class Drew(Fact):
    """The last line of `position` was drawn. Lessons, puzzles and retries are not games."""

    def __init__(self, position: Position, by_human: bool, is_game: bool) -> None:
        self.position = position
        self.by_human = by_human
        self.is_game = is_game


class Ended(Fact):
    """Once for each start, even if the ending is undone and played again."""

    def __init__(self, game: Document, outcome: Outcome) -> None:
        self.game = game
        self.outcome = outcome


class Filed(Fact):
    """This text is to be downloaded."""

    def __init__(self, text: str) -> None:
        self.text = text
