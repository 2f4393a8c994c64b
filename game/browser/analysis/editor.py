"""The editor's fields: all of a position but its lines."""

from game.app.analysis.intents import Arrange, ClearBoard
from game.app.analysis.routes import EDIT
from game.app.events import Event
from game.app.intents import Analyse, Leave, Undo
from game.app.screens.scene import Scene
from game.browser.dom import Button, Panel, Slot, by_id, on_click
from game.text.analysis import SCORE_OF

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import DomEvent, Send

_FIELDS = ("rows", "cols", "turn", "score-0", "score-1")


class EditorCard(Panel):
    def __init__(self, send: "Send") -> None:
        self._send = send
        self._card = Slot("editor")
        self._fields = [by_id("edit-" + name) for name in _FIELDS]
        self._undo = Button("edit-undo", Undo(), send)
        self._card.element.addEventListener("change", self._changed)
        on_click("edit-apply", lambda: send(Analyse()))
        on_click("edit-clear", lambda: send(ClearBoard()))
        on_click("edit-cancel", lambda: send(Leave()))

    def show(self, scene: Scene, events: list[Event]) -> None:
        self._card.reveal(scene.mode == EDIT)
        if scene.mode != EDIT:
            return
        setup = scene.position.setup
        self._undo.offer(scene)
        values = [setup.board.rows, setup.board.cols, setup.turn] + list(setup.score)
        for field, value in zip(self._fields, values):
            field.value = str(value)  # This also takes back a value that was refused.
        for player, name in enumerate(scene.names):
            by_id("edit-turn").item(player).textContent = str(name)
            by_id(f"edit-owner-{player}").textContent = str(SCORE_OF(name=name))

    def _changed(self, _: "DomEvent") -> None:
        rows, cols, turn, first, second = [int(field.value) for field in self._fields]
        self._send(Arrange(rows, cols, (first, second), turn))
