"""Sends each job where it belongs: the simple levels stay in the page, the rest go to a worker."""

from game.ai.dice import Dice
from game.ai.levels import plays_in_page
from game.ai.simple import SIMPLE_LEVELS, classic
from game.rules.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game.app.controller import Later
    from game.app.thinker import Thinker

    Hear = Callable[[Any], None]
    # Loads the worker's client, then calls the first function with it, or else the second.
    Hire = Callable[[Callable[[Thinker], None], Callable[[], None]], None]

THINK_MS = 1000
BREATH_MS = 40  # lets the human's line be painted first
STAND_IN = "The computer could not be started, so Classic drew that line. Reloading may help."


class Computer:
    """Does one job at a time; a new one drops the last."""

    def __init__(
        self, seed: "Callable[[], int]", later: "Later", hire: "Hire", warn: "Callable[[str], None]"
    ) -> None:
        self._seed = seed
        self._later = later
        self._hire = hire
        self._warn = warn
        self._thinker: Thinker | None = None
        self._job = 0
        self.doing = ""  # the last job given to the worker

    def choose(self, level: str, position: Position, reply: "Callable[[int], None]") -> None:
        dice = Dice(self._seed(), len(position.moves))

        def stand_in() -> None:
            self._warn(STAND_IN)
            reply(classic(position, dice))

        if plays_in_page(level):
            self._later(BREATH_MS, lambda: reply(SIMPLE_LEVELS[level](position, dice)))
        else:
            self.think(level, position, THINK_MS, reply, stand_in)

    def think(
        self,
        job: str,
        position: Position,
        ms: int,
        done: "Hear",
        failed: "Callable[[], None]",
        news: "Hear | None" = None,
    ) -> None:
        self.cancel()
        self.doing = job
        number, board = self._job, position.board
        request = {
            "job": job,
            "rows": board.rows,
            "cols": board.cols,
            "moves": position.moves,
            "ms": ms,
            "seed": str(self._seed()),  # as text, since JavaScript would round a long one
        }

        def hired(thinker: "Thinker") -> None:
            self._thinker = thinker
            if number == self._job:
                thinker.ask(request, done, failed, news)

        self._hire(hired, lambda: failed() if number == self._job else None)

    def cancel(self) -> None:
        self._job += 1
        if self._thinker:
            self._thinker.cancel()
