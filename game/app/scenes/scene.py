"""What the page is to show. The page draws a scene, and decides nothing."""

from game.app.documents.document import Document
from game.app.intents import Intent
from game.app.scenes.cast import Cast
from game.text.message import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ai.protocol import Evaluation
    from game.app.coaching.chains import Run
    from game.app.scenes.panels import AnalysisPanel, DrillPanel, TaskPanel
    from game.app.scenes.result import Result

PLAYING, THINKING, PAUSED, OVER = "playing", "thinking", "paused", "over"
# Marks on lines. After a mistake, its player may have to go ONWARD before the ANSWER comes.
SUGGESTED, PLAYED, GIVING, ONWARD, ANSWER = "suggested", "played", "giving", "onward", "answer"


class Sheet:
    """An open dialog, known by the intent that opens it."""

    def __init__(self, opener: Intent) -> None:
        self.opener = opener

    def after(self, intent: Intent) -> "Sheet":
        return self

    def again(self) -> Intent:
        """What opens it afresh."""
        return self.opener


class Scene:
    """A view fills in what concerns it, and the App the rest."""

    def __init__(self, mode: str, game: Document, status: str, cast: Cast) -> None:
        self.mode = mode
        self.position = game.position
        self.seats = cast.seats
        self.status = status
        self.names = cast.names
        self.cast = cast
        self.title: Message | None = None  # of the screen, unless it is a game
        self.roles: list[Message | None] = []  # beside each name: you, or nothing
        self.moods: list[str] = []  # of each player's face
        self.headline: Message | None = None
        self.recap: list[Message] = []  # what a screen reader hears before the headline
        self.notes: list[Message] = []  # the series, a turn by link, or why it will not count
        self.shows_goal = False
        self.shows_tip = False  # on how to move
        self.result: Result | None = None
        self.actions: dict[Intent, bool] = {}  # those on offer, and whether each can be used now

        self.dot: tuple[int, int] | None = None  # tapped, and waiting for its neighbour
        self.marks: list[tuple[str, int]] = []  # kinds and lines
        self.runs: list[Run] = []
        self.shaded: list[tuple[int, str]] = []  # boxes that the text speaks of, with any label
        self.evaluation: Evaluation | None = None  # the values on the open lines
        self.shows_all_values = True  # or only the few that matter
        self.has_coordinates = False
        self.is_flipped = False  # so that row 1 is at the bottom
        self.toggles = False  # whether a drawn line can be pressed too

        self.hint: list[Message] = []
        self.survey: list[Message] = []  # the chains in words, if they are on show
        self.help_would_cost = False  # whether the game counts until help is used
        self.retry_title: Message | None = None
        self.drill: DrillPanel | None = None
        self.analysis: AnalysisPanel | None = None
        self.task: TaskPanel | None = None

        self.choices: dict[str, str] = {}
        self.streak = 0  # of daily puzzles
        self.sheet: Sheet | None = None
        self.alert: list[Message | str] = []
        self.is_locked = False  # by a host's pause
        self.is_audible = False
        self.is_loading = False  # what was asked for
        self.has_later_part = False  # whether the panels that load later are here

    def suggested(self) -> int | None:
        lines = [line for kind, line in self.marks if kind == SUGGESTED]
        return lines[0] if lines else None
