"""The value of every open line, and the position's nim values, told as they are proven."""

from game.ai.analysis import NODES_PER_OPTION, Analysis, Option
from game.ai.dice import Dice
from game.ai.protocol import Evaluation, Value
from game.ai.solver.chains import LONG, chains_of, harvest, stands_alone
from game.ai.solver.graph import graph_of
from game.ai.solver.symmetry import symmetries
from game.ai.strategy.appraisal import BOX
from game.ai.strategy.book import book_lines
from game.ai.strategy.difficulty import nimstring_reach
from game.ai.strategy.forecast import forecast
from game.rules.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

NIM_SHARE = 8  # one part in this of the time may go on nimstring, before the exact search


def evaluate(analysis: Analysis, _: Dice) -> "Generator[Evaluation | None, None, Evaluation]":
    work, budget = _Work(analysis), analysis.budget
    yield from budget.attempt(work.list_options)
    stages: list[tuple[Callable[[], None], int | None]] = [
        (work.find_heaps, max(1, budget.ms // NIM_SHARE)),
        (work.follow_book, None),
        (work.find_results, None),
        (work.find_margins, None),
    ]
    for stage, ms in stages:
        yield work.so_far()
        for _pause in budget.attempt(stage, ms):
            yield work.so_far()
    return work.so_far()


class _Work:
    """Each stage may be cut short, and goes on when it is called again."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._twins = _twins(analysis.position)
        self._options: dict[int, Option] = {}
        self._guesses: dict[int, int] = {}
        self._regions: list[tuple[int, int]] = []
        self._has_control: bool | None = None

    def list_options(self) -> None:
        for line in sorted(set(self._twins.values())):
            if line not in self._options:
                self._options[line] = self._analysis.option(line)
                self._analysis.budget.charge(NODES_PER_OPTION)

    def find_heaps(self) -> None:
        analysis, scratch = self._analysis, self._analysis.sketch.copy()
        nimstring, price = analysis.brain.nimstring, harvest(scratch)[1]
        graph = graph_of(scratch)
        if price:  # whoever may double-cross chooses who moves in the rest
            self._has_control = True
        reach = nimstring_reach(analysis, analysis.budget.ms // NIM_SHARE)
        if max([0] + nimstring.region_moves(graph)) <= reach and any(scratch.gaps):
            self._has_control = bool(price) or nimstring.mover_wins(graph, analysis.budget)
            short = [c for c in chains_of(scratch) if stands_alone(c) and len(c.boxes) < LONG]
            spare = [(min(chain.boxes), 1) for chain in short]
            self._regions = sorted(nimstring.heaps(graph, analysis.budget) + spare)

    def follow_book(self) -> None:
        """The book's lines are best, so a line is worth what the position at their end is."""
        analysis, mover = self._analysis, self._analysis.position.turn
        for line, option in sorted(self._options.items()):
            position = analysis.position.play(line)
            if option.low == option.high or not book_lines(position):
                continue
            while best := book_lines(position):
                # The most crowded line leaves least to search.
                position = position.play(max([(position.most_sides(n), n) for n in best])[1])
            end = Analysis(position, analysis.brain, analysis.budget)
            margin = end.best(end.options()).low
            option.settle(margin if position.turn == mover else -margin)

    def find_results(self) -> None:
        for option in self._by_gift():
            if not self._analysis.reaches(option, 1):
                self._analysis.reaches(option, 0)

    def find_margins(self) -> None:
        for option in self._by_gift():
            self._analysis.margin(option)

    def so_far(self) -> Evaluation:
        values = {}
        for line, twin in self._twins.items():
            if option := self._options.get(twin):
                is_loony = bool(option.price) and not option.keeps_turn
                values[line] = Value(option.low, option.high, self._guess(option), is_loony)
        return Evaluation(values, self._regions, self._has_control)

    def _guess(self, option: Option) -> int | None:
        if option.low == option.high:
            return None
        if option.line not in self._guesses:
            self._guesses[option.line] = round(forecast(option) / BOX)
        return max(option.low, min(option.high, self._guesses[option.line]))

    def _by_gift(self) -> list[Option]:
        """The largest gift first: it leaves least to search, and fills the table for the rest."""
        ranked = sorted([(-option.gift, line) for line, option in self._options.items()])
        return [self._options[line] for _, line in ranked]


def _twins(position: Position) -> dict[int, int]:
    """For each open line, the first that a symmetry of the position makes it equal to."""
    lines = position.open_lines()
    images = symmetries(position.board)
    images = [image for image in images if all(position.is_open(image[line]) for line in lines)]
    return {line: min([image[line] for image in images]) for line in lines}
