"""The engine protocol: one JSON request a line in, one line id a line out."""

import json
import random
import sys
import textwrap

from game.ai.protocol import Request
from game.rules.board import Board
from game.rules.position import play_from
from game.rules.setup import Setup
from tools.site.errors import ToolError

from .runtimes import warm_service

MAX_REQUEST = 4096
MOST_IN_CAUSE = 120  # a cause may quote a number from the request
DEFAULT_MS = 1000
MAX_MS = 600_000
DEFAULTS = {"ms": DEFAULT_MS, "repeatable": False, "drawn": [], "score": [0, 0], "turn": 0}
EXAMPLE = '{"rows": 5, "cols": 5, "moves": [7, 23], "ms": 1000}'


def read_request(text: str, level: str) -> Request:
    """Raises ValueError with the cause."""
    if len(text.rstrip("\r\n")) > MAX_REQUEST:
        raise ValueError(f"it is longer than {MAX_REQUEST} characters")
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"it is not JSON ({error})") from None
    if not isinstance(fields, dict):
        raise ValueError("it is not a JSON object")
    request = {**DEFAULTS, "seed": random.getrandbits(30), **fields}
    for name in ("rows", "cols", "seed", "turn"):
        if type(request.get(name)) is not int:
            raise ValueError(f'"{name}" must be a whole number')
    if type(request["ms"]) not in (int, float) or not 0 <= request["ms"] <= MAX_MS:
        raise ValueError(f'"ms" must be a number from 0 to {MAX_MS}')
    for name in ("moves", "drawn", "score"):
        numbers = request.get(name)
        if not isinstance(numbers, list) or any(type(number) is not int for number in numbers):
            raise ValueError(f'"{name}" must be a list of whole numbers')
    if len(request["score"]) != 2 or request.get("players", 2) != 2:
        raise ValueError('the engine plays games for two, so "score" must have two numbers')
    board = Board(request["rows"], request["cols"])
    setup = Setup(board, tuple(request["drawn"]), tuple(request["score"]), request["turn"])
    position = play_from(setup, request["moves"])
    if position.is_over():
        raise ValueError("the game is over, so there is no line to draw")
    repeatable = request["repeatable"] is True
    return Request(level, position, int(request["ms"]), request["seed"], repeatable)


def run_engine(level: str, runtime: str) -> None:
    """Stops at a bad request: a client that waits for one reply to each would otherwise hang."""
    with warm_service(runtime, level) as ask:
        for number, text in enumerate(iter(lambda: sys.stdin.readline(MAX_REQUEST + 2), ""), 1):
            if not text.strip():
                continue
            try:
                request = read_request(text, level)
            except ValueError as error:
                cause = textwrap.shorten(str(error), MOST_IN_CAUSE, placeholder="…").rstrip(".")
                raise ToolError(f"Bad request on line {number}: {cause}. Try {EXAMPLE}") from None
            print(ask(request).result.line(), flush=True)
