"""Taking turns: a human's lines, and the computer's at a pace that can be followed."""

from game.ai.dice import Dice
from game.ai.simple import SIMPLE_LEVELS, classic
from game.app.documents.document import STAND_IN, Document
from game.app.documents.operations import DrawLines, MarkUnrated, Operation
from game.app.documents.seats import Seat
from game.app.documents.spec import Spec
from game.app.events import LineDrawn
from game.app.intents import Draw, TapDot
from game.app.screens.scene import OVER, PAUSED, PLAYING, THINKING, Scene
from game.app.screens.screen import Screen, Services
from game.rules.notation import line_name
from game.rules.position import Position
from game.text import play as say
from game.text import problems

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app.intents import Handlers

THINK_MS = 1000
MASTER_MS = 3000  # It needs that long for only the few lines that decide a game.
TURN_PACE_MS = 450
CHAIN_PACE_MS = 220
# The tab that drew a line has the computer answer it. Another waits so long, in case it has closed.
OTHER_TAB_MS = 5000


class Assistant:
    """Something that adds to a screen's intents, jobs and scene, such as the practice tools."""

    def handlers(self) -> "Handlers":
        return {}

    def start(self) -> None:
        """Starts its jobs, after the screen's own."""

    def describe(self, scene: Scene) -> None:
        """Adds to the screen's scene."""


class TurnsScreen(Screen):
    """A screen on which a game is played. Unless `change` is overridden, that is never stored."""

    def __init__(self, services: Services, game: Document) -> None:
        super().__init__(services, game)
        self._dot: tuple[int, int] | None = None
        self._refused: int | None = None  # A drawn line that was asked for again.

    def handlers(self) -> "Handlers":
        return {Draw: self._draw, TapDot: self._tap_dot}

    def status(self) -> str:
        if self.game.outcome():
            return OVER
        mover = self.game.mover()
        if mover.is_human:
            return PLAYING
        return THINKING if mover.is_computer else PAUSED

    def start(self) -> None:
        self._dot = None
        self._refused = None
        if self.status() == THINKING:
            self._ask_computer()

    def scene(self) -> Scene:
        scene = super().scene()
        if self._dot:
            scene.dot = self._dot
            scene.headline = say.PICK_NEXT_DOT()
        if self._refused is not None:
            scene.recap = [say.ALREADY_DRAWN(line=line_name(scene.position.board, self._refused))]
        return scene

    def change(self, operation: Operation) -> None:
        self.game = operation.apply(self.game, 0)

    def record(self, line: int) -> None:
        """Puts a line in the game. Every line comes through here, whoever drew it."""
        by_human = self.game.mover().is_human
        self.change(DrawLines(self.game.position.moves, line))
        self.services.events.append(LineDrawn(self.game.position, by_human, is_game=False))

    def catch_up(self, game: Document, by_other_tab: bool) -> None:
        """Shows a newer copy of the game, and plays on from there."""
        has_moved = not game.is_level_with(self.game)
        self.game = game
        if has_moved and by_other_tab and self.status() == THINKING:
            self.jobs.cancel()
            self.jobs.after(OTHER_TAB_MS, self.restart)
        elif has_moved:
            self.restart()

    def pace(self) -> int:
        """How long the computer's next line waits."""
        return CHAIN_PACE_MS if self.game.position.claimed() else TURN_PACE_MS

    def line_without_computer(self) -> int | None:
        """The line to draw when the worker has failed, if any."""
        self.services.alert.show_only(problems.STAND_IN())
        line = classic(self.game.position, self._dice())
        self.change(MarkUnrated(STAND_IN))
        return line

    def _draw(self, intent: Draw) -> None:
        if self.status() != PLAYING:
            return
        if self.game.position.is_open(intent.line):
            self._play(intent.line)
        else:
            self._dot = None
            self._refused = intent.line

    def _tap_dot(self, intent: TapDot) -> None:
        if self.status() == PLAYING:
            self._dot = None if intent.dot == self._dot else intent.dot

    def _play(self, line: int) -> None:
        self.record(line)
        self.restart()

    def _dice(self) -> Dice:
        return Dice(self.jobs.seed, len(self.game.position.moves))

    def _ask_computer(self) -> None:
        """The line appears when it is chosen and the pace allows, whichever is later."""
        position = self.game.position
        level = self.game.mover().kind
        if level in SIMPLE_LEVELS:
            choose = SIMPLE_LEVELS[level]
            self.jobs.after(self.pace(), lambda: self._play(choose(position, self._dice())))
            return
        chosen: int | None = None
        is_due = False

        def hear(line: int | None) -> None:
            nonlocal chosen
            chosen = line if chosen is None else chosen
            if is_due and chosen is not None:
                self._play(chosen)

        def fall_due() -> None:
            nonlocal is_due
            is_due = True
            hear(None)

        self.jobs.after(self.pace(), fall_due)
        self.jobs.think(
            level,
            position,
            MASTER_MS if level == "master" else THINK_MS,
            lambda reply: hear(reply.line()),
            lambda: hear(self.line_without_computer()),
        )


def scratch_game(position: Position, seats: tuple[Seat, ...]) -> Document:
    """A board to play on, which the library never sees."""
    return Document(Spec(position.setup, seats), position.moves)
