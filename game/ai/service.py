"""The computer as a service that takes JSON and thinks one slice at a time.

Its requests and replies are declared in game.ai.protocol.
"""

import json

from game.ai.analysis import Analysis, Brain
from game.ai.budget import Budget
from game.ai.coach.continuation import to_a_decision, to_the_end
from game.ai.coach.defence import defence
from game.ai.coach.evaluate import evaluate
from game.ai.coach.hint import hint
from game.ai.coach.judge import judge
from game.ai.coach.review import review
from game.ai.coach.sketch import sketch
from game.ai.crafty import crafty
from game.ai.dice import Dice
from game.ai.expert import expert
from game.ai.levels import PONDER
from game.ai.master import master
from game.ai.protocol import (
    DEFENCE,
    EVALUATE,
    HINT,
    JUDGE,
    REVIEW,
    SKETCH,
    TO_A_DECISION,
    TO_THE_END,
    Hint,
    PositionValues,
    Request,
    Verdict,
    read_request,
)
from game.ai.simple import SIMPLE_LEVELS
from game.ai.strategy.ponder import ponder
from game.ai.tactician import tactician
from game.ai.veteran import veteran

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from game.ai.coach.sketch import Rows

    Content = int | list[int] | Rows | Hint | Verdict | PositionValues | None
    Work = Generator[Content, None, Content]  # it may yield news on the way to its result

_AT_ONCE = dict(SIMPLE_LEVELS, crafty=crafty)
_JOBS: "dict[str, Callable[[Analysis, Dice], Work]]" = {
    "expert": expert,
    "veteran": veteran,
    "tactician": tactician,
    "master": master,
    DEFENCE: defence,
    EVALUATE: evaluate,
    HINT: hint,
    JUDGE: judge,
    PONDER: ponder,
    REVIEW: review,
    SKETCH: sketch,
    TO_A_DECISION: to_a_decision,
    TO_THE_END: to_the_end,
}


class Service:
    def __init__(self, clock: "Callable[[], int]") -> None:
        self._clock = clock
        self._brain = Brain()
        self._work: Work

    def start(self, text: str) -> None:
        """Begin a job, and drop the one before."""
        began = self._clock()
        self._brain.tidy()
        request = read_request(text)
        # The rest of the time is for the last few nodes and the reply.
        ms = request.ms * 93 // 100 - 15
        if request.repeatable:
            self.budget = Budget(max(1, ms))
        else:
            self.budget = Budget(max(1, ms - (self._clock() - began)), self._clock)
        self._work = self._run(request)

    def step(self) -> str:
        """Think for one slice. The reply holds `result` when the job is done, else `news`."""
        try:
            return json.dumps({"news": _plain(next(self._work))})
        except StopIteration as stop:
            return json.dumps({"result": _plain(stop.value), "nodes": self.budget.nodes})

    def _run(self, request: Request) -> "Work":
        position = request.position
        dice = Dice(request.seed, len(position.moves))
        if request.job in _AT_ONCE:
            return _AT_ONCE[request.job](position, dice)
        return (yield from _JOBS[request.job](Analysis(position, self._brain, self.budget), dice))


def _plain(content: "Content") -> object:
    return content.fields() if isinstance(content, (Hint, Verdict, PositionValues)) else content
