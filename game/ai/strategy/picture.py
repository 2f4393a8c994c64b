"""What the network is told of a graph. tools/generate/intuition/network.h tells it the same.

Its nodes are the joints, by end, and the board as a whole. Each has features, and hears from others
along links. Where anything lies is left out, so one network serves every shape of board.
"""

from game.ai.solver.chains import LONG
from game.ai.solver.endings import without_pairs
from game.ai.solver.graph import Graph
from game.ai.solver.packing import END, LENGTH, LOOP

BOARD = 0
ITSELF, ALONG_LINE, ALONG_CHAIN, FROM_BOARD, FROM_JOINTS, BOARD_ITSELF, LINKS = range(7)
# Where each group of features begins. An arm's group goes on by its length, as do pieces'.
_TO_GROUND, _RETURNING, _PARALLEL, _TO_JOINT = 0, 8, 16, 24
_JOINT_PARITY, _PARITY, _ODD_BOXES, _LONE_CHAIN, _LOOP, FEATURES = 32, 34, 36, 37, 49, 53


class Picture:
    def __init__(self, graph: Graph) -> None:
        self.joints = [end for end, arms in enumerate(graph.arms) if arms]
        self.features: dict[int, list[int]] = {BOARD: []}
        self.links: dict[int, list[tuple[int, int]]] = {}  # each with the joint that it comes from
        pieces = without_pairs(tuple(graph.pieces))
        for piece in pieces:
            self.features[BOARD].append(
                _LOOP + min((piece - LOOP) // 2 - 2, 3)
                if piece > LOOP
                else _LONE_CHAIN + min(piece - 1, 11)
            )
        # The long-chain rule: whether the mover wants the joints to yield an odd or even number.
        chains = sum([1 if arm > LENGTH else 2 for arms in graph.arms for arm in arms]) // 2
        parity = (chains + len([piece for piece in pieces if piece < LONG]) + len(self.joints)) % 2
        self.features[BOARD] += [_PARITY + parity] + [_ODD_BOXES] * (graph.boxes % 2)
        for end in self.joints:
            self._add_joint(end, graph.arms[end], parity)

    def _add_joint(self, end: int, arms: list[int], parity: int) -> None:
        features = self.features[end] = [_JOINT_PARITY + parity]
        links = self.links[end] = [(ITSELF, end)]
        ends = [arm >> END for arm in arms]
        for arm in arms:
            far, length = arm >> END, arm & LENGTH
            if far and far != end:
                group = _PARALLEL if ends.count(far) > 1 else _TO_JOINT
                links.append((ALONG_CHAIN if length else ALONG_LINE, far))
            else:
                group = _RETURNING if far else _TO_GROUND
            features.append(group + min(length, 7))
