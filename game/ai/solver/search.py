"""The exact, null-window search: can the mover gain at least so many boxes, net, from a graph?

Values never depend on the score so far, or on the board that a graph came from, so the table
serves every later move and game.

Each box counts for one side, so a value has the parity of the boxes left, and values step by 2.
Giving `gift` boxes is worth -gift - v, where v is the opponent's value afterwards. That reaches
`need` unless v is at least 2 - gift - need, which is therefore the question that is passed down.
"""

from game.ai.budget import Budget
from game.ai.solver.chains import CHAIN_PRICE, LONG
from game.ai.solver.endgames import Endgame, endgame_of, forget_endgames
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
        """The table is keyed by chains, not by the joints' numbers, so it outlasts them."""
        if self.joints.cut_count > cuts:
            self.joints = Joints()
            forget_endgames()

    def bound(self, graph: Graph, need: int, budget: Budget) -> int:
        """A lower bound on the value if that is at least `need`, else an upper bound below it.

        `need` must have the parity of the boxes left, as every value does.
        """
        self.keep_at_most(MAX_CUTS)
        self.budget = budget
        endgame = endgame_of(tuple(graph.components))
        return self._search(self.joints.of(graph), graph.key, graph.check, endgame, need)

    def _search(self, graph: list[int], key: int, check: int, endgame: Endgame, need: int) -> int:
        """As `bound`. `key` and `check` cover the chains at joints, and `endgame` the rest."""
        if not (key or check):  # no joint is left, so the closed form is exact
            return endgame.value
        keys, checks, lows, highs = self._table
        # Keys are sums over chains, so a position has one key by whatever route it is reached.
        whole_key, whole_check = key + endgame.key, check + endgame.check
        slot = whole_key % SLOTS
        low, high = -UNKNOWN, UNKNOWN
        if keys[slot] == whole_key and checks[slot] == whole_check:
            # Bounds are facts about the graph, so they serve whatever the need.
            low, high = lows[slot], highs[slot]
            if low >= need:
                return low
            if high < need:
                return high
        # The budget may unwind the search here. That is safe: only finished answers are stored.
        self._uncharged -= 1
        if not self._uncharged:
            self._uncharged = CHARGE_EVERY
            self.budget.charge(CHARGE_EVERY)

        best, cuts = self._probe_children(graph, whole_key, whole_check, endgame, need)
        cuts.sort()  # the order affects only the time taken
        for cut in cuts:
            # At most two boxes, opened in the middle, cannot be handed back. So the opponent takes
            # them and moves, and the value is -gift less theirs. Turning the sign over makes their
            # upper bound our lower one, and the other way round.
            _, gift, key_change, check_change, freed, change = cut
            value = -gift - self._search(
                self.joints.after(graph, change),
                key + key_change,
                check + check_change,
                endgame.grown[freed] if freed else endgame,
                2 - gift - need,
            )
            if value >= need:  # one line that is good enough answers the question
                best = value
                cut[0][0] -= 1  # it worked here, so it is tried sooner elsewhere
                break
            cut[0][0] += 1
            if value > best:  # if every line falls short, the highest of their bounds is ours
                best = value
        if best < need:  # long chains last, since they are seldom right and mostly need no search
            best = self._open_chains(graph, key, check, endgame, need, best)

        # The new bound is on one side of the need, and what was known of the other still holds.
        keys[slot], checks[slot] = whole_key, whole_check
        lows[slot], highs[slot] = (best, high) if best >= need else (low, best)
        return best

    def _probe_children(
        self, graph: list[int], key: int, check: int, endgame: Endgame, need: int
    ) -> "tuple[int, list[Cut]]":
        """Ask the table about each cut of at most two boxes, before making any.

        Returns the best value that it knows, and the cuts still to search.
        """
        keys, checks, lows, highs = self._table
        short_moves, slots = self.joints.short_moves, SLOTS
        best, unknown = -UNKNOWN, []
        for joint in filter(None, graph):
            for far, known, code in short_moves[joint]:
                # A cut changes only the joints at its two ends, so they are all that names it.
                cut = known.get(graph[far])
                if not cut:
                    cut = known[graph[far]] = self.joints.work_out(graph, code)
                _, gift, key_change, check_change, freed, _ = cut
                if freed:  # A freed component may cancel its twin, so the new key is looked up.
                    grown = endgame.grown.get(freed) or endgame.plus(freed)
                    key_change += grown.key - endgame.key
                    check_change += grown.check - endgame.check
                next_key = key + key_change
                slot = next_key % slots
                if keys[slot] == next_key and checks[slot] == check + check_change:
                    # The opponent is sure of their low, so the cut is worth no more than this.
                    value = -gift - lows[slot]
                    if value < need:
                        if value > best:
                            best = value
                        continue
                    # And they can get no more than their high, so it is worth at least this.
                    value = -gift - highs[slot]
                    if value >= need:
                        return value, []
                unknown.append(cut)
        return best, unknown

    def _open_chains(
        self, graph: list[int], key: int, check: int, endgame: Endgame, need: int, best: int
    ) -> int:
        """Try the remaining moves: the components, and the long chains at joints.

        Let the rest be worth v to whoever moves in it. The taker of a chain can take it all, which
        leaves the opener -gift - v, or hand `price` boxes back, which leaves 2 * price - gift + v.
        They choose the lower, and that is at most the mean of the two: price - gift. So unless the
        opener is well ahead, a long chain is ruled out unsearched.
        """
        openings = []
        # Of two components of a kind, the longer only gives more away for the same choice.
        for gift, price, rest in endgame.openings():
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
                        rest = (
                            (endgame.grown.get(freed) or endgame.plus(freed)) if freed else endgame
                        )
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
                # If taking it all holds the opener below the need, the other choice is moot.
                value = -gift - self._search(graph, key, check, rest, 2 - gift - need)
                if price and value >= need:
                    # Otherwise handing back must fail too. Then the opener moves in the rest.
                    kept = 2 * price - gift
                    value = min(value, kept + self._search(graph, key, check, rest, need - kept))
            if value >= need:
                return value
            if value > best:
                best = value
        return best
