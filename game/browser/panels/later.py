"""The panels that the first move does not need."""

from game.app.facts import Fact
from game.app.intents import UNDO
from game.app.scenes.scene import Scene
from game.app.views.play import PlayView
from game.browser.board.input import BoardInput
from game.browser.board.marks import Marks
from game.browser.board.strokes import Strokes
from game.browser.board.values import Values
from game.browser.board.view import BoardView
from game.browser.dom import Panel, Slot, document, each
from game.browser.panels.coach.analysis import Analysis
from game.browser.panels.coach.drill import Drill
from game.browser.panels.coach.editor import Editor
from game.browser.panels.coach.practice import Practice
from game.browser.panels.friends.friend import Friend
from game.browser.panels.friends.links import Links
from game.browser.panels.mounting import mount_styles
from game.browser.panels.sheets.games import Games
from game.browser.panels.sheets.learn import Learn
from game.browser.panels.sheets.results import Results
from game.browser.panels.sheets.setup import SetUp
from game.browser.panels.training.calendar import Calendar
from game.browser.panels.training.progress import Progress
from game.browser.panels.training.task import Task
from game.browser.panels.training.worksheet import Worksheet
from game.browser.platform.sound import Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Send


class _Coach(Panel):
    """The place of the panels beside the board, which takes no room while none is on show."""

    def __init__(self) -> None:
        self._place, self._root = Slot("coach"), Slot(document.documentElement)
        self._screen: tuple[str, bool] = PlayView.name, False

    def show(self, scene: Scene, facts: list[Fact]) -> None:
        self._place.reveal(scene.mode != PlayView.name or UNDO in scene.actions)
        self._root.flag("data-study", scene.has_coordinates or scene.retry_title is not None)
        screen = scene.mode, scene.retry_title is not None
        if screen != self._screen:  # its button may have been far below the board
            self._screen = screen
            for holder in each(document, "html, main, .side"):
                holder.scrollTop = 0


def later_panels(send: "Send", board: BoardView, presses: BoardInput) -> list[Panel]:
    mount_styles(__file__)
    return [
        Marks(board),
        Values(board),
        Strokes(presses, send),
        _Coach(),
        Drill(send),
        Analysis(send, board),
        Editor(send),
        Practice(send),
        Learn(send),
        Progress(send),
        Calendar(send),
        Task(send),
        Worksheet(),
        Links(send),
        Results(send),
        Games(send),
        Friend(send),
        SetUp(send),
        Sound(),
    ]
