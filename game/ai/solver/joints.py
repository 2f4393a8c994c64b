"""Every joint that a search has met, numbered, with the cuts that it allows.

What a cut does depends only on the joints at its two ends. It is worked out once, in
`graph.cut`, and from then on a move costs a few look-ups. A graph in play is a list of joint
numbers by end, with 0 wherever there is no joint. Every dict here is small and keyed by small
ints, the only kind that is fast in MicroPython.
"""

from game.ai.solver.chains import LONG
from game.ai.solver.graph import Graph, chain_zobrist, cut, far_end
from game.ai.solver.packing import ARM, ARM_MASK, END, ENDS, LENGTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ai.solver.graph import Hasher

    # The far end and its new joint, the near end and its new joint, and other joints' grown arms.
    Change = tuple[int, int, int, int, list[tuple[int, int]]]
    # Rank, gift, key change, check change, freed components, Change. Unpacking a tuple is one step
    # for the interpreter, where reading attributes is two steps for each. The rank is a list,
    # since the search adjusts it; its second entry is a serial number, which settles ties.
    Cut = tuple[list[int], int, int, int, int, Change]
    # The far end, the cuts known by the joint found there, and the packed move.
    Move = tuple[int, dict[int, Cut], int]

JOINT_RANK = 30  # for each joint that a cut dissolves
LONG_RANK = 15  # for each short arm that it makes long


class Joints:
    def __init__(self, hasher: "Hasher" = chain_zobrist, gift_rank: int = 30) -> None:
        self._gift_rank = gift_rank
        self._hasher = hasher
        self.arms: list[tuple[int, ...]] = [()]
        # A chain between two joints is listed at the higher end alone.
        self.short_moves: list[list[Move]] = [[]]
        self.long_moves: list[list[tuple[int, Move]]] = [[]]  # each with its gift
        self.cut_count = 0
        self._swaps: list[dict[int, int]] = [{}]
        self._numbers: list[dict[int, dict[int, int]]] = [{} for _ in range(ENDS)]

    def of(self, graph: Graph) -> list[int]:
        return [self.number(end, arms[:]) for end, arms in enumerate(graph.arms)]

    def number(self, end: int, arms: list[int]) -> int:
        if not arms:
            return 0
        arms.sort()
        # Two arms to a key. Three arms are told from four by the sign of the second key.
        numbers = self._numbers[end].setdefault(arms[0] << ARM | arms[1], {})
        rest = arms[2] << ARM | arms[3] if len(arms) == 4 else ~arms[2]
        joint = numbers.get(rest)
        if not joint:
            joint = numbers[rest] = len(self.arms)
            self._add(end, arms)
        return joint

    def _add(self, end: int, arms: list[int]) -> None:
        short: list[Move] = []
        long: list[tuple[int, Move]] = []
        previous = -1
        for arm in arms:
            if arm != previous and arm >> END <= end:
                far, gift = far_end(end, arms, arm)
                if gift < LONG:
                    short.append((far, {}, end << ARM | arm))
                else:
                    long.append((gift, (far, {}, end << ARM | arm)))
            previous = arm
        self.arms.append(tuple(arms))
        self.short_moves.append(short)
        self.long_moves.append(long)
        self._swaps.append({})

    def work_out(self, graph: list[int], code: int) -> "Cut":
        end, arm = code >> ARM, code & ARM_MASK
        near = list(self.arms[graph[end]])
        far, gift = far_end(end, near, arm)
        beyond = [] if far == end else list(self.arms[graph[far]])
        key, check, freed, swaps = cut(end, near, arm, far, beyond, self._hasher)
        # Cuts that leave the least to search come first; the search adjusts ranks as it learns.
        rank = self._gift_rank * gift - JOINT_RANK * ((not near) + (far > 0 and not beyond))
        for _, swap in swaps:
            # The new arm is long, and the old one was not.
            if swap & LENGTH >= LONG > swap >> ARM & LENGTH:
                rank -= LONG_RANK
        self.cut_count += 1
        change = far, self.number(far, beyond), end, self.number(end, near), swaps
        return [rank, self.cut_count], gift, key, check, freed, change

    def after(self, graph: list[int], change: "Change") -> list[int]:
        far, far_joint, end, joint, swaps = change
        graph = graph[:]
        graph[far] = far_joint
        graph[end] = joint
        for end, swap in swaps:
            joint = graph[end]
            graph[end] = self._swaps[joint].get(swap) or self._swap(end, joint, swap)
        return graph

    def _swap(self, end: int, joint: int, swap: int) -> int:
        arms = list(self.arms[joint])
        arms[arms.index(swap >> ARM)] = swap & ARM_MASK
        swapped = self._swaps[joint][swap] = self.number(end, arms)
        return swapped
