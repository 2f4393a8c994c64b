"""A game, and the verdicts on its lines as they come in from the end."""

from game.ai.protocol import REVIEW, SKETCH, Bounds, PositionValues, Reply, Value, Verdict
from game.app.coach.faults import answer_to, fault
from game.app.documents.merging import lines_in_common
from game.app.engine.jobs import Jobs
from game.app.storage.progress import Progress
from game.rules.position import Position, outcome
from game.text import review as say
from game.text.message import Message, Phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

REVIEW_MS = 120_000
DOUBTFUL_FALL = 15  # A line seems a mistake if the chance of winning falls by so many points.
SKETCHY_FALL = 30  # Before it is judged, its chances are rougher, and must fall by so many.
_MOST_REMEMBERED = 3
_PAST_THE_ENDGAME = ("expert", "veteran", "tactician", "master")
_RESULT_CHANGES = {(1, 0): say.WIN_TO_DRAW, (1, -1): say.WIN_TO_LOSS, (0, -1): say.DRAW_TO_LOSS}


class Standing:
    """The first player's least `margin` if the result is proven, or else any `chance` to win."""

    def __init__(self, margin: int | None, chance: int | None = None) -> None:
        self.is_proven = margin is not None
        self.margin = margin or 0
        self.chance = chance

    def leader(self) -> int:
        """The player who is proven to win, where one is."""
        return 0 if self.margin > 0 else 1


def standing_for(player: int, bounds: Bounds | Value, chance: int | None) -> Standing:
    """The standing, from that player's final margin and chance of winning."""
    if outcome(bounds.low) == outcome(bounds.high):
        margin = bounds.low if bounds.low > 0 else bounds.high
        return Standing(margin if player == 0 else -margin)
    if chance is None:
        return Standing(None)
    return Standing(None, chance if player == 0 else 100 - chance)


