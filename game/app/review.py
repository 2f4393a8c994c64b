"""A finished game, and the verdicts on its lines as they come in from the end."""

from game.app.reasons import fault
from game.rules.notation import line_name
from game.rules.position import Position
from game.words import boxes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

REVIEW_MS = 120_000
_TURNS = {(1, 0): "a win into a draw", (1, -1): "a win into a loss", (0, -1): "a draw into a loss"}


def _sign(margin: int) -> int:
    return (margin > 0) - (margin < 0)


class Review:
    """Lines are counted from 1, so that line n leads to the position after n lines."""

    def __init__(self, record: Position) -> None:
        self.record = record
        self.length = len(record.moves)
        self._verdicts: dict[int, dict[str, Any]] = {}

    def add(self, verdict: "dict[str, Any]") -> None:
        self._verdicts[verdict["at"] + 1] = verdict

    def unjudged(self) -> int:
        """How many lines, from the first on, are still to be looked at."""
        return self.length - len(self._verdicts)

    def mover(self, number: int) -> int:
        return self.record.line_owners[self.record.moves[number - 1]] or 0

    def cost(self, number: int) -> int:
        """The boxes that the line is proven to have lost. A box lost swings the margin by two."""
        verdict = self._verdicts.get(number)
        return max(0, verdict["best"][0] - verdict["played"][1]) // 2 if verdict else 0

    def better(self, number: int) -> int:
        line: int = self._verdicts[number]["better"]
        return line

    def costly(self) -> list[int]:
        return [number for number in sorted(self._verdicts) if self.cost(number)]

    def _turn(self, number: int) -> str:
        """What the line is proven to have done to the result, if anything."""
        verdict = self._verdicts[number]
        could, did = _sign(verdict["best"][0]), _sign(verdict["played"][1])
        if could <= did:
            return ""
        if could == _sign(verdict["best"][1]) and did == _sign(verdict["played"][0]):
            return "turned " + _TURNS[could, did]
        return "threw away a win" if could > 0 else "threw away at least a draw"

    def turning_point(self) -> int | None:
        """The last line that changed the result."""
        turns = [number for number in self.costly() if self._turn(number)]
        return turns[-1] if turns else None

    def standing(self, count: int) -> tuple[float, bool] | None:
        """The first player's margin after so many lines, and whether the result is proven."""
        if count not in self._verdicts:
            return None
        verdict, sign = self._verdicts[count], 1 - 2 * self.mover(count)
        low, high = verdict["played"]
        if count + 1 in self._verdicts:
            same = self.mover(count + 1) == self.mover(count)
            least, most = self._verdicts[count + 1]["best"]
            low, high = max(low, least if same else -most), min(high, most if same else -least)
        return sign * max(low, min(high, verdict["guess"] / 100)), _sign(low) == _sign(high)

    def summary(self, names: list[str]) -> str:
        number = self.turning_point()
        if number:
            return f"The turning point was line {number}, by {names[self.mover(number)]}."
        if self.unjudged():
            return ""
        count = self.length
        while (earlier := self.standing(count - 1)) and earlier[1]:
            count -= 1
        winner = self.record.winner()
        state = (
            "The game was a draw with best play"
            if winner is None
            else names[winner] + " was winning"
        )
        return f"{state} from line {count} on. No turning point could be proven before that."

    def describe(self, number: int, names: list[str]) -> str:
        if not number:
            return "The start of the game."
        line, who = self.record.moves[number - 1], names[self.mover(number)]
        title = f"Line {number} ({line_name(self.record.board, line)})"
        if number not in self._verdicts:
            return f"{title}, by {who}, has not been checked yet."
        verdict, cost = self._verdicts[number], self.cost(number)
        (low, high), (best_low, best_high) = verdict["played"], verdict["best"]
        if cost:
            why = fault(self.record.after(number - 1), line, verdict)
            price = ("" if (low, best_low) == (high, best_high) else "at least ") + boxes(cost)
            turn = self._turn(number)
            return f"{title}: {who} {why}. It cost {price}" + (f", and {turn}." if turn else ".")
        quality = "as good as any" if low >= best_high else "not proven good or bad"
        return f"{title}, by {who}: {quality}. {self._outlook(number, names)}"

    def _outlook(self, count: int, names: list[str]) -> str:
        margin, proven = self.standing(count) or (0, False)
        leader = names[margin < 0]
        if count == self.length:
            return "The game is over."
        if proven:
            return f"{leader} wins with best play." if margin else "Best play is a draw."
        return (
            f"{leader} looks ahead, by an estimate." if abs(margin) >= 1 else "Too close to call."
        )
