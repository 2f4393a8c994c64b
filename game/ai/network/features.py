"""The network's input. tools/generate/network/encoding.h must encode a graph in the same way.

The nodes are the joints, and one more for the board as a whole. Each has features, and messages
pass between them along links. Where anything lies is left out, so one network serves every shape
and symmetry of the board.
"""

from game.ai.solver.chains import LONG
from game.ai.solver.endgames import without_pairs
from game.ai.solver.graph import Graph
from game.ai.solver.packing import ARM, END, LENGTH, LOOP

ITSELF, ALONG_LINE, ALONG_CHAIN, FROM_BOARD, FROM_JOINTS, BOARD_ITSELF, LINKS = range(7)
# Each group of features begins at one of these. The first four are for a joint's arms, by length.
_TO_GROUND, _RETURNING, _PARALLEL, _TO_JOINT = 0, 8, 16, 24
_JOINT_PARITY, _PARITY, _ODD_BOXES, _LONE_CHAIN, _LOOP, FEATURES = 32, 34, 36, 37, 49, 53


class Features:
    """`of_joints` and `senders` have a list for each of the `joints`.

    A sender is a joint whose message is received, and the link along which it comes. It is that
    joint's place in `joints`, times FROM_BOARD, plus the link.
    """

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._components = without_pairs(tuple(graph.components))
        self.joints = [end for end, arms in enumerate(graph.arms) if arms]
        self.of_joints: list[list[int]] = []
        self.senders: list[list[int]] = []
        parity = self._long_chain_parity()
        self.of_board = [_feature_of(component) for component in self._components]
        self.of_board.append(_PARITY + parity)
        if graph.boxes % 2:
            self.of_board.append(_ODD_BOXES)
        for end in self.joints:
            self._add_joint(end, graph.arms[end], parity)

    def short_moves(self) -> dict[int, int]:
        """Each move that gives at most two boxes, with the feature of its chain."""
        moves = {each: _feature_of(each) for each in self._components if each < LONG}
        for end, features in zip(self.joints, self.of_joints):
            for arm, feature in zip(self._graph.arms[end], features[1:]):
                if arm >> END < end and arm & LENGTH < LONG:
                    moves[end << ARM | arm] = feature
        return moves

    def _long_chain_parity(self) -> int:
        """Whether the mover wants the joints to yield an odd or an even number of long chains."""
        # A chain between two joints is an arm of both.
        chains = sum([1 if arm > LENGTH else 2 for arms in self._graph.arms for arm in arms]) // 2
        short_chains = len([component for component in self._components if component < LONG])
        return (chains + short_chains + len(self.joints)) % 2

    def _add_joint(self, end: int, arms: list[int], parity: int) -> None:
        features = [_JOINT_PARITY + parity]
        senders = [len(self.senders) * FROM_BOARD + ITSELF]
        ends = [arm >> END for arm in arms]
        for far, arm in zip(ends, arms):
            length = arm & LENGTH
            if far and far != end:
                link = ALONG_CHAIN if length else ALONG_LINE
                senders.append(self.joints.index(far) * FROM_BOARD + link)
                group = _PARALLEL if ends.count(far) > 1 else _TO_JOINT
            else:
                group = _RETURNING if far else _TO_GROUND
            features.append(group + min(length, 7))
        self.of_joints.append(features)
        self.senders.append(senders)


def _feature_of(component: int) -> int:
    if component > LOOP:
        return _LOOP + min((component - LOOP) // 2 - 2, 3)
    return _LONE_CHAIN + min(component - 1, 11)
