"""Soft synthesised sounds for a line, a box and the end."""

import json

from game.app.documents.outcome import Outcome
from game.app.events import Event, LineDrawn
from game.app.screens.result import mood_of
from game.app.screens.scene import Scene
from game.app.storage.progress import DRAWN, LOST, WON
from game.browser.dom import Panel, guards
from game.browser.mounting import PageParts

# Each note has its pitch in hertz, and then its start and its length in seconds.
LINE = ((330, 0.0, 0.07),)
ENDINGS = {
    WON: ((523, 0.0, 0.25), (659, 0.13, 0.25), (784, 0.26, 0.25), (1047, 0.39, 0.6)),
    LOST: ((392, 0.0, 0.3), (330, 0.22, 0.3), (262, 0.44, 0.6)),
    DRAWN: ((440, 0.0, 0.25), (440, 0.25, 0.5)),
}
# A chain climbs the pentatonic scale, in which no two notes clash, and stays on its top note.
SCALE = (392, 440, 523, 587, 659, 784, 880, 1047, 1175, 1319, 1568, 1760)


def panels(page: PageParts) -> list[Panel]:
    return [_Sound()]


class _Sound(Panel):
    def __init__(self) -> None:
        self._may_be_ringing = False

    def show(self, scene: Scene, events: list[Event]) -> None:
        if self._may_be_ringing and not scene.is_audible:
            self._may_be_ringing = False
            guards.hush()
        for event in events:
            if scene.is_audible and isinstance(event, LineDrawn):
                self._may_be_ringing = True
                guards.ring(json.dumps(_tune(event, scene)))


def _tune(event: LineDrawn, scene: Scene) -> tuple[tuple[int, float, float], ...]:
    after = event.position
    if after.is_over():
        return ENDINGS[mood_of(Outcome(after.score), scene.seats)]
    if after.claimed():
        return ((SCALE[min(after.haul(), len(SCALE)) - 1], 0.0, 0.2),)
    return LINE
