"""What a site that frames the game allows. A page of its own has no limits."""

from game.app.documents.document import Document
from game.app.documents.spec import Spec


class HostLimits:
    def __init__(self, has_controls: bool) -> None:
        self.has_controls = has_controls
        self.is_for_two = False  # A host expects two players, unless its address says otherwise.
        self.hosted_game = ""  # The id of the game that a host last started.

    def allows(self, spec: Spec) -> bool:
        return len(spec.seats) == 2 or not self.is_for_two

    def can_go_on(self, game: Document) -> bool:
        """A game with a remote seat goes on only while its host has it in hand."""
        return not game.spec.is_remote or game.id == self.hosted_game

    def is_live(self, game: Document) -> bool:
        """Whether it is the host's game with a remote seat, and is under way."""
        return game.id == self.hosted_game and game.spec.is_remote and not game.outcome()
