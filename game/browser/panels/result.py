"""The card at the end of a game, and the confetti for a win."""

from game.ai.levels import LEVELS
from game.app.documents.seats import HUMAN
from game.app.facts import Ended, Fact
from game.app.intents import PLAY_AGAIN, REVIEW, SEND, Intent
from game.app.scenes.result import WON, Result
from game.app.scenes.scene import Scene
from game.browser.dom import Face, Panel, Slot, append
from game.text.message import sentences
from game.text.result import LADDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.browser.dom import Send

PIECES = 36
_STEP = '<svg class="face" data-beaten="{}" data-here="{}"><use href="#face-{}"/></svg>'


class ResultCard(Panel):
    def __init__(self, send: "Send") -> None:
        self._card, self._confetti = Slot("result"), Slot("confetti")
        self._title, self._text = Slot("result-title"), Slot("result-text")
        self._notes, self._ladder = Slot("result-notes"), Slot("ladder")
        self._face, self._who = Face(self._card.element), Slot("result-face")
        self._buttons = [Slot(name) for name in ("next-step", "play-again", "easier", "review")]
        self._intents: list[Intent | None] = []
        for at, button in enumerate(self._buttons):
            button.element.addEventListener("click", self._presser(at, send))

    def _presser(self, at: int, send: "Send") -> "Callable[[object], None]":
        def press(_: object) -> None:
            if intent := self._intents[at]:
                send(intent)

        return press

    def show(self, scene: Scene, facts: list[Fact]) -> None:
        result = scene.result
        if self._card.changes("shown", result is not None):
            self._card.reveal(result is not None)
            self._confetti.element.replaceChildren()
        if not result:
            return
        self._card.set("data-mood", result.mood)
        self._card.set("data-player", result.winner)
        self._who.set("data-player", result.player)
        self._face.show(scene.cast.faces[result.player] or HUMAN)
        self._title.text(result.title)
        self._text.text(sentences(result.text))
        self._notes.text(sentences(scene.notes))
        self._show_steps(result, scene)
        self._show_ladder(result)
        if result.mood == WON and any(isinstance(fact, Ended) for fact in facts):
            self._throw_confetti(result.winner or 0)

    def _show_steps(self, result: Result, scene: Scene) -> None:
        step, again, easier, review = self._buttons
        self._intents = [
            result.step.intent,
            PLAY_AGAIN,
            result.easier.intent if result.easier else None,
            REVIEW,
        ]
        for button, intent in zip(self._buttons, self._intents):
            is_loud = intent is result.loud and SEND not in scene.actions
            button.set("class", "primary" if is_loud else None)
        step.text(result.step.label)
        step.aria("disabled", not result.step.intent)
        again.reveal(result.can_play_again)
        easier.reveal(result.easier is not None)
        easier.text(result.easier and result.easier.label)
        review.reveal(REVIEW in scene.actions)

    def _show_ladder(self, result: Result) -> None:
        self._ladder.reveal(bool(result.level))
        if result.level and self._ladder.changes("steps", (result.level, result.beaten)):
            beaten = [level for level in LEVELS if level in result.beaten]
            self._ladder.set("aria-label", LADDER(number=len(beaten), total=len(LEVELS)))
            self._ladder.element.innerHTML = "".join(
                [
                    _STEP.format(int(each in beaten), int(each == result.level), each)
                    for each in LEVELS
                ]
            )

    def _throw_confetti(self, player: int) -> None:
        for at in range(PIECES):
            style = append(self._confetti.element, "i", data_player=player).style
            # Steps that share no factor with the range scatter the pieces evenly.
            style.left, style.animationDelay = f"{at * 37 % 97}%", f"{at * 163 % 900}ms"
