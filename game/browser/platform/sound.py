"""Soft synthesised sounds for a line, a box and the end."""

import json

from game.app.documents.outcome import Outcome
from game.app.facts import Drew, Fact
from game.app.scenes.result import DRAWN, LOST, WON, mood_of
from game.app.scenes.scene import Scene
from game.browser.dom import Panel, guards

# Each note: pitch in hertz, then start and length in seconds.
LINE = ((330, 0.0, 0.07),)
ENDINGS = {
    WON: ((523, 0.0, 0.25), (659, 0.13, 0.25), (784, 0.26, 0.25), (1047, 0.39, 0.6)),
    LOST: ((392, 0.0, 0.3), (330, 0.22, 0.3), (262, 0.44, 0.6)),
    DRAWN: ((440, 0.0, 0.25), (440, 0.25, 0.5)),
}
# A chain climbs the pentatonic scale, in which no two notes clash, and stays on its top note.
SCALE = (392, 440, 523, 587, 659, 784, 880, 1047, 1175, 1319, 1568, 1760)


class Sound(Panel):
    def __init__(self) -> None:
        self._may_be_ringing = False

    def show(self, scene: Scene, facts: list[Fact]) -> None:
        if self._may_be_ringing and not scene.is_audible:
            self._may_be_ringing = False
            guards.hush()
        for fact in facts:
            if scene.is_audible and isinstance(fact, Drew):
                self._may_be_ringing = True
                guards.ring(json.dumps(_tune(fact, scene)))


def _tune(drew: Drew, scene: Scene) -> tuple[tuple[int, float, float], ...]:
    after = drew.position
    if after.is_over():
        return ENDINGS[mood_of(Outcome(after.score), scene.seats)]
    if after.claimed():
        return ((SCALE[min(after.haul(), len(SCALE)) - 1], 0.0, 0.2),)
    return LINE
