"""The panel that talks the player through a lesson or a puzzle."""

from game.app.coach.exercise import SOLVED, ExercisePanel
from game.app.events import Event
from game.app.intents import Hint, Leave, ShareResult, TryAgain
from game.app.screens.scene import Scene
from game.browser.dom import Button, Panel, Slot, VaryingButton, focus, on_click
from game.text.message import sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Send


class ExerciseCard(Panel):
    def __init__(self, send: "Send") -> None:
        self._card = Slot("drill")
        self._title = Slot("drill-title")
        self._text = Slot("drill-text")
        self._notes = Slot("drill-notes")
        self._next = VaryingButton("drill-next", send)
        self._skip = VaryingButton("drill-skip", send)
        self._calendar = VaryingButton("drill-calendar", send)
        self._training = VaryingButton("drill-training", send)
        self._offers = [
            Button("drill-again", TryAgain(), send),
            Button("drill-hint", Hint(), send),
            Button("drill-share", ShareResult(), send),
        ]
        on_click("drill-close", lambda: send(Leave()))

    def show(self, scene: Scene, events: list[Event]) -> None:
        panel = scene.panel
        is_new = self._card.changes("exercise", scene.exercise)
        self._card.reveal(isinstance(panel, ExercisePanel))
        if not isinstance(panel, ExercisePanel):
            return
        self._card.set("data-outcome", panel.state)
        self._title.text(panel.title)
        self._text.text(sentences(panel.text))
        self._notes.text(sentences(panel.notes))
        self._next.offer(panel.onward if panel.state == SOLVED else None)
        self._skip.offer(panel.onward if panel.can_skip else None)
        self._calendar.offer(panel.calendar)
        self._training.offer(panel.training)
        for button in self._offers:
            button.offer(scene)
        if is_new:
            focus(self._title.element)
