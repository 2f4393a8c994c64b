"""Soft synthesised sounds for a line, a box and the end."""

import js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from game.browser.page import Page

# Each note: pitch in hertz, then start and length in seconds.
LINE = ((330, 0.0, 0.07),)
BOX = ((523, 0.0, 0.12), (784, 0.07, 0.18))
END = ((523, 0.0, 0.25), (659, 0.13, 0.25), (784, 0.26, 0.25), (1047, 0.39, 0.5))
VOLUME = 0.12


class Sound:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._audio: Any = None
        self._ringing: list[Any] = []
        page.table.game.listeners.append(self._hear)

    def _hear(self, event: str) -> None:
        page, game = self._page, self._page.table.game
        position = game.position
        if page.muted or game.paused or not page.table.settings.is_on("sound"):
            for volume in self._ringing:
                volume.disconnect()
            self._ringing = []
        elif event == "move" and position.previous:
            claimed = position.score != position.previous.score
            self._play(END if position.is_over() else BOX if claimed else LINE)

    def _play(self, notes: tuple[tuple[int, float, float], ...]) -> None:
        audio = self._audio = self._audio or js.AudioContext.new()
        audio.resume()  # browsers suspend it until the player has touched the page
        self._ringing = []
        for pitch, delay, length in notes:
            start = audio.currentTime + delay
            tone, volume = audio.createOscillator(), audio.createGain()
            tone.frequency.value = pitch
            volume.gain.setValueAtTime(0.0001, start)
            volume.gain.exponentialRampToValueAtTime(VOLUME, start + 0.008)
            volume.gain.exponentialRampToValueAtTime(0.0001, start + length)
            tone.connect(volume).connect(audio.destination)
            tone.start(start)
            tone.stop(start + length)
            self._ringing.append(volume)


def create(page: "Page") -> Sound:
    return Sound(page)
