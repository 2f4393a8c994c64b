"""Chains and loops as they lie on the board, and the choice that an opened one offers."""

from game.ai.solver.scratch_board import GROUND, ScratchBoard

LONG = 3  # from this length, whoever is offered a chain can always leave its last two boxes
CHAIN_PRICE = 2  # boxes left behind by a double-cross
LOOP_PRICE = 4


class Chain:
    """A run of boxes with two open sides each, and the lines through it, in order.

    It ends on the ground, a joint or a capturable box, unless it closes into a loop.
    A line with no such box beside it is a chain of no boxes.
    """

    def __init__(self, scratch: ScratchBoard, line: int) -> None:
        self.lines = [line]
        self.boxes: list[int] = []
        self.is_loop = False
        beside = scratch.board.boxes_of[line][0]
        first = self._extend(scratch, beside)
        self.lines.reverse()
        self.boxes.reverse()
        last = first if self.is_loop else self._extend(scratch, scratch.across(line, beside))
        self.ends = (first, last)

    def _extend(self, scratch: ScratchBoard, box: int) -> int:
        while scratch.gap_count(box) == 2:
            self.boxes.append(box)
            line = sum(scratch.gaps[box]) - self.lines[-1]
            if line == self.lines[0]:
                self.is_loop = True
                break
            self.lines.append(line)
            box = scratch.across(line, box)
        return box

    def opening(self) -> int:
        """The best line to open it with: the middle of a 2-chain leaves nothing to decline."""
        return self.lines[len(self.lines) // 2]


def chains_of(scratch: ScratchBoard) -> list[Chain]:
    """Every open line belongs to exactly one of these."""
    seen: set[int] = set()
    chains = []
    for gaps in scratch.gaps:
        for line in gaps:
            if line not in seen:
                chains.append(Chain(scratch, line))
                seen.update(chains[-1].lines)
    return chains


def declining(scratch: ScratchBoard, box: int) -> tuple[int, int]:
    """The price and line of a double-cross on a capturable box; (0, -1) if it is a free box.

    Only the last two boxes of a chain, or the last four of a loop, are worth leaving.
    """
    chain = Chain(scratch, scratch.gaps[box][0])
    far = sum(chain.ends) - box
    open_at_both_ends = scratch.gap_count(far) == 1
    if len(chain.boxes) == 1 and not open_at_both_ends:
        return CHAIN_PRICE, sum(chain.lines) - scratch.gaps[box][0]
    if len(chain.boxes) == 2 and open_at_both_ends:
        return LOOP_PRICE, chain.lines[1]
    return 0, -1


def sure_capture(scratch: ScratchBoard) -> int | None:
    """A capture that is right whatever follows; None if there is none, or only the last choice.

    With several chains on offer, all but one are taken, and the cheapest double-cross is kept.
    """
    boxes = scratch.capturable()
    prices = [declining(scratch, box)[0] for box in boxes]
    if 0 in prices:
        return scratch.gaps[boxes[prices.index(0)]][0]
    if not boxes:
        return None
    kept = boxes[prices.index(max(prices))]
    for box in boxes:
        if declining(scratch, box)[0] == CHAIN_PRICE and _outlasts_the_rest(scratch, box):
            kept = box
    own = Chain(scratch, scratch.gaps[kept][0]).ends
    others = [box for box in boxes if box not in own]
    return scratch.gaps[others[0]][0] if others else None


def _outlasts_the_rest(scratch: ScratchBoard, box: int) -> bool:
    """Taking the other chains may open this one's far end, and double the price of leaving it."""
    trial = scratch.copy()
    trial.take_all(spare=box)
    return trial.gap_count(box) == 1


def take_offered(scratch: ScratchBoard) -> tuple[int, int]:
    """Claim everything on offer. Returns how many boxes, and the price of keeping control instead.

    The price is 0 where nothing could have been declined.
    """
    taken = price = 0
    while (line := sure_capture(scratch)) is not None:
        taken += scratch.draw(line)
    boxes = scratch.capturable()
    if boxes:
        price = declining(scratch, boxes[0])[0]
    return taken + scratch.take_all(), price


def candidate_lines(scratch: ScratchBoard) -> list[int]:
    """The few lines among which a best one is sure to be: one for each real choice."""
    line = sure_capture(scratch)
    if line is not None:
        return [line]
    boxes = scratch.capturable()
    if boxes:
        return [scratch.gaps[boxes[0]][0], declining(scratch, boxes[0])[1]]
    return [chain.opening() for chain in chains_of(scratch)]


def stands_alone(chain: Chain) -> bool:
    """Whether it touches no joint, so that no other line can change it."""
    return chain.is_loop or chain.ends == (GROUND, GROUND)
