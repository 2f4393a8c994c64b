"""The computer as a service that takes JSON and thinks one slice at a time.

A request has `job`, `rows`, `cols`, `moves`, `ms` and `seed`. With `repeatable`, nodes are counted
in place of the clock. Apart from Easy and Classic, a job is a generator function of an Analysis
and Dice, in the module of its own name here, so that only the jobs in use need be loaded. It may
yield news on the way to its result.
"""

import json

from game.ai.analysis import Analysis, Brain
from game.ai.budget import Budget
from game.ai.dice import Dice
from game.ai.simple import SIMPLE_LEVELS
from game.rules.board import Board
from game.rules.position import replay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any


class Service:
    def __init__(self, clock: "Callable[[], int]") -> None:
        self._clock = clock
        self._brain = Brain()
        self._job: Generator[Any, None, Any]

    def start(self, text: str) -> None:
        """Begin a job, and drop the one before."""
        request = json.loads(text)
        # The rest of the time is for the last few nodes and the reply.
        ms = max(1, request["ms"] * 93 // 100 - 15)
        self.budget = Budget(ms, None if request.get("repeatable") else self._clock)
        self._job = self._run(request)

    def step(self) -> str:
        """Think for one slice. The reply holds `result` when the job is done, else `news`."""
        try:
            return json.dumps({"news": next(self._job)})
        except StopIteration as stop:
            return json.dumps({"result": stop.value, "nodes": self.budget.nodes})

    def _run(self, request: "dict[str, Any]") -> "Generator[Any, None, Any]":
        name = request["job"]
        position = replay(Board(request["rows"], request["cols"]), request["moves"])
        dice = Dice(int(request["seed"]), len(position.moves))
        if name in SIMPLE_LEVELS:
            return SIMPLE_LEVELS[name](position, dice)
        job = getattr(__import__("game.ai." + name, None, None, [name]), name)
        return (yield from job(Analysis(position, self._brain, self.budget), dice))