class Review:
    """Lines are counted from 1, so that line n leads to the position after n lines.

    It is for a player who has `beaten` those levels.
    """

    def __init__(self, record: Position, beaten: set[str]) -> None:
        self.record = record
        self.beaten = beaten
        self.is_for_beginner = not beaten & set(_PAST_THE_ENDGAME)
        self.length = len(record.moves)
        self.verdicts: dict[int, Verdict] = {}
        self.version = 0  # It grows with each thing that is learned.
        self._sketches: dict[int, Value] = {}
        # The values that the analysis board has found, by the number of the line that comes next.
        self._evaluations: dict[int, PositionValues] = {}

    def add(self, verdict: Verdict) -> None:
        """A beginner is shown a safe line that was better, even if a sacrifice was better still."""
        if self.is_for_beginner and verdict.safe_line is not None:
            verdict.better = verdict.safe_line
        self.verdicts[verdict.at + 1] = verdict
        self._firm_up(verdict.at + 1)

    def learn(self, count: int, found: PositionValues) -> None:
        """Takes in what the analysis board has proven of the position after so many lines."""
        self._evaluations[count + 1] = found
        self._firm_up(count + 1)
        self._firm_up(count)

    def inherit(self, other: "Review") -> None:
        """Takes what another review knows of the lines that both games begin with."""
        for number in range(1, lines_in_common(self.record.moves, other.record.moves) + 1):
            if number in other.verdicts:
                self.verdicts[number] = other.verdicts[number]
            if number in other._sketches:
                self._sketches[number] = other._sketches[number]
            if number in other._evaluations:
                self._evaluations[number] = other._evaluations[number]

    def sketch_the_rest(self, jobs: Jobs, failed: "Callable[[], None]") -> None:
        """Has the worker give each line a first value."""

        def hear(reply: Reply) -> None:
            self._sketches.update(reply.sketches())
            self.version += 1

        jobs.think(SKETCH, self.record.after(self.unsketched()), REVIEW_MS, hear, failed)

    def judge_the_rest(
        self, jobs: Jobs, heard: "Callable[[], None]", failed: "Callable[[], None]"
    ) -> None:
        """Has the worker go on with it. `heard` is called after each verdict."""

        def hear(reply: Reply) -> None:
            if not reply.is_last:
                self.add(reply.verdict())
                heard()

        if self.unjudged():
            jobs.think(REVIEW, self.record.after(self.unjudged()), REVIEW_MS, hear, failed)

    def unjudged(self) -> int:
        """The number of the last line that is still to be judged, or 0."""
        number = self.length
        while number in self.verdicts:
            number -= 1
        return number

    def unsketched(self) -> int:
        """The number of the last line of which nothing at all is known, or 0."""
        number = self.length
        while number in self._sketches or number in self.verdicts:
            number -= 1
        return number

    def has_all_proofs(self) -> bool:
        """Whether it has come back as far as lines that cannot be proven, or to the start."""
        judged = range(self.unjudged() + 1, self.length + 1)
        return not self.unjudged() or any(self.is_unproven(number) for number in judged)

    def mover(self, number: int) -> int:
        return self.record.line_owners[self.record.moves[number - 1]] or 0

    def cost(self, number: int) -> int:
        """How many boxes a line is proven to have lost."""
        return self.verdicts[number].cost() if number in self.verdicts else 0

    def is_unproven(self, number: int) -> bool:
        """Whether a judged line is proven neither good nor bad."""
        verdict = self.verdicts[number]
        return not verdict.cost() and verdict.played.low < verdict.best.high

    def keeps_result(self, number: int) -> bool:
        """Whether a judged line is proven to give as good a result as any, by some margin."""
        verdict = self.verdicts[number]
        return outcome(verdict.played.low) == outcome(verdict.best.high)

    def fall(self, number: int) -> int:
        """How far the mover's chance fell, if the line is unproven and seems a mistake."""
        verdict = self.verdicts.get(number)
        if not verdict:
            return self._fall_in_sketch(number)
        if not (verdict.chances and self.is_unproven(number)) or self.keeps_result(number):
            return 0
        played, best = verdict.chances
        return best - played if best - played >= DOUBTFUL_FALL else 0

    def mistakes(self) -> list[int]:
        """The lines that are proven to have lost boxes."""
        return [number for number in sorted(self.verdicts) if self.cost(number)]

    def slips(self) -> list[int]:
        """The mistakes, and the lines that only seem to be."""
        numbers = range(1, self.length + 1)
        return [number for number in numbers if self.cost(number) or self.fall(number)]

    def better(self, number: int) -> int:
        """The line that was, or seems, better than a slip."""
        verdict = self.verdicts[number]
        return verdict.better if verdict.cost() else verdict.favourite

    def fault(self, number: int, names: list[Message]) -> Message:
        """What was wrong with a mistake."""
        line = self.record.moves[number - 1]
        return fault(self.record.after(number - 1), line, self.verdicts[number], names)

    def answer(self, number: int) -> list[int]:
        """The opponent's best turn after a mistake."""
        line = self.record.moves[number - 1]
        return answer_to(self.record.after(number - 1), line, self.verdicts[number])

    def result_change(self, number: int) -> Phrase | None:
        """What a line is proven to have done to the result, if anything."""
        played = self.verdicts[number].played
        best = self.verdicts[number].best
        could = outcome(best.low)
        did = outcome(played.high)
        if could <= did:
            return None
        if could == outcome(best.high) and did == outcome(played.low):
            return _RESULT_CHANGES[could, did]
        return say.LOST_WIN if could > 0 else say.LOST_DRAW

    def turning_point(self) -> int | None:
        """The last line that changed the result."""
        turns = [number for number in self.mistakes() if self.result_change(number)]
        return turns[-1] if turns else None

    def key_mistake(self, player: int | None) -> int | None:
        """That player's last mistake to change the result or, if none did, their costliest.

        With no player, it is anyone's.
        """
        mistakes = [number for number in self.mistakes() if player in (None, self.mover(number))]
        turns = [number for number in mistakes if self.result_change(number)]
        if turns:
            return turns[-1]
        return self.costliest(mistakes) if mistakes else None

    def costliest(self, numbers: list[int]) -> int:
        """The one of these lines that lost most, or the latest of several."""
        return max(numbers, key=lambda number: (self.cost(number), number))

    def controller(self, number: int) -> int | None:
        """Who wins nimstring after a line, if that is known."""
        verdict = self.verdicts.get(number)
        if not verdict or verdict.has_control is None:
            return None
        return self.mover(number) if verdict.has_control else 1 - self.mover(number)

    def standing(self, count: int) -> Standing | None:
        """How the game stands after so many lines, once anything is known of that."""
        verdict = self.verdicts.get(count)
        sketch = self._sketches.get(count)
        if not (verdict or sketch):
            return None
        chance = sketch.chance if sketch else None
        if verdict and verdict.chances:
            chance = verdict.chances[0]
        return standing_for(self.mover(count), self._margin_after(count), chance)

    def _margin_after(self, number: int) -> Bounds:
        """All that is proven of a line's final margin, from whichever source."""
        known: list[Bounds | Value] = []
        if number in self.verdicts:
            known.append(self.verdicts[number].played)
        if number in self._sketches:
            known.append(self._sketches[number])
        if number in self._evaluations:
            known.append(self._evaluations[number].values[self.record.moves[number - 1]])
        # The best next line is worth the same, to whoever has it, and may be known better.
        best: list[Bounds | Value] = []
        if number + 1 in self.verdicts:
            best.append(self.verdicts[number + 1].best)
        if number + 1 in self._evaluations:
            best.append(self._evaluations[number + 1].best_value())
        if best and self.record.after(number).turn != self.mover(number):
            best = [Bounds(-each.high, -each.low) for each in best]
        known += best
        return Bounds(max([each.low for each in known]), min([each.high for each in known]))

    def _firm_up(self, number: int) -> None:
        """Gives a verdict whatever the analysis board has proven beyond it."""
        self.version += 1
        verdict = self.verdicts.get(number)
        found = self._evaluations.get(number)
        if not (verdict and (found or number + 1 in self._evaluations)):
            return
        verdict.played = self._margin_after(number)
        lows = [(verdict.played.low, self.record.moves[number - 1])]
        if found:
            lows += [(value.low, line) for line, value in found.values.items()]
            verdict.best.high = min(verdict.best.high, found.best_value().high)
        if max(lows)[0] > verdict.best.low:
            verdict.best.low, verdict.better = max(lows)

    def _fall_in_sketch(self, number: int) -> int:
        before = _chance_in(self.standing(number - 1))
        after = _chance_in(self.standing(number))
        if before is None or after is None:
            return 0
        fall = before - after if self.mover(number) == 0 else after - before
        return fall if fall >= SKETCHY_FALL else 0


def _chance_in(standing: Standing | None) -> int | None:
    """The first player's chance of winning, in percent, which a proof makes 0, 50 or 100."""
    if standing and standing.is_proven:
        return 50 + 50 * outcome(standing.margin)
    return standing.chance if standing else None


class Reviews:
    """The latest few reviews, so that one whose screen is built again keeps its verdicts."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._latest: list[Review] = []

    def of(self, record: Position) -> Review:
        alike = [each for each in self._latest if each.record.setup.key() == record.setup.key()]
        for known in alike:
            if known.record.moves == record.moves:
                return known
        review = Review(record, self._progress.beaten())
        for known in reversed(alike):
            review.inherit(known)
        self._latest = [review] + self._latest[: _MOST_REMEMBERED - 1]
        return review
