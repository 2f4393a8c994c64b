"""All that can happen to the App: from a player, the address, a host, a timer or the computer."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.app.documents.document import Document
    from game.content.exercise import Exercise

PLAY, ANALYSIS, REVIEWING = "play", "analysis", "review"  # the views that open a document
LINKS, LATER = "links", "later"  # parts: see tools/assemble/bundles.py


class Intent:
    """A plain one is told from the rest by its identity."""

    def key(self) -> object:
        """Its row in the table of commands."""
        return self if type(self) is Intent else type(self)


NEW_GAME, PLAY_AGAIN, BRING_BACK, CONTINUE, RESIGN, GIVE_UP = [Intent() for _ in range(6)]
DISMISS, RETRY, LEAVE, CLOSE, RESET = [Intent() for _ in range(5)]
UNDO, REDO, HINT, CHAINS = Intent(), Intent(), Intent(), Intent()
REVIEW, TRY_AGAIN, NEXT, SHOW_BETTER = Intent(), Intent(), Intent(), Intent()
MENU, RULES, LEARN, RESULTS, SHARE, PASTE = [Intent() for _ in range(6)]
QUICK_GAME, HAND_OVER, SWAP, MISTAKES, PROMOTE, CUT, ALL_VALUES = [Intent() for _ in range(7)]
DAILY, SHARE_RESULT, SET_UP, SEND, TAKE_BACK = [Intent() for _ in range(5)]
ANALYSE, FLIP, STOP, DEEPER, EDIT, CLEAR, APPLY = [Intent() for _ in range(7)]
MY_GAMES, MORE, SAVE_FILE, PLAY_A_FRIEND, NAME_YOURSELF = [Intent() for _ in range(5)]
TRAINING, CALENDAR, SET_TASK, UPDATE = [Intent() for _ in range(4)]


class After(Intent):
    """The intent is obeyed once these parts have loaded, unless the player has moved on by then."""

    def __init__(self, parts: list[str], intent: Intent | None) -> None:
        self.parts = parts
        self.intent = intent


class Open(Intent):
    """The one door. An address, a paste, a list entry and a new game all come through it.

    `moves` lead to the position to show, where the view has a choice.
    """

    def __init__(
        self, view: str, document: "Document", moves: tuple[int, ...] | None = None
    ) -> None:
        self.view = view
        self.document = document
        self.moves = moves

    def key(self) -> object:
        return self.view


class Draw(Intent):
    def __init__(self, line: int) -> None:
        self.line = line


class TapDot(Intent):
    """It is chosen, or let go. A tap on its neighbour then comes as a Draw."""

    def __init__(self, dot: tuple[int, int]) -> None:
        self.dot = dot


class Choose(Intent):
    def __init__(self, name: str, value: str) -> None:
        self.name = name
        self.value = value


class Fill(Intent):
    """The set-up sheet as it stands: choices, and each seat's kind and name."""

    def __init__(self, choices: dict[str, str], kinds: list[str], names: list[str]) -> None:
        self.choices = choices
        self.kinds = kinds
        self.names = names


class Begin(Fill):
    """That game is to start."""


class Oppose(Intent):
    """On the set-up sheet's ladder: a level, or `friend`."""

    def __init__(self, opponent: str) -> None:
        self.opponent = opponent


class Paste(Intent):
    """A link or a record. `size` is the answer, if it had none."""

    def __init__(self, text: str, size: str = "") -> None:
        self.text = text
        self.size = size


class Invite(Intent):
    """The sheet Play a friend, filled in."""

    def __init__(self, name: str, size: str, is_by_link: bool, is_quick: bool) -> None:
        self.name = name
        self.size = size
        self.is_by_link = is_by_link
        self.is_quick = is_quick


class Study(Intent):
    def __init__(self, exercise: "Exercise") -> None:
        self.exercise = exercise


class Pick(Intent):
    """In My games: one of these is to be done with an entry."""

    OPEN, REVIEW, RENAME, DELETE = "open", "review", "rename", "delete"

    def __init__(self, action: str, identity: str) -> None:
        self.action = action
        self.id = identity


class Rename(Intent):
    """The entry that was picked for it. With None, nothing changes."""

    def __init__(self, title: str | None) -> None:
        self.title = title


class Sign(Intent):
    """The player of a game by link gives their name."""

    def __init__(self, name: str) -> None:
        self.name = name


class Filter(Intent):
    def __init__(self, opponent: str) -> None:
        self.opponent = opponent


class LoadFile(Intent):
    """A file that is too large is not read."""

    def __init__(self, text: str, fits: bool = True) -> None:
        self.text = text
        self.fits = fits


class Seek(Intent):
    """Show the game after this many lines."""

    def __init__(self, count: int) -> None:
        self.count = count


class Step(Intent):
    """Show the game this many lines on, or back."""

    def __init__(self, lines: int) -> None:
        self.lines = lines


class Go(Intent):
    """To this node of the analysis board's tree."""

    def __init__(self, number: int) -> None:
        self.number = number


class Vary(Intent):
    """To the next line that was tried in place of the last one, or the one before."""

    def __init__(self, offset: int) -> None:
        self.offset = offset


class Note(Intent):
    """On the analysis board: the `mark` or the `comment` of the line on show, or the `title`."""

    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self.text = text


class Stroke(Intent):
    """In the editor, a drag has passed along this line. All of one drag draws, or all rubs out."""

    def __init__(self, line: int, is_first: bool) -> None:
        self.line = line
        self.is_first = is_first


class Give(Intent):
    """In the editor, this box goes to the next player, and after the last is opened again."""

    def __init__(self, box: int) -> None:
        self.box = box


class PlayOn(Intent):
    def __init__(self, level: str) -> None:
        self.level = level


class Arrange(Intent):
    """In the editor: all but the lines."""

    def __init__(self, rows: int, cols: int, score: tuple[int, ...], turn: int) -> None:
        self.rows, self.cols, self.score, self.turn = rows, cols, score, turn


class Navigate(Intent):
    """The browser has gone to another entry. `address` is its query and fragment."""

    def __init__(self, address: str) -> None:
        self.address = address


class Follow(Intent):
    """What this address names is to be opened."""

    def __init__(self, address: str) -> None:
        self.address = address


class Condition(Intent):
    """One of these begins or ends."""

    PAUSED, MUTED, HIDDEN, OUTDATED = "paused", "muted", "hidden", "outdated"

    def __init__(self, name: str, holds: bool) -> None:
        self.name = name
        self.holds = holds


class Arrival(Intent):
    """What was waited for: a timer, a reply or a download."""

    def __init__(self, action: "Callable[[], None]") -> None:
        self.action = action
