"""One lesson or puzzle on the board: each line is judged, and a wrong one is played out."""

from game.app.computer import Computer
from game.app.controller import Controller, Seating
from game.app.reasons import fault
from game.rules.record import read_record
from game.words import boxes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

JUDGE_MS = 20_000
DEFENCE = "defence"
ASKING, WRONG, SOLVED, BROKEN = "asking", "wrong", "solved", "broken"


class Exercise:
    """A lesson wants lines as good as any; a puzzle wants any that still win.

    It ends after `steps` such lines or, if that is 0, with the game.
    """

    def __init__(
        self,
        name: str,
        title: str,
        record: str,
        texts: dict[str, str],
        steps: int = 0,
        shows_chains: bool = False,
    ) -> None:
        self.name = name  # under which it is remembered as done
        self.title = title
        self.record = record
        self.texts = texts  # "ask", "go_on" and "praise"
        self.steps = steps
        self.shows_chains = shows_chains
        self.is_lesson = name.startswith("lesson:")


class Drill:
    def __init__(
        self,
        exercise: Exercise,
        game: Controller,
        computer: Computer,
        changed: "Callable[[], None]",
    ) -> None:
        self.exercise = exercise
        self.state = ASKING
        self._game = game
        self._computer = computer
        self._changed = changed
        self._checkpoint = self._missed = read_record(exercise.record)  # the last decision
        self._human = self._checkpoint.turn
        self._verdict: dict[str, Any] = {}
        self._steps = 0

    def try_again(self) -> None:
        """From the last decision; also how the drill begins."""
        self.state = ASKING
        self._game.study(self._checkpoint, Seating(DEFENCE, (1 - self._human,)))
        self._changed()

    def hear_move(self) -> None:
        game, position = self._game, self._game.position
        before = position.after(len(position.moves) - 1)
        if self.state == WRONG:  # the coach is playing both sides to the end
            return
        if before.turn == self._human:
            self._checkpoint = before
            game.hold("thinking")
            self._computer.think("judge", position, JUDGE_MS, self._judged, self._broken)
        elif position.is_over():
            self.state = SOLVED
        self._changed()

    def _judged(self, verdict: "dict[str, Any]") -> None:
        game, exercise = self._game, self.exercise
        wanted = verdict["best"][0] if exercise.is_lesson else 1
        if verdict["played"][1] < wanted:
            self.state, self._verdict, self._missed = WRONG, verdict, game.position
            game.study(game.position, Seating(DEFENCE, (0, 1)))
        else:
            self._steps += 1
            if self._steps == exercise.steps or game.position.is_over():
                self.state = SOLVED
            game.hold("paused" if self.state == SOLVED else "")
        self._changed()

    def _broken(self) -> None:
        self.state = BROKEN
        self._game.hold("paused")
        self._changed()

    def message(self, names: list[str]) -> str:
        texts, other = self.exercise.texts, names[1 - self._human]
        if self.state == BROKEN:
            return "The coach could not be started. Check the connection, then try again."
        if self.state == WRONG:
            why = fault(self._checkpoint, self._missed.moves[-1], self._verdict)
            cost = (self._verdict["best"][0] - self._verdict["played"][1]) // 2
            loss = f"costs {boxes(cost)}" if self.exercise.is_lesson else "lets the win go"
            return f"You {why}. That {loss}: see what {other} does."
        key = "praise" if self.state == SOLVED else "go_on" if self._steps else "ask"
        return texts[key].replace("{other}", other).replace("{you}", names[self._human])
