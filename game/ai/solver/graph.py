"""A position with nothing to capture, as a graph of joints and the chains between them.

This is Berlekamp's game of strings and coins, with each chain drawn as one string.
A joint is a box with three or four open sides. Each chain that leaves it is an arm: one small int
that holds the far end and the length. Where a chain runs is forgotten, so positions that play
alike are one graph. A move is a cut: one chain is opened and taken. packing.py has the encodings.
"""

from game.ai.dice import Dice
from game.ai.solver.chains import LONG, Chain, chains_of, stands_alone
from game.ai.solver.packing import ARM, ARM_MASK, COMPONENT, END, LENGTH, LOOP, components_in
from game.ai.solver.scratch_board import ScratchBoard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Hasher = Callable[[int, int], tuple[int, int]]

_zobrist: dict[int, tuple[int, int]] = {}


def zobrist(code: int) -> tuple[int, int]:
    """A chain's two Zobrist numbers. Their sums over a graph's chains are its key and check.

    They are signed and small, so that sums stay in the 31 bits where MicroPython's ints are fast.
    """
    pair = _zobrist.get(code)
    if pair is None:
        dice = Dice(code, code)
        pair = _zobrist[code] = dice.below(1 << 27) - (1 << 26), dice.below(1 << 27) - (1 << 26)
    return pair


def chain_zobrist(end: int, arm: int) -> tuple[int, int]:
    """Those of the chain that leaves `end` along `arm`. They are the same from its other end."""
    far = arm >> END
    # The move that cuts it, as seen from its higher end.
    return zobrist(end << ARM | arm if end > far else far << ARM | end << END | arm & LENGTH)


class Graph:
    """`arms[end]` lists a joint's arms; `components` are the chains and loops that stand alone."""

    def __init__(
        self, arms: list[list[int]], components: list[int], boxes: int, key: int, check: int
    ) -> None:
        self.arms, self.components, self.boxes = arms, components, boxes
        self.key, self.check = key, check

    def board_boxes(self) -> int:
        """How many boxes its board has. `arms` has a place for each, and one for the ground."""
        return len(self.arms) - 1

    def count_short_moves(self) -> int:
        """How many cuts at a joint give at most two boxes. Equal cuts count once."""
        count = 0
        for end, arms in enumerate(self.arms):
            if arms:
                count += len({arm for arm in arms if arm >> END < end and arm & LENGTH < LONG})
        return count

    def without(self, move: int) -> "Graph":
        """What is left once a chain is opened and taken. Far quicker than `graph_of`."""
        arms, components, end, arm = self.arms[:], self.components[:], move >> ARM, move & ARM_MASK
        if not end:
            components.remove(arm)
            return Graph(arms, components, self.boxes - (arm & LENGTH), self.key, self.check)
        far, gift = far_end(end, arms[end], arm)
        arms[end], arms[far] = arms[end][:], arms[far][:]
        beyond = [] if far == end else arms[far]
        key, check, freed, swaps = cut(end, arms[end], arm, far, beyond, chain_zobrist)
        for joint, swap in swaps:
            grown = arms[joint] = arms[joint][:]
            grown[grown.index(swap >> ARM)] = swap & ARM_MASK
        components += components_in(freed)
        return Graph(arms, components, self.boxes - gift, self.key + key, self.check + check)


def move_of(chain: Chain) -> int:
    """As seen from its higher end."""
    length = len(chain.boxes)
    if stands_alone(chain):
        return length + LOOP * chain.is_loop
    return max(chain.ends) + 1 << ARM | min(chain.ends) + 1 << END | length


def graph_of(scratch: ScratchBoard) -> Graph:
    boxes = len([gaps for gaps in scratch.gaps if gaps])
    graph = Graph([[] for _ in range(scratch.board.box_count + 1)], [], boxes, 0, 0)
    for chain in chains_of(scratch):
        length = len(chain.boxes)
        if stands_alone(chain):
            graph.components.append(move_of(chain))
            continue
        one, other = chain.ends[0] + 1, chain.ends[1] + 1
        graph.arms[one].append(other << END | length)
        graph.arms[other].append(one << END | length)
        key, check = chain_zobrist(one, other << END | length)
        graph.key += key
        graph.check += check
    graph.arms[0] = []
    return graph


def far_end(end: int, arms: "list[int] | tuple[int, ...]", arm: int) -> tuple[int, int]:
    """Where a cut of this arm stops, and how many boxes it gives away.

    A chain that returns to a joint with one other arm takes the joint and that stem with it.
    """
    if arm >> END == end and len(arms) == 3:
        stem = sum(arms) - 2 * arm  # the returning chain is two of the three arms
        return stem >> END, (arm & LENGTH) + 1 + (stem & LENGTH)
    return arm >> END, arm & LENGTH


def cut(
    end: int, near: list[int], arm: int, far: int, beyond: list[int], arm_zobrist: "Hasher"
) -> tuple[int, int, int, list[tuple[int, int]]]:
    """Cut an arm of the joint `end`, changing its arms, `near`, and the far joint's, `beyond`.

    A joint left with two arms becomes part of one longer chain. Returns the changes to the key
    and the check, the components freed, and the arms of other joints that grew, each as an end and
    a swap.
    """
    gone = [arm_zobrist(end, arm)]
    near.remove(arm)
    if arm >> END == end:  # it returns to this joint, so it is two arms
        near.remove(arm)
        if len(near) == 1:
            arm = near.pop()
            gone.append(arm_zobrist(end, arm))
    if beyond:
        beyond.remove(end << END | arm & LENGTH)
    key = check = freed = 0
    swaps = []
    for joint, arms in ((end, near), (far, beyond)):
        if len(arms) != 2:
            continue
        first, second = arms.pop(), arms.pop()
        gone.append(arm_zobrist(joint, first))
        if first >> END == joint:  # the two arms are one chain, which closes into a loop
            freed = freed << COMPONENT | LOOP + (first & LENGTH) + 1
            continue
        gone.append(arm_zobrist(joint, second))
        length = (first & LENGTH) + 1 + (second & LENGTH)
        if first | second <= LENGTH:  # both reach the ground, so the chain stands alone
            freed = freed << COMPONENT | length
            continue
        # Each joint at an end of the longer chain now sees the other end along its arm.
        more_key, more_check = arm_zobrist(first >> END, second & ~LENGTH | length)
        key += more_key
        check += more_check
        for this, other in ((first, second), (second, first)):
            old, new = joint << END | this & LENGTH, other & ~LENGTH | length
            if this > LENGTH and this >> END == far:
                beyond[beyond.index(old)] = new
            elif this > LENGTH:
                swaps.append((this >> END, old << ARM | new))
    for less_key, less_check in gone:
        key -= less_key
        check -= less_check
    return key, check, freed, swaps
