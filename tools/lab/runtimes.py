"""The computer's service in either interpreter, behind one function."""

import json
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from game.ai.protocol import Reply, Request
from game.ai.service import Service
from game.rules.board import Board
from game.rules.position import replay
from tools.project import MICROPYTHON, node
from tools.runtime import interpreter
from tools.site.errors import ToolError

RUNTIMES = ("micropython", "cpython")
WARM_UP_LINES = [0, 1, 2, 3, 12]  # past the opening, so that Master reads its network


@dataclass
class Answer:
    """A whole job. The times of the news, and the memory in bytes, are MicroPython's alone."""

    result: Reply
    news: list[Reply]
    news_ms: list[float] = field(default_factory=list)
    memory: int = 0


Ask = Callable[[Request], Answer]


def micropython_command() -> list[str]:
    script, loader = Path(__file__).with_name("micropython.js"), MICROPYTHON / "micropython.mjs"
    return [node(), str(script), str(loader), str(interpreter())]


@contextmanager
def conversation(command: list[str]) -> Iterator[Callable[[str], str]]:
    """Start a program that answers each line with a line."""
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:

        def say(request: str) -> str:
            print(request, file=process.stdin, flush=True)
            reply = process.stdout.readline() if process.stdout else ""
            if not reply:
                raise ToolError(f"{command[0]} stopped without answering {request}")
            return reply

        yield say


@contextmanager
def service(runtime: str) -> Iterator[Ask]:
    if runtime == "micropython":
        with conversation(micropython_command()) as say:
            yield lambda request: _read_answer(say(json.dumps(request.fields())))
        return
    own = Service(lambda: time.monotonic_ns() // 1_000_000)

    def ask(request: Request) -> Answer:
        own.start(json.dumps(request.fields()))
        news = []
        while not (reply := Reply(own.step())).is_last:
            if not reply.is_empty:
                news.append(reply)
        return Answer(reply, news)

    yield ask


@contextmanager
def warm_service(runtime: str, level: str) -> Iterator[Ask]:
    """Warming a level up is start-up, and must not come out of its first request's time."""
    with service(runtime) as ask:
        ask(Request(level, replay(Board(3, 4), WARM_UP_LINES), 150, 0, True))
        yield ask


def _read_answer(text: str) -> Answer:
    fields = json.loads(text)
    news = [Reply(each) for each in fields["news"]]
    return Answer(Reply(text), news, fields["news_ms"], fields["memory"])
