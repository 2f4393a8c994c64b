"""The panel that talks the player through a lesson or a puzzle."""

from game.app.coach.exercise import NextPart
from game.app.coach.exercise_panel import ExercisePanel, Scoreboard
from game.app.events import Event
from game.app.intents import Hint, Leave, ShareResult, TryAgain
from game.app.screens.scene import Scene
from game.browser.dom import Button, Panel, Slot, VaryingButton, focus, on_click, once_drawn
from game.text.learn import STEP_OF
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
        self._steps = Slot("drill-steps")
        self._scoreboard = Slot("scoreboard")
        self._rating = Slot("drill-rating")
        self._change = Slot("drill-change")
        self._run = Slot("drill-run")
        self._offers = [
            Button("drill-again", TryAgain(), send),
            Button("drill-on", NextPart(), send),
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
        self._next.offer(panel.onward if scene.is_exercise_done else None)
        self._skip.offer(panel.onward if panel.can_skip else None)
        self._show_steps(*panel.steps)
        self._show_scoreboard(panel.scoreboard)
        for button in self._offers:
            button.offer(scene)
        if is_new:
            once_drawn(lambda: focus(self._title.element))

    def _show_steps(self, done: int, total: int) -> None:
        if self._steps.changes("steps", (done, total)):
            self._steps.element.innerHTML = '<i class="done"></i>' * done + "<i></i>" * (
                total - done
            )
            self._steps.set("aria-label", STEP_OF(done=done, total=total))

    def _show_scoreboard(self, scoreboard: Scoreboard | None) -> None:
        self._scoreboard.reveal(scoreboard is not None)
        if scoreboard:
            change = scoreboard.change
            self._rating.text(scoreboard.rating)
            self._change.text(f"{change:+}".replace("-", "−") if change else "")
            self._change.flag("data-gain", change > 0)
            self._run.text(scoreboard.run)
