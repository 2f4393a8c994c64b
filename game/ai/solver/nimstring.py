"""Nimstring: who must open the first long chain, whatever the score.

The winner gets control, which usually wins the game, and this is far cheaper to solve. Opening a
long chain is loony, so its length and its far end stop mattering, and it is snapped in two.
The board then falls into regions. By the Sprague-Grundy theorem each equals a nim heap, and heaps
add by XOR. A joint with two long arms is an anchor, which acts as the ground and so splits regions.
"""

from game.ai.budget import Budget
from game.ai.solver.chains import LONG
from game.ai.solver.graph import Graph, chain_zobrist, zobrist
from game.ai.solver.joints import Joints
from game.ai.solver.packing import ARM, ARM_MASK, END, LENGTH, components_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ai.solver.joints import Cut

    Region = tuple[int, int, int, list[int]]  # its moves, key and check, and its joints' ends

SLOTS = 1 << 16
MAX_CUTS = 10_000
LARGE = 15  # in a region with this many moves, it pays to see which cuts split it
SIZE_RANK = 80
NODES_PER_REGION = 2  # what expanding a region costs, in nodes of the exact search


def snapped(arm: int) -> int:
    """Every long arm becomes the same one: three boxes, and then the ground."""
    return LONG if arm & LENGTH >= LONG else arm


def snapped_zobrist(end: int, arm: int) -> tuple[int, int]:
    """A long chain counts as one long arm at each of its joints."""
    if arm & LENGTH < LONG:
        return chain_zobrist(end, arm)
    key, check = zobrist(end << ARM | LONG) if end else (0, 0)
    far_key, far_check = zobrist(arm >> END << ARM | LONG) if arm > LENGTH else (0, 0)
    return key + far_key, check + far_check


def odd_short_chains(components: "list[int] | tuple[int, ...]") -> int:
    """The heap of these components: a short chain is one spare move, and the rest are none."""
    return (components.count(1) + components.count(2)) % 2


class SnappedJoints(Joints):
    def __init__(self) -> None:
        super().__init__(snapped_zobrist, gift_rank=-15)  # gifts cost nothing here, and simplify
        self.facts: list[Region] = [(0, 0, 0, [])]  # a joint's share, and its neighbours
        self.anchors: set[int] = set()  # These joints have two long arms or more.

    def number(self, end: int, arms: list[int]) -> int:
        arms = [snapped(arm) for arm in arms]
        if LONG in arms:
            # An arm to the ground can now only be cut or become long, whatever its length.
            arms = [0 if arm < LONG else arm for arm in arms]
        return super().number(end, arms)

    def _add(self, end: int, arms: list[int]) -> None:
        if arms.count(LONG) >= 2:
            self.anchors.add(len(self.arms))
        super()._add(end, arms)
        pairs = [zobrist(end << ARM | arm) for arm in arms if arm >> END < end]
        key, check = sum([pair[0] for pair in pairs]), sum([pair[1] for pair in pairs])
        neighbours = [arm >> END for arm in arms if arm > LENGTH]
        self.facts.append((len(self.short_moves[-1]), key, check, neighbours))

    def _swap(self, end: int, joint: int, swap: int) -> int:
        swapped = super()._swap(end, joint, snapped(swap >> ARM) << ARM | swap & ARM_MASK)
        self._swaps[joint][swap] = swapped
        return swapped

    def ground_anchors(self, graph: list[int], ends: "list[int] | range") -> int:
        """Turns each anchor among these joints into ground. Returns the spare moves that are left.

        No short move can dissolve a joint with two long arms while it has another arm. So a chain
        that ends there might as well end at the ground.
        """
        spare_moves = 0
        for end in ends:
            if graph[end] in self.anchors:
                for arm in self.arms[graph[end]]:
                    far = arm >> END
                    if far:
                        length = arm & LENGTH
                        swap = (end << END | length) << ARM | length
                        joint = graph[far]
                        graph[far] = self._swaps[joint].get(swap) or self._swap(far, joint, swap)
                    elif arm < LONG:
                        spare_moves += 1
                graph[end] = 0
        return spare_moves

    def regions(self, graph: list[int], ends: "list[int] | range") -> "list[Region]":
        """The connected groups among these joints that still have moves, smallest first."""
        facts, unseen, regions = self.facts, graph[:], []
        for start in ends:
            if unseen[start]:
                unseen[start] = moves = key = check = 0
                members = [start]
                for end in members:
                    more_moves, more_key, more_check, neighbours = facts[graph[end]]
                    moves += more_moves
                    key += more_key
                    check += more_check
                    for neighbour in neighbours:
                        if unseen[neighbour]:
                            unseen[neighbour] = 0
                            members.append(neighbour)
                if moves:
                    regions.append((moves, key, check, members))
        regions.sort()
        return regions


