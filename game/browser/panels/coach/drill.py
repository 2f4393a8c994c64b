"""The panel that talks the player through a lesson or a puzzle."""

from game.app.facts import Fact
from game.app.intents import HINT, LEARN, LEAVE, NEXT, SHARE_RESULT, TRY_AGAIN, Intent
from game.app.scenes.scene import Scene
from game.browser.dom import Button, Panel, Slot, focus, on_click
from game.browser.panels.mounting import mount
from game.text.message import sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Send


class Drill(Panel):
    def __init__(self, send: "Send") -> None:
        mount(__file__)
        self._panel = Slot("drill")
        self._title, self._text = Slot("drill-title"), Slot("drill-text")
        self._next = Slot("drill-next")
        self._onward: Intent = LEARN
        offers = (("drill-again", TRY_AGAIN), ("drill-hint", HINT), ("drill-share", SHARE_RESULT))
        self._buttons = [Button(name, intent, send) for name, intent in offers]
        on_click("drill-next", lambda: send(self._onward))
        on_click("drill-close", lambda: send(LEAVE))

    def show(self, scene: Scene, facts: list[Fact]) -> None:
        drill = scene.drill
        is_new = self._panel.changes("exercise", drill and drill.exercise)
        self._panel.reveal(drill is not None)
        if not drill:
            return
        self._onward = drill.onward
        self._panel.set("data-outcome", drill.state)
        self._title.text(drill.exercise.title)
        self._text.text(sentences(drill.text))
        self._next.reveal(NEXT in scene.actions)
        for button in self._buttons:
            button.offer(scene)
        if is_new:
            focus(self._title.element)
