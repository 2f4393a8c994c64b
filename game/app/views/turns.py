"""Taking turns: a human's lines, and the computer's at a pace that can be followed."""

from game.ai.dice import Dice
from game.ai.simple import SIMPLE_LEVELS, classic
from game.app.documents.document import STAND_IN, Document
from game.app.facts import Drew
from game.app.intents import Draw, Intent, TapDot
from game.app.scenes.scene import OVER, PAUSED, PLAYING, THINKING, Scene
from game.app.views.view import View
from game.app.visit import Visit
from game.rules.notation import line_name
from game.text import play as say
from game.text import problems

THINK_MS = 1000
MASTER_MS = 3000  # it needs that for only the few lines that decide a game
TURN_PACE_MS = 450
CHAIN_PACE_MS = 220


class Turns(View):
    def __init__(self, visit: Visit, game: Document) -> None:
        super().__init__(visit, game)
        self._dot: tuple[int, int] | None = None
        self._refused: int | None = None  # a drawn line that was asked for again

    def status(self) -> str:
        if self.game.outcome():
            return OVER
        if not self.visit.is_live(self.game):
            return PAUSED
        mover = self.game.mover()
        return PLAYING if mover.is_human else THINKING if mover.is_computer else PAUSED

    def wake(self) -> None:
        self._dot = self._refused = None
        if self.status() == THINKING:
            self._ask_computer()

    def handle(self, intent: Intent) -> View | None:
        if self.status() == PLAYING:
            if isinstance(intent, Draw):
                self._draw(intent.line)
            elif isinstance(intent, TapDot):
                self._dot = None if intent.dot == self._dot else intent.dot
        return None

    def scene(self) -> Scene:
        scene = super().scene()
        if self._dot:
            scene.dot, scene.headline = self._dot, say.PICK_NEXT_DOT()
        if self._refused is not None:
            scene.recap = [say.ALREADY_DRAWN(line=line_name(scene.position.board, self._refused))]
        return scene

    def pace(self) -> int:
        """How long the computer's next line waits."""
        return CHAIN_PACE_MS if self.game.position.claimed() else TURN_PACE_MS

    def drew(self, by_human: bool) -> None:
        """A line has just been drawn, and the next jobs are not yet started."""

    def computer_failed(self) -> int | None:
        """The line to draw in place of the computer's, if any."""
        self.visit.clear_alert()
        self.visit.warn(problems.STAND_IN())
        self.game.discount(STAND_IN)
        return classic(self.game.position, self._dice())

    def _draw(self, line: int) -> None:
        if self.game.position.is_open(line):
            self.visit.clear_alert()
            self.visit.has_drawn = True
            self._play(line)
        else:
            self._dot, self._refused = None, line

    def _play(self, line: int) -> None:
        self.record(line)
        self.restart_jobs()

    def record(self, line: int) -> None:
        """Every line comes through here, whoever drew it."""
        by_human = self.game.mover().is_human
        self.game.play(line)
        self.visit.facts.append(Drew(self.game.position, by_human, self.is_game))
        self.drew(by_human)

    def _dice(self) -> Dice:
        return Dice(self.visit.jobs.seed, len(self.game.position.moves))

    def _ask_computer(self) -> None:
        """The line appears when it is chosen and the pace allows, whichever is later."""
        jobs, position, level = self.visit.jobs, self.game.position, self.game.mover().kind
        pace = self.pace()
        if level in SIMPLE_LEVELS:
            jobs.after(pace, lambda: self._play(SIMPLE_LEVELS[level](position, self._dice())))
            return
        chosen: list[int] = []
        is_due = False

        def choose(line: int | None) -> None:
            if line is not None:
                chosen.append(line)
            if chosen and is_due:
                self._play(chosen[0])

        def fall_due() -> None:
            nonlocal is_due
            is_due = True
            choose(None)

        jobs.after(pace, fall_due)
        jobs.think(
            level,
            position,
            MASTER_MS if level == "master" else THINK_MS,
            lambda reply: choose(reply.line()),
            lambda: choose(self.computer_failed()),
        )
