"""The panel that talks the player through a lesson or a puzzle."""

from game.app.facts import Fact
from game.app.intents import (
    CALENDAR,
    HINT,
    LEARN,
    LEAVE,
    NEXT,
    SHARE_RESULT,
    TRAINING,
    TRY_AGAIN,
    Intent,
)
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
        self._next, self._skip = Slot("drill-next"), Slot("drill-skip")
        self._notes = Slot("drill-notes")
        self._onward: Intent = LEARN
        offers = {
            "drill-again": TRY_AGAIN,
            "drill-hint": HINT,
            "drill-share": SHARE_RESULT,
            "drill-calendar": CALENDAR,
            "drill-training": TRAINING,
        }
        self._buttons = [Button(name, intent, send) for name, intent in offers.items()]
        for name in ("drill-next", "drill-skip"):
            on_click(name, lambda: send(self._onward))
        on_click("drill-close", lambda: send(LEAVE))

    def show(self, scene: Scene, facts: list[Fact]) -> None:
        drill = scene.drill
        is_new = self._panel.changes("subject", drill and drill.subject)
        self._panel.reveal(drill is not None)
        if not drill:
            return
        self._onward = drill.onward
        self._panel.set("data-outcome", drill.state)
        self._title.text(drill.title)
        self._text.text(sentences(drill.text))
        self._next.reveal(NEXT in scene.actions)
        self._skip.reveal(drill.can_skip)
        self._notes.text(sentences(drill.notes))
        for button in self._buttons:
            button.offer(scene)
        if is_new:
            focus(self._title.element)
