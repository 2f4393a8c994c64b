"""Lets Master think on the human's time, once a turn, and only while someone is there."""

from game.app.computer import Computer
from game.app.controller import Controller

PONDER_MS = 4000


class Ponderer:
    def __init__(self, controller: Controller, computer: Computer) -> None:
        self._controller = controller
        self._computer = computer
        self._hidden = False
        controller.listeners.append(self._hear)

    def set_hidden(self, hidden: bool) -> None:
        self._hidden = hidden
        if hidden and self._computer.doing == "ponder":
            self._computer.cancel()

    def _hear(self, event: str) -> None:
        game = self._controller
        wanted = game.seating.opponent == "master" and game.status() == "playing"
        if (
            wanted
            and event in ("start", "move")
            and not self._hidden
            and not game.position.captures()
        ):
            self._computer.think("ponder", game.position, PONDER_MS, lambda _: None, lambda: None)
