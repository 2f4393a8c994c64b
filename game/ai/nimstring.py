"""Nimstring: who must open the first long chain, whatever the score.

The winner gets control, which usually wins the game, and this is far cheaper to solve. Nobody
willingly opens a long chain, so its length and far end stop mattering: it is snapped in two.
The board then falls into regions, each equal to a nim heap, and heaps add by XOR.
"""

from game.ai.budget import Budget
from game.ai.chains import LONG
from game.ai.graph import LENGTH, Graph, tags
from game.ai.joints import Joints

TYPE_CHECKING = False
if TYPE_CHECKING:
    Region = tuple[int, int, int, list[int]]  # its moves, key and check, and its joints' ends

SLOTS = 1 << 16
MAX_CUTS = 10_000
NODES_PER_REGION = 3  # what expanding a region costs, in nodes of the exact search


def snapped(arm: int) -> int:
    return LONG if arm & LENGTH >= LONG else arm


def odd_short_chains(pieces: "list[int] | tuple[int, ...]") -> int:
    """The heap that pieces add up to: a short chain is one spare move, and the rest are none."""
    return (pieces.count(1) + pieces.count(2)) % 2


class SnappedJoints(Joints):
    def __init__(self) -> None:
        super().__init__()
        self.facts: list[Region] = [(0, 0, 0, [])]  # a joint's share, and its neighbours

    def number(self, end: int, arms: list[int]) -> int:
        return super().number(end, [snapped(arm) for arm in arms])

    def _add(self, end: int, arms: list[int]) -> None:
        super()._add(end, arms)
        pairs = [tags(end << 12 | arm) for arm in arms]
        key, check = sum([pair[0] for pair in pairs]), sum([pair[1] for pair in pairs])
        neighbours = [arm >> 6 for arm in arms if arm > LENGTH]
        self.facts.append((len(self.short_moves[-1]), key, check, neighbours))

    def _swap(self, end: int, joint: int, swap: int) -> int:
        swapped = super()._swap(end, joint, snapped(swap >> 12) << 12 | swap & 4095)
        self._swaps[joint][swap] = swapped
        return swapped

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

    def region_moves(self, graph: Graph) -> list[int]:
        """How many moves each region has, smallest first."""
        joints = self._joints_of(graph)
        return [region[0] for region in self.joints.regions(joints, range(len(joints)))]

    def mover_wins(self, graph: Graph, budget: Budget) -> bool:
        self.budget = budget
        joints = self._joints_of(graph)
        regions = self.joints.regions(joints, range(len(joints)))
        return not self._add_up_to(joints, regions, odd_short_chains(graph.pieces))

    def _joints_of(self, graph: Graph) -> list[int]:
        if self.joints.cut_count > MAX_CUTS or len(self.joints.arms) > MAX_CUTS:
            self.joints = SnappedJoints()
        return self.joints.of(graph)

    def _add_up_to(self, graph: list[int], regions: "list[Region]", heap: int) -> bool:
        """Only the small regions need their sizes: the largest is asked one yes-or-no question."""
        if not regions:
            return heap == 0
        for region in regions[:-1]:
            size = 0
            while not self._equals(graph, region, size):
                size += 1
            heap ^= size
        return self._equals(graph, regions[-1], heap)

    def _equals(self, graph: list[int], region: "Region", heap: int) -> bool:
        """A region equals a heap when it equals no smaller one and no move makes it that heap."""
        _, key, check, members = region
        keys, checks, knowledge = self._table
        slot = key % SLOTS
        known = knowledge[slot] if keys[slot] == key and checks[slot] == check else 0
        if known < 0:
            return heap == ~known
        if known >> heap & 1:
            return False
        self.budget.charge(NODES_PER_REGION)
        known |= 1 << heap
        for child, regions, spare in self._children(graph, members):
            if self._add_up_to(child, regions, heap ^ spare):
                break
        else:
            for smaller in range(heap):
                if self._equals(graph, region, smaller):
                    return False
            known = ~heap
        keys[slot], checks[slot], knowledge[slot] = key, check, known
        return known < 0

    def _children(
        self, graph: list[int], members: list[int]
    ) -> "list[tuple[list[int], list[Region], int]]":
        """What each move leaves, with the moves that leave the smallest largest region first."""
        joints, children = self.joints, []
        for end in members:
            for far, known, code in joints.short_moves[graph[end]]:
                cut = known.get(graph[far])
                if not cut:
                    cut = known[graph[far]] = joints.work_out(graph, code)
                freed = cut[5]
                child = joints.after(graph, cut[6])
                regions = joints.regions(child, members)
                spare = odd_short_chains(divmod(freed, 128)) if freed else 0
                children.append((regions[-1][0] if regions else 0, code, (child, regions, spare)))
        children.sort()
        return [child for _, _, child in children]
