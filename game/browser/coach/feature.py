"""The coach's place beside the board, its marks on the board, and the panel of an exercise."""

from game.app.events import Event
from game.app.routing.route import PLAY
from game.app.screens.scene import Scene
from game.browser.coach.exercise import ExerciseCard
from game.browser.coach.marks import Marks
from game.browser.dom import Panel, Slot, document, each, once_drawn
from game.browser.mounting import PageParts


def panels(page: PageParts) -> list[Panel]:
    return [Marks(page.board), _Place(), ExerciseCard(page.send)]


class _Place(Panel):
    """It holds every feature's panel beside the board, and takes no room while none is on show."""

    def __init__(self) -> None:
        self._place = Slot("coach")
        self._root = Slot(document.documentElement)
        self._screen: tuple[str, type] = PLAY, type(None)

    def show(self, scene: Scene, events: list[Event]) -> None:
        self._place.reveal(scene.mode != PLAY or scene.has_tools or scene.today is not None)
        self._root.flag("data-study", scene.is_study)
        screen = scene.mode, type(scene.panel)
        if screen != self._screen:  # The button that opened it may have been far below the board.
            self._screen = screen
            once_drawn(_scroll_to_top)


def _scroll_to_top() -> None:
    for holder in each(document, "html, .app, .side"):
        holder.scrollTop = 0
