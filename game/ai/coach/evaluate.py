"""The value of every open line, and the position's nim values, told as they are proven."""

from game.ai.analysis import NODES_PER_OPTION, Analysis, Option
from game.ai.coach.opinion import favourite, percent, undecided, worth
from game.ai.dice import Dice
from game.ai.network.model import clear_message_cache
from game.ai.protocol import PositionValues, Value
from game.ai.solver.chains import LONG, chains_of, stands_alone, take_offered
from game.ai.solver.graph import graph_of
from game.ai.solver.symmetry import symmetries
from game.ai.strategy.book import book_lines
from game.ai.strategy.horizons import (
    TRIVIAL,
    easiest_first,
    nimstring_horizon,
    nimstring_may_finish,
    search_horizon,
    short_move_count,
)
from game.ai.strategy.tree_search import (
    evaluate_all,
    is_network_useful,
    rank_by_network,
    search_tree,
)
from game.rules.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from game.ai.budget import Sliced

FIRST_MS = 1200  # for each of the steps that Master would take
TREE_SHARE = 5  # One part in this of the time may go on the tree, and one on variations.
VARIATION_LENGTHS = (6, 4, 4)  # So many lines are shown of the best variation, and of the next two.
NIM_SHARE = 8  # one part in this of the time may go on nimstring, before the exact search


def evaluate(
    analysis: Analysis, _: Dice
) -> "Generator[PositionValues | None, None, PositionValues]":
    """First an opinion, then Master's way to a win, and then the proof of every line."""
    work, budget = _Work(analysis), analysis.budget
    yield from budget.attempt(work.list_options)
    for thought in (work.form_opinion(), work.prove()):
        yield work.so_far()
        for _pause in thought:
            yield work.so_far()
    return work.so_far()


