"""A graph as the network sees it. tools/generate/intuition/picture.h must see the same.

Its nodes are the joints, by their ends, and the board as a whole. Each has features, and joints
hear each other along links. Where anything lies is left out, so one network serves every shape and
turn of the board.
"""

from game.ai.solver.chains import LONG
from game.ai.solver.endings import without_pairs
from game.ai.solver.graph import Graph
from game.ai.solver.packing import ARM, END, LENGTH, LOOP

ITSELF, ALONG_LINE, ALONG_CHAIN, FROM_BOARD, FROM_JOINTS, BOARD_ITSELF, LINKS = range(7)
# Where each group of features begins. The first four are for arms, by length.
_TO_GROUND, _RETURNING, _PARALLEL, _TO_JOINT = 0, 8, 16, 24
_JOINT_PARITY, _PARITY, _ODD_BOXES, _LONE_CHAIN, _LOOP, FEATURES = 32, 34, 36, 37, 49, 53


class Picture:
    """`features` and `sources` have a list for each of `joints`.

    A source is a joint that is heard, and the link: its place in `joints` * FROM_BOARD + link.
    """

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self.joints = [end for end, arms in enumerate(graph.arms) if arms]
        self.features: list[list[int]] = []
        self.sources: list[list[int]] = []
        pieces = self._pieces = without_pairs(tuple(graph.pieces))
        # The long-chain rule: whether the mover wants the joints to yield an odd or even number.
        chains = sum([1 if arm > LENGTH else 2 for arms in graph.arms for arm in arms]) // 2
        parity = (chains + len([piece for piece in pieces if piece < LONG]) + len(self.joints)) % 2
        self.of_board = [_feature_of(piece) for piece in pieces]
        self.of_board += [_PARITY + parity] + [_ODD_BOXES] * (graph.boxes % 2)
        for end in self.joints:
            self._add_joint(end, graph.arms[end], parity)

    def short_moves(self) -> dict[int, int]:
        """Each move that gives at most two boxes, with the feature of its chain."""
        moves = {piece: _feature_of(piece) for piece in self._pieces if piece < LONG}
        for end, features in zip(self.joints, self.features):
            for arm, feature in zip(self._graph.arms[end], features[1:]):
                if arm >> END < end and arm & LENGTH < LONG:
                    moves[end << ARM | arm] = feature
        return moves

    def _add_joint(self, end: int, arms: list[int], parity: int) -> None:
        features, sources = [_JOINT_PARITY + parity], [len(self.sources) * FROM_BOARD + ITSELF]
        ends = [arm >> END for arm in arms]
        for far, arm in zip(ends, arms):
            length = arm & LENGTH
            if far and far != end:
                link = ALONG_CHAIN if length else ALONG_LINE
                sources.append(self.joints.index(far) * FROM_BOARD + link)
                group = _PARALLEL if ends.count(far) > 1 else _TO_JOINT
            else:
                group = _RETURNING if far else _TO_GROUND
            features.append(group + min(length, 7))
        self.features.append(features)
        self.sources.append(sources)


def _feature_of(piece: int) -> int:
    if piece > LOOP:
        return _LOOP + min((piece - LOOP) // 2 - 2, 3)
    return _LONE_CHAIN + min(piece - 1, 11)
