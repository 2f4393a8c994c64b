"""The card at the end of a game, and the confetti for a win."""

from game.app.facts import Ended, Fact
from game.app.intents import PLAY_AGAIN, REVIEW, SEND, Intent
from game.app.scenes.result import WON
from game.app.scenes.scene import Scene
from game.browser.dom import Face, Panel, Slot, append, on_click
from game.text.message import sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.browser.dom import Send

PIECES = 36


class ResultCard(Panel):
    def __init__(self, send: "Send") -> None:
        self._card, self._confetti = Slot("result"), Slot("confetti")
        self._title, self._text = Slot("result-title"), Slot("result-text")
        self._face, self._next = Face(self._card.element), Slot("next-step")
        self._notes = Slot("result-notes")
        self._again, self._review = Slot("play-again"), Slot("review")
        self._step: Intent | None = None
        on_click("play-again", lambda: send(PLAY_AGAIN))
        on_click("review", lambda: send(REVIEW))
        on_click("next-step", lambda: send(self._step) if self._step else None)

    def show(self, scene: Scene, facts: list[Fact]) -> None:
        result = scene.result
        if self._card.changes("shown", result is not None):
            self._card.reveal(result is not None)
            self._confetti.element.replaceChildren()
        if not result:
            return
        self._card.set("data-mood", result.mood)
        self._card.set("data-player", result.winner)
        self._face.show(result.face)
        self._title.text(result.title)
        self._text.text(sentences(result.text))
        self._notes.text(sentences(scene.notes))
        loud = self._review if result.suggests_review else self._again
        for button in (self._again, self._review):
            button.set("class", "primary" if button is loud and SEND not in scene.actions else None)
        self._step = result.step.intent
        self._next.text(result.step.label)
        self._next.aria("disabled", not self._step)
        if result.mood == WON and any(isinstance(fact, Ended) for fact in facts):
            self._throw_confetti(result.winner or 0)

    def _throw_confetti(self, player: int) -> None:
        for at in range(PIECES):
            style = append(self._confetti.element, "i", data_player=player).style
            # Steps that share no factor with the range scatter the pieces evenly.
            style.left, style.animationDelay = f"{at * 37 % 97}%", f"{at * 163 % 900}ms"