class Nimstring:
    def __init__(self) -> None:
        self.joints = SnappedJoints()
        self.budget = Budget(0)
        # For each region: its key, its check, and what is known of its heap. That is the size
        # itself, complemented, or else a bit set for each size that it is not.
        self._table = [0] * SLOTS, [0] * SLOTS, [0] * SLOTS

    def keep_at_most(self, cuts: int) -> None:
        if max(self.joints.cut_count, len(self.joints.arms)) > cuts:
            self.joints = SnappedJoints()

    def region_moves(self, graph: Graph) -> list[int]:
        """How many moves each region has, smallest first."""
        joints = self._joints_of(graph)
        self.joints.ground_anchors(joints, range(len(joints)))
        return [region[0] for region in self.joints.regions(joints, range(len(joints)))]

    def mover_wins(self, graph: Graph, budget: Budget) -> bool:
        self.budget = budget
        joints = self._joints_of(graph)
        heap = odd_short_chains(graph.components)
        return not self._add_up_to(joints, range(len(joints)), heap)

    def heaps(self, graph: Graph, budget: Budget) -> list[tuple[int, int]]:
        """For each region with a move in it, the box of one joint and the region's nim value."""
        self.budget = budget
        joints = self._joints_of(graph)
        regions = self.joints.regions(joints, range(len(joints)))
        return sorted([(min(region[3]) - 1, self._size(joints, region)) for region in regions])

    def _size(self, graph: list[int], region: "Region") -> int:
        size = 0
        while not self._equals(graph, region, size):
            size += 1
        return size

    def _joints_of(self, graph: Graph) -> list[int]:
        self.keep_at_most(MAX_CUTS)
        return self.joints.of(graph)

    def _add_up_to(self, graph: list[int], ends: "list[int] | range", heap: int) -> bool:
        """Only the small regions need their sizes: the largest is asked one yes-or-no question."""
        heap ^= self.joints.ground_anchors(graph, ends) % 2
        regions = self.joints.regions(graph, ends)
        if not regions:
            return heap == 0
        for region in regions[:-1]:
            heap ^= self._size(graph, region)
        return self._equals(graph, regions[-1], heap)

    def _equals(self, graph: list[int], region: "Region", heap: int) -> bool:
        """A region equals a heap when it equals no smaller one and no move makes it that heap."""
        _, key, check, _ = region
        keys, checks, knowledge = self._table
        slot = key % SLOTS
        known = knowledge[slot] if keys[slot] == key and checks[slot] == check else 0
        if known < 0:
            return heap == ~known
        if known >> heap & 1:
            return False
        self.budget.charge(NODES_PER_REGION)
        equal = not self._can_become(graph, region, heap)
        for smaller in range(heap):
            if equal and self._equals(graph, region, smaller):
                equal = False
        self._learn(key, check, heap, equal)
        return equal

    def _can_become(self, graph: list[int], region: "Region", heap: int) -> bool:
        """Whether some move leaves regions that add up to the heap."""
        moves, key, check, members = region
        keys, checks, knowledge = self._table
        joints, short_moves, slots = self.joints, self.joints.short_moves, SLOTS
        unknown = []
        for end in members:
            for far, cuts, code in short_moves[graph[end]]:
                cut = cuts.get(graph[far])
                if not cut:
                    cut = cuts[graph[far]] = joints.work_out(graph, code)
                _, _, key_change, check_change, freed, _ = cut
                next_key = key + key_change
                slot = next_key % slots
                if keys[slot] == next_key and checks[slot] == check + check_change:
                    wanted = heap ^ _spare_move(freed) if freed else heap
                    if knowledge[slot] == ~wanted:
                        return True
                    if knowledge[slot] < 0 or knowledge[slot] >> wanted & 1:
                        continue
                unknown.append(cut)
        if moves >= LARGE and len(unknown) > 1:
            unknown = self._best_splits_first(graph, members, unknown)
        else:
            unknown.sort()
        for cut in unknown:
            _, _, key_change, check_change, freed, change = cut
            wanted = heap ^ _spare_move(freed) if freed else heap
            after = joints.after(graph, change)
            equal = self._add_up_to(after, members, wanted)
            self._learn(key + key_change, check + check_change, wanted, equal)
            if equal:
                cut[0][0] -= 1
                return True
            cut[0][0] += 1
        return False

    def _best_splits_first(
        self, graph: list[int], members: list[int], cuts: "list[Cut]"
    ) -> "list[Cut]":
        self.budget.charge(len(cuts) // 2)
        joints, ranked = self.joints, []
        for cut in cuts:
            after = joints.after(graph, cut[5])
            joints.ground_anchors(after, members)
            regions = joints.regions(after, members)
            ranked.append((cut[0][0] + (SIZE_RANK * regions[-1][0] if regions else 0), cut))
        ranked.sort()
        return [cut for _, cut in ranked]

    def _learn(self, key: int, check: int, heap: int, equal: bool) -> None:
        keys, checks, knowledge = self._table
        slot = key % SLOTS
        if keys[slot] != key or checks[slot] != check:
            keys[slot], checks[slot], knowledge[slot] = key, check, 0
        if equal:
            knowledge[slot] = ~heap
        elif knowledge[slot] >= 0:
            knowledge[slot] |= 1 << heap


def _spare_move(freed: int) -> int:
    return odd_short_chains(components_in(freed))
