"""The practice tools, with the hint and the chains in words."""

from game.app.facts import Fact
from game.app.intents import CHAINS, HINT, REDO, UNDO
from game.app.scenes.scene import Scene
from game.browser.dom import Button, Panel, Slot
from game.browser.panels.mounting import mount
from game.text.message import sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Send


class Practice(Panel):
    def __init__(self, send: "Send") -> None:
        mount(__file__)
        self._panel, self._hint, self._survey = Slot("practice"), Slot("hint-text"), Slot("survey")
        self._chains = Button("overlay", CHAINS, send)
        tools = (("undo", UNDO), ("redo", REDO), ("hint", HINT))
        self._tools = [Button(name, intent, send) for name, intent in tools]

    def show(self, scene: Scene, facts: list[Fact]) -> None:
        self._panel.reveal(REDO in scene.actions)
        if REDO in scene.actions:
            for tool in self._tools:
                tool.offer(scene)
            self._chains.aria("pressed", bool(scene.survey))
            self._hint.text(sentences(scene.hint))
            self._survey.text(sentences(scene.survey))
            self._survey.reveal(bool(scene.survey))
