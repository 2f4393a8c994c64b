"""The right first lines of each exercise, for the answer sheet. The worker proves them in turn."""

from game.ai.protocol import EVALUATE, PositionValues, Reply
from game.app.classroom.items import Item
from game.app.coach.exercise import PROVE_MS
from game.app.intents import Callback
from game.app.screens.screen import Screen
from game.content.exercise import Exercise
from game.rules.position import Position
from game.rules.record import read_record
from game.text import exercises as say
from game.text.coach import NO_COACH
from game.text.message import Message


class AnswerKey:
    """It lasts for the visit. `faults` says why an exercise has no right line, by its key."""

    def __init__(self) -> None:
        self.lines: dict[str, list[int]] = {}
        self.faults: dict[str, Message] = {}

    def unanswered(self, items: list[Item]) -> list[Exercise]:
        exercises = [item.exercise for item in items if item.exercise]
        return [exercise for exercise in exercises if exercise.key not in self.lines]

    def prove(self, exercise: Exercise, screen: Screen) -> None:
        """Has the screen's worker find an exercise's right lines, and then restarts the screen."""
        position = read_record(exercise.on_paper()[0])

        def hear(reply: Reply) -> None:
            lines, is_whole = _right_lines(exercise, position, reply.evaluation())
            if is_whole or reply.is_last:
                self.lines[exercise.key] = lines
                if not lines:
                    cause = say.NO_WIN if is_whole else say.NO_PROOF
                    self.faults[exercise.key] = cause(name=screen.names()[position.turn])
                screen.restart()

        def failed() -> None:
            screen.services.alert.show_only(NO_COACH(), remedy=Callback(screen.restart))

        screen.jobs.think(EVALUATE, position, PROVE_MS, hear, failed)

    def forget(self, exercise: Exercise) -> None:
        """A proof that has run out of time may finish when it is tried again."""
        self.lines.pop(exercise.key, None)
        self.faults.pop(exercise.key, None)


def _right_lines(
    exercise: Exercise, position: Position, found: PositionValues
) -> tuple[list[int], bool]:
    """The lines that are proven right so far, and whether every line is settled."""
    values = found.values
    has_all = len(values) == len(position.open_lines())
    if exercise.wants_best:
        return found.best_lines(), has_all and found.is_exact()
    winning = sorted([line for line, value in values.items() if value.low > 0])
    return winning, has_all and all(value.low > 0 or value.high <= 0 for value in values.values())
