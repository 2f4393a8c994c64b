"""A small graph neural network that foresees a graph's value, with no search.

In each layer a node adds up a row of weights for each of its features and, for each link, what the
other node held in the layer before, times that link's matrix. It keeps the positive sums. Joints
take part in the first layers, and the board then goes on alone. All is in whole numbers, so that
both interpreters agree. `python3 -m tools generate intuition` trains it.
"""

import json
import math

from game.ai.solver.graph import Graph
from game.ai.strategy.heap import plug_holes
from game.ai.strategy.lanes import POINT, WIDTH, Matrices, numbers_in, packed, unpacked, whole_parts
from game.ai.strategy.picture import (
    BOARD,
    BOARD_ITSELF,
    FEATURES,
    FROM_BOARD,
    FROM_JOINTS,
    LINKS,
    Picture,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    Message = tuple[int, list[int]]  # a joint's state, and what it adds along each link

WEIGHTS_FILE = __file__.rsplit(".", 1)[0] + ".json"
ONE = 1 << POINT  # weights and states count in 256ths
JOINT_LAYERS = 4
LOCAL_LAYERS = 2  # until then, a joint's state depends on little but its neighbours
MOST_KEPT = 400  # messages for each of those layers
POOLING = 4  # the board hears the sum over all joints, divided by this
LEAST_NEED, NEEDS = -7, 16
CERTAIN = 1000

_layers: "list[Layer]" = []


class Layer:
    def __init__(self, depth: int, weights: list[list[int]]) -> None:
        """`weights` has a row for each feature, then a matrix for each link."""
        plug_holes()
        rows = [packed(row) for row in weights]
        links = [rows[FEATURES + link * WIDTH :][:WIDTH] for link in range(LINKS)]
        self._has_joints = depth < JOINT_LAYERS
        self._features = [ONE * row for row in rows[:FEATURES]]
        self._from_joint = Matrices(links[:FROM_BOARD])
        self._from_board = Matrices([links[FROM_BOARD], links[BOARD_ITSELF]])
        self._from_all = Matrices([links[FROM_JOINTS]])
        # Most joints are as they were after the last line looked at.
        self.kept: dict[int, Message] = {}
        self._most_kept = MOST_KEPT if depth <= LOCAL_LAYERS else 0

    def sums(self, picture: Picture, before: dict[int, int]) -> dict[int, int]:
        """Each node's, from those of the layer before."""
        plug_holes()
        to_joints, to_itself = self._from_board.times(whole_parts(before.pop(BOARD, 0)))
        sums = {BOARD: to_itself + self._seen(picture, BOARD)}
        if self._has_joints:
            told = {joint: self._message(total) for joint, total in before.items()}
            states = [state for state, _ in told.values()]
            for joint in picture.joints:
                heard = [told[far][1][link] for link, far in picture.links[joint]] if told else []
                sums[joint] = sum(heard, to_joints + self._seen(picture, joint))
        else:
            states = list(map(whole_parts, before.values()))
        if states:
            pooled = [total // POOLING for total in numbers_in(sum(states))]
            sums[BOARD] += self._from_all.times(packed(pooled))[0]
        return sums

    def _seen(self, picture: Picture, node: int) -> int:
        return sum([self._features[feature] for feature in picture.features[node]])

    def _message(self, total: int) -> "Message":
        message = self.kept.get(total)
        if not message:
            if len(self.kept) > self._most_kept:
                self.kept.clear()
            plug_holes()
            state = whole_parts(total)
            message = self.kept[total] = state, self._from_joint.times(state)
        return message


def chances(graph: Graph) -> list[int]:
    """Per mille, that the mover's net gain is at least LEAST_NEED, at least one more, and so on."""
    if not _layers:
        plug_holes()
        with open(WEIGHTS_FILE) as file:
            _layers.extend([Layer(*each) for each in enumerate(json.load(file))])
    picture = Picture(graph)
    sums: dict[int, int] = {}
    for layer in _layers:
        sums = layer.sums(picture, sums)
    odds = [total / ONE**2 for total in unpacked(sums[BOARD])[:NEEDS]]  # as logarithms
    return [round(CERTAIN / 2 * (1 + math.tanh(each / 2))) for each in odds]


def forget_messages() -> None:
    """Scattered among garbage, they would leave the heap full of holes."""
    for layer in _layers:
        layer.kept.clear()
