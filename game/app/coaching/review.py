"""A game, and the verdicts on its lines as they come in from the end."""

from game.ai.protocol import REVIEW, Reply, Verdict
from game.app.coaching.faults import answer_in_words, answer_to, fault
from game.app.computer.jobs import Jobs
from game.rules.notation import line_name
from game.rules.position import Position, outcome
from game.text import review as say
from game.text.message import Message, Phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

REVIEW_MS = 120_000
MOST_KEY_MISTAKES = 3
DOUBTFUL_FALL = 15  # in points of percentage
_TURNS = {(1, 0): say.WIN_TO_DRAW, (1, -1): say.WIN_TO_LOSS, (0, -1): say.DRAW_TO_LOSS}


class Standing:
    """The first player's least `margin` if the result is proven, or else any `chance`."""

    def __init__(self, margin: int | None, chance: int | None = None) -> None:
        self.is_proven = margin is not None
        self.margin = margin or 0
        self.chance = chance


class Review:
    """Lines are counted from 1, so that line n leads to the position after n lines."""

    def __init__(self, record: Position) -> None:
        self.record = record
        self.length = len(record.moves)
        self._verdicts: dict[int, Verdict] = {}

    def add(self, verdict: Verdict) -> None:
        self._verdicts[verdict.at + 1] = verdict

    def go_on(
        self, jobs: Jobs, heard: "Callable[[], object]", failed: "Callable[[], None]"
    ) -> None:
        """Has the rest judged. `heard` is called after each verdict."""

        def hear(reply: Reply) -> None:
            if not reply.is_last:
                self.add(reply.verdict())
                heard()

        if self.unjudged():
            jobs.think(REVIEW, self.record.after(self.unjudged()), REVIEW_MS, hear, failed)

    def unjudged(self) -> int:
        """How many lines, from the first on, are still to be looked at."""
        return self.length - len(self._verdicts)

    def mover(self, number: int) -> int:
        return self.record.line_owners[self.record.moves[number - 1]] or 0

    def cost(self, number: int) -> int:
        return self._verdicts[number].cost() if number in self._verdicts else 0

    def fall(self, number: int) -> int:
        """In the mover's chance of winning, if it is marked and the line is not judged by proof."""
        verdict = self._verdicts.get(number)
        if not (verdict and verdict.chances and self._is_unproven(number)):
            return 0
        fall = verdict.chances[1] - verdict.chances[0]
        return fall if fall >= DOUBTFUL_FALL else 0

    def slips(self) -> list[int]:
        """Proven or not."""
        return [n for n in sorted(self._verdicts) if self.cost(n) or self.fall(n)]

    def better(self, number: int) -> int:
        verdict = self._verdicts[number]
        return verdict.better if verdict.cost() else verdict.favourite

    def costly(self) -> list[int]:
        return [number for number in sorted(self._verdicts) if self.cost(number)]

    def fault(self, number: int, names: list[Message]) -> Message:
        """Of a costly line."""
        record = self.record
        return fault(
            record.after(number - 1), record.moves[number - 1], self._verdicts[number], names
        )

    def answer(self, number: int) -> list[int]:
        """The opponent's best turn after a costly line."""
        record = self.record
        return answer_to(record.after(number - 1), record.moves[number - 1], self._verdicts[number])

    def key_mistakes(self) -> list[int]:
        """The few that mattered: the last to change the result or, if none did, the costliest."""
        costly = self.costly()
        turns = [number for number in costly if self._turn(number)][-MOST_KEY_MISTAKES:]
        if turns or not costly:
            return turns
        return [max([(self.cost(number), number) for number in costly])[1]]

    def _controller(self, number: int) -> int | None:
        """Who wins nimstring after a line, if that is known."""
        verdict = self._verdicts.get(number)
        if not verdict or verdict.has_control is None:
            return None
        return self.mover(number) if verdict.has_control else 1 - self.mover(number)

    def _is_unproven(self, number: int) -> bool:
        verdict = self._verdicts[number]
        return not verdict.cost() and verdict.played.low < verdict.best.high

    def _turn(self, number: int) -> Phrase | None:
        """What the line is proven to have done to the result, if anything."""
        played, best = self._verdicts[number].played, self._verdicts[number].best
        could, did = outcome(best.low), outcome(played.high)
        if could <= did:
            return None
        if could == outcome(best.high) and did == outcome(played.low):
            return _TURNS[could, did]
        return say.LOST_WIN if could > 0 else say.LOST_DRAW

    def turning_point(self) -> int | None:
        """The last line that changed the result."""
        turns = [number for number in self.costly() if self._turn(number)]
        return turns[-1] if turns else None

    def standing(self, count: int) -> Standing | None:
        """After so many lines."""
        if count not in self._verdicts:
            return None
        verdict, sign = self._verdicts[count], 1 - 2 * self.mover(count)
        low, high = verdict.played.low, verdict.played.high
        if count + 1 in self._verdicts:  # the best next line is worth the same, to whoever has it
            best = self._verdicts[count + 1].best
            if self.mover(count + 1) == self.mover(count):
                low, high = max(low, best.low), min(high, best.high)
            else:
                low, high = max(low, -best.high), min(high, -best.low)
        if outcome(low) == outcome(high):
            return Standing(sign * (low if low > 0 else high))
        return Standing(None, 50 + sign * (verdict.chances[0] - 50) if verdict.chances else None)

    def summary(self, names: list[Message]) -> list[Message]:
        number = self.turning_point()
        text = [say.TURNED_AT(number=number, name=names[self.mover(number)])] if number else []
        if self.unjudged():
            return text
        unproven = [each for each in sorted(self._verdicts) if self._is_unproven(each)]
        text = text or self._without_a_turn(names)
        if not unproven:
            return text
        return text + [say.UNPROVEN(count=len(unproven))] + self._control_story(unproven, names)

    def _without_a_turn(self, names: list[Message]) -> list[Message]:
        last, number = self.standing(self.length), self.length
        if not last or not last.is_proven:
            return [say.UNDECIDED()]
        while (earlier := self.standing(number - 1)) and earlier.is_proven:
            if outcome(earlier.margin) != outcome(last.margin):
                break
            number -= 1
        name, first = names[last.margin < 0], self._verdicts[1].best
        at_start = {outcome(bound * (1 - 2 * self.mover(1))) for bound in (first.low, first.high)}
        if number == 1 and at_start == {outcome(last.margin)}:
            return [say.WON_THROUGHOUT(name=name) if last.margin else say.DRAWN_THROUGHOUT()]
        phrase = say.WINNING_FROM if last.margin else say.DRAWN_FROM
        return [phrase(name=name, number=number), say.NO_TURN()]

    def _control_story(self, unproven: list[int], names: list[Message]) -> list[Message]:
        """Where nothing is proven, nimstring is the best guide that there is."""
        for number in reversed(unproven):
            before, after = self._controller(number - 1), self._controller(number)
            if before is not None and after is not None and before != after:
                return [say.CONTROL_PASSED(number=number, name=names[after])]
        return []

    def describe(self, number: int, names: list[Message]) -> list[Message]:
        if not number:
            return [say.START()]
        line = line_name(self.record.board, self.record.moves[number - 1])
        title = say.LINE(number=number, line=line, name=names[self.mover(number)])
        if number not in self._verdicts:
            return [title, say.UNCHECKED()]
        verdict = self._verdicts[number]
        if verdict.cost():
            is_exact = verdict.played.is_exact() and verdict.best.is_exact()
            turn = self._turn(number)
            answer = answer_in_words(self.record.after(number - 1), self.answer(number), names)
            cost = (say.COST if is_exact else say.COST_AT_LEAST)(count=verdict.cost())
            return [title, self.fault(number, names), cost] + ([turn()] if turn else []) + answer
        if not self._is_unproven(number):
            return [title, say.AS_GOOD(), self._outlook(number, names)]
        if not verdict.chances:
            return [title, say.NO_OPINION()]
        played, best = verdict.chances
        phrase = say.SEEMS_WRONG if self.fall(number) else say.SEEMS_FINE
        text = [title, phrase(name=names[self.mover(number)], best=best, played=played)]
        controller = self._controller(number)
        return text if controller is None else text + [say.CONTROL(name=names[controller])]

    def _outlook(self, count: int, names: list[Message]) -> Message:
        """After a line that is proven as good as any."""
        standing = self.standing(count) or Standing(None)
        if self.record.after(count).is_over():
            return say.OVER()
        if standing.is_proven:
            return (
                say.WILL_WIN(name=names[standing.margin < 0])
                if standing.margin
                else say.WILL_DRAW()
            )
        return say.UNDECIDED()