class _Work:
    """Each stage may be cut short, and goes on when it is called again."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._representatives = _representatives(analysis.position)
        self._options: dict[int, Option] = {}
        self._variations: dict[int, _Variation] = {}  # They go by their first lines.
        self._regions: list[tuple[int, int]] = []
        self._has_control: bool | None = None

    def list_options(self) -> None:
        for line in sorted(set(self._representatives.values())):
            if line not in self._options:
                self._options[line] = self._analysis.option(line)
                self._analysis.budget.charge(NODES_PER_OPTION)

    def form_opinion(self) -> "Sliced[None]":
        analysis = self._analysis
        options = self._by_gift()[::-1]
        candidate_lines = {self._representatives[line] for line in analysis.lines}
        candidates = [each for each in options if each.line in candidate_lines] or options
        if not options:
            return
        moves = short_move_count(candidates[0])
        to_spare = search_horizon(analysis, FIRST_MS) - moves
        if to_spare >= TRIVIAL:
            return
        if is_network_useful(candidates[0]):
            yield from self._ask_network(options, candidates, is_solvable=to_spare >= 0)
        else:
            yield from self._ask_nimstring(options, is_solvable=to_spare >= 0)

    def _ask_network(
        self, options: list[Option], candidates: list[Option], is_solvable: bool
    ) -> "Sliced[None]":
        analysis = self._analysis
        budget = analysis.budget
        safe = [option for option in options if not option.gift]
        yield from budget.attempt(lambda: evaluate_all(analysis, undecided(safe)))
        yield
        ms = FIRST_MS // 3 if is_solvable else FIRST_MS // 2
        candidates = yield from rank_by_network(analysis, candidates, ms)
        yield from budget.attempt(lambda: evaluate_all(analysis, undecided(options)))
        yield
        if is_solvable:
            yield from budget.attempt(lambda: analysis.find(1, candidates), FIRST_MS)
        if any(option.low > 0 for option in options):
            return
        yield from search_tree(analysis, undecided(candidates), budget.ms // TREE_SHARE)
        yield from budget.attempt(self.expect, budget.ms // TREE_SHARE)
        clear_message_cache()

    def _ask_nimstring(self, options: list[Option], is_solvable: bool) -> "Sliced[None]":
        """The network may still be useful for the few lines that leave the fewest moves."""
        analysis = self._analysis
        budget = analysis.budget
        ms = budget.ms // TREE_SHARE
        yield from budget.attempt(lambda: evaluate_all(analysis, undecided(options)))
        clear_message_cache()
        easiest = yield from budget.attempt(lambda: easiest_first(analysis, Dice(), options))
        testable = [each for each in easiest or [] if nimstring_may_finish(analysis, each, ms)]
        yield from budget.attempt(lambda: list(map(analysis.wins_control, testable)), ms)
        if is_solvable:
            yield
            ranked = sorted(options, key=lambda option: (-worth(analysis, option), option.line))
            yield from budget.attempt(lambda: analysis.find(1, ranked), FIRST_MS)

    def prove(self) -> "Sliced[None]":
        budget = self._analysis.budget
        yield from budget.attempt(self.find_heaps, max(1, budget.ms // NIM_SHARE))
        for stage in (self.follow_book, self.find_results, self.find_margins):
            yield
            yield from budget.attempt(stage)
        if self._options and self._is_exact():
            self._variations = {}
            yield
            yield from budget.attempt(self.expect, FIRST_MS)

    def expect(self) -> None:
        """Lengthens the best few variations, each in turn."""
        best = self._best_few()
        for length in range(2, max(VARIATION_LENGTHS) + 1):
            for line, most in zip(best, VARIATION_LENGTHS):
                if line not in self._variations:
                    self._variations[line] = _Variation(self._analysis, line)
                self._variations[line].extend_to(min(length, most), self._is_exact())

    def find_heaps(self) -> None:
        analysis, scratch = self._analysis, self._analysis.scratch.copy()
        nimstring, price = analysis.brain.nimstring, take_offered(scratch)[1]
        graph = graph_of(scratch)
        if price:  # whoever may double-cross chooses who moves in the rest
            self._has_control = True
        horizon = nimstring_horizon(analysis, analysis.budget.ms // NIM_SHARE)
        if max([0] + nimstring.region_moves(graph)) <= horizon and any(scratch.gaps):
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

    def so_far(self) -> PositionValues:
        values = {}
        for line, representative in self._representatives.items():
            if option := self._options.get(representative):
                is_loony = bool(option.price) and not option.keeps_turn
                values[line] = Value(
                    option.low, option.high, percent(self._analysis, option), is_loony
                )
        found = PositionValues(values, self._regions, self._has_control)
        for line in self._best_few():
            if values[line].is_known():
                variation = self._variations.get(line)
                found.variations.append(list(variation.lines) if variation else [line])
        return found

    def _best_few(self) -> list[int]:
        """Of two that are worth the same, the smaller gift comes first."""
        options = self._options.values()
        ranked = sorted([(-worth(self._analysis, each), each.gift, each.line) for each in options])
        return [line for _, _, line in ranked[: len(VARIATION_LENGTHS)]]

    def _is_exact(self) -> bool:
        return all(option.low == option.high for option in self._options.values())

    def _by_gift(self) -> list[Option]:
        """The largest gift first: it leaves least to search, and fills the table for the rest."""
        ranked = sorted([(-option.gift, line) for line, option in self._options.items()])
        return [self._options[line] for _, line in ranked]


class _Variation:
    """A line, and those that would follow it if each side drew its favourite."""

    def __init__(self, analysis: Analysis, line: int) -> None:
        self.lines = [line]
        self._before_last = analysis
        self._ahead: Analysis | None = None  # It keeps its work, if the next line is cut short.

    def extend_to(self, length: int, is_exact: bool) -> None:
        before = self._before_last
        position = before.position.play(self.lines[-1])
        if len(self.lines) >= length or position.is_over():
            return
        ahead = self._ahead = self._ahead or Analysis(position, before.brain, before.budget)
        if is_exact:
            line = ahead.best(ahead.options()).line
        else:
            options = [each for each in ahead.options() if not each.gift] or ahead.options()
            evaluate_all(ahead, undecided(options))
            line = favourite(ahead, options).line
        self.lines.append(line)
        self._before_last = ahead
        self._ahead = None


def _representatives(position: Position) -> dict[int, int]:
    """For each open line, the first that a symmetry of the position makes it equal to.

    A line is known by the boxes beside it, since the two outer sides of a corner box are alike.
    """
    lines = position.open_lines()
    boxes_of = position.board.boxes_of
    first = {boxes_of[line]: line for line in reversed(lines)}
    shape = sorted([boxes_of[line] for line in lines])
    images = [
        image
        for image in symmetries(position.board)
        if sorted([boxes_of[image[line]] for line in lines]) == shape
    ]
    return {line: min([first[boxes_of[image[line]]] for image in images]) for line in lines}
