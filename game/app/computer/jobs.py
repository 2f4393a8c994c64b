"""The timers and the thinking that the view on show is waiting for.

Each is asked for under a ticket, comes back through the App's queue like a player's intent, and
counts only if no newer ticket has been taken by then.
"""

from game.ai.levels import PONDER
from game.app.intents import Arrival, Intent
from game.rules.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.ai.protocol import Reply
    from game.app.computer.worker import Worker
    from game.app.platform import Platform

PONDER_MS = 4000


class Jobs:
    def __init__(self, platform: "Platform", send: "Callable[[Intent], None]") -> None:
        self.seed = 0  # of the computer's random choices
        self._platform = platform
        self._send = send
        self._worker: Worker | None = None
        self._ticket = 0
        self._asked: object = None  # stands for the job in hand
        self._is_pondering = False

    def cancel(self) -> None:
        self._ticket += 1
        self._stop()

    def ponder(self, position: Position) -> None:
        """Think on the human's time. The worker's tables keep what is learned."""
        self.think(PONDER, position, PONDER_MS)
        self._is_pondering = True

    def stop_pondering(self) -> None:
        if self._is_pondering:
            self._stop()

    def after(self, ms: int, action: "Callable[[], None]") -> None:
        ticket = self._ticket
        self._platform.later(ms, lambda: self._arrive(ticket, action))

    def think(
        self,
        job: str,
        position: Position,
        ms: int,
        hear: "Callable[[Reply], None]" = lambda _: None,
        failed: "Callable[[], None]" = lambda: None,
    ) -> None:
        """The worker does one job at a time, so this drops the last. `hear` gets news too."""
        ticket, self._is_pondering = self._ticket, False
        asked = self._asked = object()

        def ask() -> None:
            from game.ai.protocol import Request  # these two come with the worker
            from game.app.computer.worker import Worker

            self._worker = self._worker or Worker(self._platform)
            if asked is self._asked:
                self._worker.ask(
                    Request(job, position, ms, self.seed),
                    lambda reply: self._arrive(ticket, lambda: hear(reply)),
                    give_up,
                )

        def give_up(*_: object) -> None:
            if asked is self._asked:
                self._arrive(ticket, failed)

        if self._worker:
            ask()
        else:
            self._platform.load("worker", ask, give_up)

    def _stop(self) -> None:
        self._asked = None
        if self._worker:
            self._worker.cancel()

    def _arrive(self, ticket: int, action: "Callable[[], None]") -> None:
        # The ticket may go stale while this waits in the queue, so it is checked on both sides.
        if ticket == self._ticket:
            self._send(Arrival(lambda: action() if ticket == self._ticket else None))
