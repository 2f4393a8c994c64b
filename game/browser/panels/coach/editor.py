"""The editor's fields: all of a position but its lines."""

from game.app import intents
from game.app.facts import Fact
from game.app.scenes.scene import Scene
from game.app.views.edit import EditView
from game.browser.dom import Button, Panel, Slot, by_id, on_click
from game.browser.panels.mounting import mount
from game.text.analysis import SCORE_OF

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Event, Send


class Editor(Panel):
    def __init__(self, send: "Send") -> None:
        mount(__file__)
        self._send = send
        self._panel = Slot("editor")
        self._fields = [
            by_id("edit-" + name) for name in ("rows", "cols", "turn", "score-0", "score-1")
        ]
        self._panel.element.addEventListener("change", self._changed)
        self._undo = Button("edit-undo", intents.UNDO, send)
        on_click("edit-apply", lambda: send(intents.APPLY))
        on_click("edit-clear", lambda: send(intents.CLEAR))
        on_click("edit-cancel", lambda: send(intents.LEAVE))

    def show(self, scene: Scene, facts: list[Fact]) -> None:
        self._panel.reveal(scene.mode == EditView.name)
        if scene.mode != EditView.name:
            return
        setup = scene.position.setup
        self._undo.offer(scene)
        values = [setup.board.rows, setup.board.cols, setup.turn] + list(setup.score)
        for at, field in enumerate(self._fields):
            field.value = str(values[at])  # which also takes back what was refused
        for player, name in enumerate(scene.names):
            by_id("edit-turn").item(player).textContent = str(name)
            by_id(f"edit-owner-{player}").textContent = str(SCORE_OF(name=name))

    def _changed(self, _: "Event") -> None:
        rows, cols, turn, first, second = [int(field.value) for field in self._fields]
        self._send(intents.Arrange(rows, cols, (first, second), turn))
