"""The timers and the thinking that the screen on show is waiting for.

Each is asked for under a ticket, comes back through the App's queue like a player's intent, and
counts only if no newer ticket has been taken by then.
"""

from game.ai.levels import PONDER
from game.app.intents import HIDDEN, PAUSED, Callback, Intent
from game.rules.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.ai.protocol import Reply
    from game.app.engine.worker import Worker
    from game.app.platform import Platform

    Action = Callable[[], Intent | None]

PONDER_MS = 4000


class Jobs:
    """Its callbacks may return an intent, which the App then obeys."""

    def __init__(
        self, platform: "Platform", send: "Callable[[Intent], None]", conditions: set[str]
    ) -> None:
        self.seed = 0  # It fixes the computer's random choices in the game on the board.
        self._platform = platform
        self._send = send
        self._conditions = conditions
        self._worker: Worker | None = None
        self._ticket = 0
        self._job: object = None  # It stands for the job that the worker is to do.
        self._is_pondering = False

    def is_paused(self) -> bool:
        return PAUSED in self._conditions

    def cancel(self) -> None:
        """Drops every timer and any thinking."""
        self._ticket += 1
        self._stop_worker()

    def after(self, ms: int, action: "Action") -> None:
        ticket = self._ticket
        self._platform.later(ms, lambda: self._call_back(ticket, action))

    def think(
        self,
        job: str,
        position: Position,
        ms: int,
        hear: "Callable[[Reply], Intent | None]" = lambda _: None,
        failed: "Action" = lambda: None,
    ) -> None:
        """Has the worker do this job in place of its last. `hear` gets each of its replies."""
        ticket = self._ticket
        this_job = self._job = object()
        self._is_pondering = False

        def ask() -> None:
            # These two modules come with the worker's bundle.
            from game.ai.protocol import Request
            from game.app.engine.worker import Worker

            self._worker = self._worker or Worker(self._platform)
            if self._job is this_job:
                self._worker.ask(Request(job, position, ms, self.seed), pass_on, give_up)

        def pass_on(reply: "Reply") -> None:
            self._call_back(ticket, lambda: hear(reply))

        def give_up(*_: object) -> None:
            if self._job is this_job:
                self._call_back(ticket, failed)

        if self._worker:
            ask()
        else:
            self._platform.load("worker", ask, give_up)

    def ponder(self, position: Position) -> None:
        """Thinks on the human's time, while they are there. The worker's tables keep the gain."""
        if HIDDEN not in self._conditions:
            self.think(PONDER, position, PONDER_MS)
            self._is_pondering = True

    def stop_pondering(self) -> None:
        if self._is_pondering:
            self._stop_worker()

    def _stop_worker(self) -> None:
        self._job = None
        if self._worker:
            self._worker.cancel()

    def _call_back(self, ticket: int, action: "Action") -> None:
        # The ticket may go stale while this waits in the queue, so it is checked on both sides.
        if ticket == self._ticket:
            self._send(Callback(lambda: action() if ticket == self._ticket else None))
