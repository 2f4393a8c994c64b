"""What the page is to show. The page draws a scene, and decides nothing."""

from game.app.intents import Intent
from game.app.screens.cast import Cast
from game.app.screens.sheet import Sheet
from game.rules.position import Position
from game.text.message import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ai.protocol import PositionValues
    from game.app.screens.page import PageScreen
    from game.app.screens.result import Result

# These are the board's statuses.
PLAYING, THINKING, PAUSED, OVER = "playing", "thinking", "paused", "over"
# These are marks on lines. After a mistake, its player may have to go ONWARD before the ANSWER.
SUGGESTED, PLAYED, GIVING, ONWARD, ANSWER = "suggested", "played", "giving", "onward", "answer"


class Chain:
    """A chain or a loop as it is drawn: its boxes in order, with any at its ends to be taken."""

    def __init__(self, boxes: list[int], is_loop: bool) -> None:
        self.boxes = boxes
        self.is_loop = is_loop


class Scene:
    """A screen fills in what concerns it, and the App the rest."""

    def __init__(self, mode: str, position: Position, status: str, cast: Cast) -> None:
        self.mode = mode
        self.place = mode  # The one of the five that is marked: see `Screen.place`.
        self.page: PageScreen | None = None  # If there is one, it is on show in place of the board.
        self.position = position
        self.status = status
        self.cast = cast
        self.seats = cast.seats
        self.names = cast.names
        self.actions: dict[Intent, bool] = {}  # Those on offer, and whether each can be used now.

        # These are the words around the board.
        self.title: Message | None = None  # A game has none.
        self.roles: list[Message | None] = []  # Each player is called "you", or nothing.
        self.moods: list[str] = []  # Each player's face has one, or none has.
        self.headline: Message | None = None
        self.recap: list[Message] = []  # A screen reader hears this before the headline.
        self.notes: list[Message] = []  # The series, a turn by link, or why a game will not count.
        self.caption: list[Message] = []  # It stands under the board on paper.
        self.send_label: Message | None = None  # In a game by link, it says what is to be sent.
        self.offer: tuple[Message, Intent] | None = (
            None  # A later feature's button, and its intent.
        )
        self.shows_goal = False
        self.has_room_for_today = False  # It is kept for all of that game, so the board stays put.
        self.today: object = None  # A returning player's card.
        self.shows_tip = False
        self.result: Result | None = None

        # These are drawn on the board.
        self.dot: tuple[int, int] | None = None  # It was tapped, and waits for its neighbour.
        self.marks: list[tuple[str, int]] = []  # Each is a kind of mark and a line.
        self.chains: list[Chain] = []
        self.shaded: list[tuple[int, str]] = []  # Each is a box that the text names, and a label.
        self.evaluation: PositionValues | None = None
        self.shows_all_values = False
        self.highlights: dict[tuple[int, int], str] = {}  # Colours, by points of the lattice.
        self.has_coordinates = False
        self.is_flipped = False  # If so, row 1 is at the bottom.
        self.can_erase = False  # If so, a drawn line can be pressed too.

        # These stand beside the board. A feature's own panel knows its `panel` by the type.
        self.panel: object = None
        self.has_tools = False  # Whether it offers undo and the other practice tools.
        self.hint: list[Message] = []
        self.survey: list[Message] = []  # The chains in words, while they are on show.
        self.help_would_cost = False  # Whether the game counts until help is used.
        self.is_study = False  # Whether the panel is the analysis board's, or comes from it.

        # A host hears of play in an exercise, which is known by this, until it is done.
        self.exercise: object = None
        self.is_exercise_done = False

        # The App fills these in.
        self.key = 0  # It stays the same for as long as the screen is open, even while covered.
        self.sheet: Sheet | None = None
        self.alert: list[Message | str] = []
        self.settings: dict[str, str] = {}
        self.streak = 0
        self.is_locked = False  # A host has paused the game.
        self.is_audible = False
        self.is_loading = False
        self.bundles: set[str] = set()  # Those that have loaded.

    def suggested(self) -> int | None:
        """The line that a hint or the coach points at, if any."""
        lines = [line for kind, line in self.marks if kind == SUGGESTED]
        return lines[0] if lines else None
