"""The exact search: can the player to move gain at least so many boxes, net, from a graph?

Values never depend on the score so far, or on the board that a graph came from, so the table
serves every later move and game.

Each box counts for one side, so a value has the parity of the boxes left, and values step by 2.
Giving `gift` boxes is worth -gift - v, where v is the opponent's value afterwards. That reaches
`need` unless v is at least 2 - gift - need, which is therefore the question that is passed down.
"""

from game.ai.budget import Budget
from game.ai.solver.chains import CHAIN_PRICE, LONG
from game.ai.solver.endings import Ending, ending_of, forget_endings
from game.ai.solver.graph import Graph
from game.ai.solver.joints import Joints

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ai.solver.joints import Cut

SLOTS = 1 << 17
MAX_CUTS = 20_000  # about 10 MB with their joints
UNKNOWN = 999  # beyond any value
CHARGE_EVERY = 16


class Solver:
    def __init__(self) -> None:
        self.joints = Joints()
        self.budget = Budget(0)
        self._uncharged = CHARGE_EVERY
        # Keys, checks, lower bounds and upper bounds. A new entry replaces the old in its slot.
        self._table = [0] * SLOTS, [0] * SLOTS, [0] * SLOTS, [0] * SLOTS

    def keep_at_most(self, cuts: int) -> None:
        if self.joints.cut_count > cuts:
            self.joints = Joints()
            forget_endings()

    def bound(self, graph: Graph, need: int, budget: Budget) -> int:
        """A lower bound on the value if that is at least `need`, else an upper bound below it.

        `need` must have the parity of the boxes left, as every value does.
        """
        self.keep_at_most(MAX_CUTS)
        self.budget = budget
        ending = ending_of(tuple(graph.pieces))
        return self._search(self.joints.of(graph), graph.key, graph.check, ending, need)

    def _search(self, graph: list[int], key: int, check: int, ending: Ending, need: int) -> int:
        if not (key or check):
            return ending.value
        keys, checks, lows, highs = self._table
        whole_key, whole_check = key + ending.key, check + ending.check
        slot = whole_key % SLOTS
        low, high = -UNKNOWN, UNKNOWN
        if keys[slot] == whole_key and checks[slot] == whole_check:
            low, high = lows[slot], highs[slot]
            if low >= need:
                return low
            if high < need:
                return high
        self._uncharged -= 1
        if not self._uncharged:
            self._uncharged = CHARGE_EVERY
            self.budget.charge(CHARGE_EVERY)

        best, cuts = self._look_ahead(graph, whole_key, whole_check, ending, need)
        cuts.sort()
        for cut in cuts:
            _, gift, key_change, check_change, freed, change = cut
            value = -gift - self._search(
                self.joints.after(graph, change),
                key + key_change,
                check + check_change,
                ending.grown[freed] if freed else ending,
                2 - gift - need,
            )
            if value >= need:
                best = value
                cut[0][0] -= 1  # it worked here, so it is tried sooner elsewhere
                break
            cut[0][0] += 1
            if value > best:
                best = value
        if best < need:
            best = self._open_chains(graph, key, check, ending, need, best)

        keys[slot], checks[slot] = whole_key, whole_check
        lows[slot], highs[slot] = (best, high) if best >= need else (low, best)
        return best

    def _look_ahead(
        self, graph: list[int], key: int, check: int, ending: Ending, need: int
    ) -> "tuple[int, list[Cut]]":
        """Ask the table about each cut of at most two boxes, before making any.

        Returns the best value that it knows, and the cuts still to search.
        """
        keys, checks, lows, highs = self._table
        short_moves, slots = self.joints.short_moves, SLOTS
        best, unknown = -UNKNOWN, []
        for joint in filter(None, graph):
            for far, known, code in short_moves[joint]:
                cut = known.get(graph[far])
                if not cut:
                    cut = known[graph[far]] = self.joints.work_out(graph, code)
                _, gift, key_change, check_change, freed, _ = cut
                if freed:
                    grown = ending.grown.get(freed) or ending.plus(freed)
                    key_change += grown.key - ending.key
                    check_change += grown.check - ending.check
                next_key = key + key_change
                slot = next_key % slots
                if keys[slot] == next_key and checks[slot] == check + check_change:
                    value = -gift - lows[slot]
                    if value < need:
                        if value > best:
                            best = value
                        continue
                    value = -gift - highs[slot]
                    if value >= need:
                        return value, []
                unknown.append(cut)
        return best, unknown

    def _open_chains(
        self, graph: list[int], key: int, check: int, ending: Ending, need: int, best: int
    ) -> int:
        """Try the remaining moves: the pieces, and the long chains at joints.

        Whoever is offered a chain chooses who moves next, so opening it is worth at most its
        price minus its boxes. Unless the opener is well ahead, that rules it out unsearched.
        """
        openings = []
        for gift, price, rest in ending.openings():
            openings.append((gift, price, graph, key, check, rest))
        ceiling = CHAIN_PRICE - LONG  # the most that opening a long chain can be worth
        if need <= ceiling:
            ceiling = need - 2  # only chains that fall short of the need stay unsearched
            for joint in filter(None, graph):
                for gift, (far, known, code) in self.joints.long_moves[joint]:
                    if CHAIN_PRICE - gift >= need:
                        cut = known.get(graph[far])
                        if not cut:
                            cut = known[graph[far]] = self.joints.work_out(graph, code)
                        _, _, key_change, check_change, freed, change = cut
                        rest = (ending.grown.get(freed) or ending.plus(freed)) if freed else ending
                        after = self.joints.after(graph, change)
                        openings.append(
                            (gift, CHAIN_PRICE, after, key + key_change, check + check_change, rest)
                        )
        # Unsearched chains still bound the value from above, rounded down to its parity.
        best = max(best, ceiling - (ceiling - need) % 2)
        for gift, price, graph, key, check, rest in openings:
            value = price - gift
            if price and value < need:
                value -= (value - need) % 2  # likewise
            else:
                value = -gift - self._search(graph, key, check, rest, 2 - gift - need)
                if price and value >= need:
                    # The taker may hand back `price` boxes, and then the opener moves again.
                    kept = 2 * price - gift
                    value = min(value, kept + self._search(graph, key, check, rest, need - kept))
            if value >= need:
                return value
            if value > best:
                best = value
        return best
