"""The page's end of the worker in which the strong levels and the coach think."""

import json

from game.app.thinker import Thinker
from game.browser.dom import guards, later

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from game.app.computer import Hear
    from game.browser.page import Page


class Worker:
    def __init__(self, hear: "Hear") -> None:
        self._worker = guards.startWorker(lambda text: hear(json.loads(text)))

    def send(self, message: "dict[str, Any]") -> None:
        self._worker.postMessage(json.dumps(message))

    def stop(self) -> None:
        self._worker.terminate()


def create(_: "Page") -> Thinker:
    return Thinker(Worker, later)
