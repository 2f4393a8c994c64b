"""What crosses between the page and the computer's service, which may be in a worker."""

import json

from game.rules.board import Board
from game.rules.position import Position, play_from
from game.rules.setup import Setup

# A job is one of these, or a name from game.ai.levels.
HINT, JUDGE, REVIEW, DEFENCE, EVALUATE = "hint", "judge", "review", "defence", "evaluate"
SKETCH, TO_THE_END, TO_A_DECISION = "sketch", "to-the-end", "to-a-decision"


class Request:
    """With `repeatable`, nodes are counted in place of the clock."""

    def __init__(
        self, job: str, position: Position, ms: int, seed: int, repeatable: bool = False
    ) -> None:
        self.job = job
        self.position = position
        self.ms = ms
        self.seed = seed
        self.repeatable = repeatable

    def fields(self) -> dict[str, object]:
        board, setup = self.position.board, self.position.setup
        return {
            "job": self.job,
            "rows": board.rows,
            "cols": board.cols,
            "drawn": setup.drawn,
            "score": setup.score,
            "turn": setup.turn,
            "moves": self.position.moves,
            "ms": self.ms,
            "seed": self.seed,
            "repeatable": self.repeatable,
        }


def read_request(text: str) -> Request:
    fields = json.loads(text)
    board, drawn = Board(fields["rows"], fields["cols"]), tuple(fields.get("drawn", ()))
    setup = Setup(board, drawn, tuple(fields.get("score", (0, 0))), fields.get("turn", 0))
    position = play_from(setup, fields["moves"])
    repeatable = bool(fields.get("repeatable"))
    return Request(fields["job"], position, fields["ms"], int(fields["seed"]), repeatable)


class Bounds:
    """What is proven about the mover's final margin: it is from `low` to `high`."""

    def __init__(self, low: int, high: int) -> None:
        self.low = low
        self.high = high

    def is_exact(self) -> bool:
        return self.low == self.high


class Hint:
    """`is_best` says that no line is better."""

    def __init__(self, line: int, margin: Bounds, is_best: bool) -> None:
        self.line = line
        self.margin = margin
        self.is_best = is_best

    def is_certain(self) -> bool:
        return self.is_best or self.margin.low > 0

    def fields(self) -> dict[str, object]:
        low, high = self.margin.low, self.margin.high
        return {"line": self.line, "low": low, "high": high, "is_best": self.is_best}


class Verdict:
    """How the line `played` after `at` others compares with the `best`.

    `better` is the line that proves the best's lower bound. `lost_control` says that it wins
    nimstring where the played line does not.
    """

    def __init__(
        self, at: int, played: Bounds, best: Bounds, better: int, lost_control: bool
    ) -> None:
        self.at = at
        self.played = played
        self.best = best
        self.better = better
        self.lost_control = lost_control
        self.is_misplaced = False  # the same chain, opened elsewhere, has the best result
        self.safe_line: int | None = None  # one that beats a gift, where the best is a gift too
        self.refutation: list[int] = []  # best play after a mistake, as far as it was found
        # Where the result is unproven: the mover's chances in percent, after the played line and
        # after the `favourite`.
        self.chances: list[int] = []
        self.favourite = better
        self.has_control: bool | None = None  # whether the played line wins nimstring, if known

    def cost(self) -> int:
        """The boxes that the line is proven to have lost. A box lost swings the margin by two."""
        return max(0, self.best.low - self.played.high) // 2

    def fields(self) -> dict[str, object]:
        return {
            "at": self.at,
            "played": [self.played.low, self.played.high],
            "best": [self.best.low, self.best.high],
            "better": self.better,
            "lost_control": self.lost_control,
            "is_misplaced": self.is_misplaced,
            "safe_line": self.safe_line,
            "refutation": self.refutation,
            "chances": self.chances,
            "favourite": self.favourite,
            "has_control": self.has_control,
        }


class Value:
    """Of an open line. It is loony if it lets the opponent choose who keeps control."""

    def __init__(self, low: int, high: int, chance: int | None, is_loony: bool) -> None:
        self.low = low
        self.high = high
        self.chance = chance  # of winning, in percent, if the result is unproven
        self.is_loony = is_loony

    def is_known(self) -> bool:
        return self.chance is not None or self.low >= 0 or self.high < 0

    def worth(self) -> int:
        """For ranking: in percent, with proven wins above and proven losses below."""
        if self.chance is not None:
            return self.chance
        return 100 + self.low if self.low > 0 else 50 if self.low == 0 else min(0, self.high)


class PositionValues:
    """What is known of a position so far.

    `regions` has a box of each region, with its nim value, once whatever is on offer is taken.
    `has_control` says whether the mover wins nimstring.
    """

    def __init__(
        self, values: dict[int, Value], regions: list[tuple[int, int]], has_control: bool | None
    ) -> None:
        self.values = values
        self.regions = regions
        self.has_control = has_control
        # The best few lines, the best first, each with the lines that are likely to follow it.
        self.variations: list[list[int]] = []

    def best_value(self) -> Value:
        """What the position is worth to the mover."""
        values = self.values.values()
        low = max([value.low for value in values])
        high = max([value.high for value in values])
        chance = max([value.chance or 0 for value in values])
        return Value(low, high, chance or None, False)

    def is_exact(self) -> bool:
        return all(value.low == value.high for value in self.values.values())

    def best_lines(self) -> list[int]:
        """Those that no other can beat."""
        most = max([value.high for value in self.values.values()] or [0])
        return sorted([line for line, value in self.values.items() if value.low == most])

    def fields(self) -> dict[str, object]:
        values = [[n, v.low, v.high, v.chance, v.is_loony] for n, v in self.values.items()]
        return {
            "values": values,
            "regions": self.regions,
            "has_control": self.has_control,
            "variations": self.variations,
        }


class Reply:
    """What one slice of thinking brought: the job's result, some news, or nothing yet."""

    def __init__(self, text: str) -> None:
        fields = json.loads(text)
        self.is_last = "result" in fields
        self.nodes: int = fields.get("nodes", 0)
        self._content = fields["result" if self.is_last else "news"]
        self.is_empty = self._content is None

    def line(self) -> int:
        return int(self._content)

    def lines(self) -> list[int]:
        return [int(line) for line in self._content]

    def sketches(self) -> dict[int, Value]:
        """The values of some of a game's lines, by their numbers from 1."""
        return {row[0]: Value(row[1], row[2], row[3], False) for row in self._content}

    def hint(self) -> Hint:
        hint = self._content
        return Hint(hint["line"], Bounds(hint["low"], hint["high"]), hint["is_best"])

    def verdict(self) -> Verdict:
        fields = self._content
        played, best = Bounds(*fields["played"]), Bounds(*fields["best"])
        verdict = Verdict(fields["at"], played, best, fields["better"], fields["lost_control"])
        verdict.is_misplaced, verdict.refutation = fields["is_misplaced"], fields["refutation"]
        verdict.chances, verdict.favourite = fields["chances"], fields["favourite"]
        verdict.safe_line = fields["safe_line"]
        verdict.has_control = fields["has_control"]
        return verdict

    def evaluation(self) -> PositionValues:
        fields = self._content
        values = {row[0]: Value(*row[1:]) for row in fields["values"]}
        regions = [(box, heap) for box, heap in fields["regions"]]
        found = PositionValues(values, regions, fields["has_control"])
        found.variations = fields["variations"]
        return found
