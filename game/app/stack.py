"""The views, with the game first and the one on show last, and any sheet above them."""

from game.app.documents.document import Document
from game.app.facts import Started
from game.app.scenes.scene import Sheet
from game.app.views.play import PlayView
from game.app.views.view import View
from game.app.visit import Visit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Stack:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self.play: PlayView
        self.covers: list[View] = []
        self.sheet: Sheet | None = None
        self.equip: Callable[[PlayView], None] | None = None  # once the coach has loaded

    def top(self) -> View:
        return self.covers[-1] if self.covers else self.play

    def depth(self) -> int:
        return len(self.covers) + bool(self.sheet)

    def documents(self) -> list[Document]:
        return [self.play.game] + [view.document for view in self.covers if view.document]

    def start(self, game: Document, covers: list[View]) -> None:
        """The game is a new one to the page."""
        visit = self._visit
        visit.jobs.seed = visit.new_seed()
        visit.facts.append(Started(game))
        self.play = PlayView(visit, game)
        if self.equip:
            self.equip(self.play)
        self.cover(covers)

    def cover(self, views: list[View]) -> None:
        self.covers = views
        self.wake()

    def wake(self) -> None:
        self._visit.jobs.cancel()
        if not self._visit.is_paused():
            self.top().wake()

    def open(self, sheet: Sheet | None) -> None:
        self.sheet = sheet
        self._visit.clear_alert()
