"""The game in play: a record, a cursor into it, and who sits where.

Everything here is synchronous. Each change takes a new ticket, and a reply from the computer or
the clock counts only while the ticket that it was asked with is current.
"""

from game.app.settings import FRIEND, Settings
from game.rules.board import Board
from game.rules.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    Later = Callable[[int, Callable[[], None]], object]

    class Computer(Protocol):
        def choose(self, level: str, position: Position, reply: Callable[[int], None]) -> None: ...
        def cancel(self) -> None: ...


TURN_PACE_MS = 450
CHAIN_PACE_MS = 220


class Seating:
    """Which players the computer moves for, and at what level."""

    def __init__(self, opponent: str, computer: tuple[int, ...]) -> None:
        self.opponent = opponent
        self.computer = () if opponent == FRIEND else computer

    def lone_human(self) -> int | None:
        return 1 - self.computer[0] if len(self.computer) == 1 else None


class Controller:
    """Listeners hear "start", "move", "change" (any other) and "choice" (of a setting)."""

    def __init__(self, settings: Settings, computer: "Computer", later: "Later") -> None:
        self._settings = settings
        self._computer = computer
        self._later = later
        self.listeners: list[Callable[[str], None]] = []
        self.ticket = 0
        self.paused = False
        self.record = self.position = Position(Board(1, 1))
        self.seating = Seating(FRIEND, ())
        self.counts = False  # whether the result goes into the player's results
        self.is_study = False  # a lesson, puzzle or review, as opposed to a game
        self.held = "paused"  # the status to show while something other than the game stops play
        self._aside = self.record, self.position, self.seating, self.counts

    def new_game(self) -> None:
        size, settings = int(self._settings["size"]), self._settings
        seating = Seating(settings["opponent"], (int(settings["first"] == "human"),))
        self.start(Position(Board(size, size)), seating, counts=True)

    def open(self, position: Position) -> None:
        """Take up a game from a record. A human has the side to move."""
        self.start(position, Seating(self._settings["opponent"], (1 - position.turn,)))

    def start(self, position: Position, seating: Seating, counts: bool = False) -> None:
        self.record = self.position = position
        self.seating, self.counts, self.is_study, self.held = seating, counts, False, ""
        self._changed("start")

    def study(self, position: Position, seating: Seating, held: str = "") -> None:
        """Put the game aside for a lesson, puzzle or review."""
        if not self.is_study:
            self._aside = self.record, self.position, self.seating, self.counts
        self.record = self.position = position
        self.seating, self.counts, self.is_study, self.held = seating, False, True, held
        self._changed("change")

    def end_study(self) -> None:
        self.record, self.position, self.seating, self.counts = self._aside
        self.is_study, self.held = False, ""
        self._changed("change")

    def status(self) -> str:
        if self.position.is_over():
            return "over"
        if self.paused:
            return "paused"
        if self.held:
            return self.held
        return "thinking" if self.position.turn in self.seating.computer else "playing"

    def draw(self, line: int) -> None:
        """A human's line. It is ignored unless it is open and a human may move."""
        if self.status() == "playing" and self.position.is_open(line):
            self._play(line)

    def seek(self, count: int) -> None:
        """Move the cursor. The rest of the record stays until another line is drawn."""
        self.position = self.record.after(count)
        self.counts = False
        self._changed("change")

    def hold(self, status: str) -> None:
        self.held = status
        self._changed("change")

    def pause(self, paused: bool) -> None:
        if paused != self.paused:
            self.paused = paused
            self._changed("change")

    def announce(self, event: str) -> None:
        for listener in self.listeners:
            listener(event)

    def _play(self, line: int) -> None:
        self.record = self.position = self.position.play(line)
        self._changed("move")

    def _changed(self, event: str) -> None:
        self.ticket += 1
        ticket = self.ticket
        if not self.held:
            self._computer.cancel()
        self.announce(event)
        # A listener may have changed the game again.
        if ticket == self.ticket and self.status() == "thinking" and not self.held:
            self._ask_computer(ticket)

    def _ask_computer(self, ticket: int) -> None:
        """The line appears when it is chosen and the pace allows, whichever is later."""
        position, arrived = self.position, {}

        def arrive(what: str, line: int = 0) -> None:
            arrived[what] = line
            if ticket == self.ticket and len(arrived) == 2:
                self._play(arrived["line"])

        going_on = position.previous is not None and position.previous.turn == position.turn
        self._later(CHAIN_PACE_MS if going_on else TURN_PACE_MS, lambda: arrive("pace"))
        self._computer.choose(self.seating.opponent, position, lambda line: arrive("line", line))
