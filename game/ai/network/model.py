"""A small message-passing graph network, with a value head and a policy head.

In each layer a node adds up a row of weights for each of its features and, for each link, what the
other node held in the layer before, times that link's matrix. A ReLU follows. Joints take part in
the first layers, and the board then goes on alone. All is in whole numbers, so that both
interpreters agree. `python3 -m tools generate network` trains it.

This is a hot loop, so rows are packed into long ints, and `map` stands in for Python's own loops.
"""

import json
import math

from game.ai.network.allocator import plug_holes
from game.ai.network.features import (
    BOARD_ITSELF,
    FEATURES,
    FROM_BOARD,
    FROM_JOINTS,
    ITSELF,
    LINKS,
    Features,
)
from game.ai.network.packed_rows import (
    POINT,
    WIDTH,
    Matrices,
    numbers_in,
    packed,
    quartered,
    relu,
    unpacked,
)
from game.ai.solver.graph import Graph
from game.ai.solver.packing import ARM, ARM_MASK, END

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Message = tuple[int, list[int]]  # A joint's activations, and what it sends along each link.

WEIGHTS_FILE = __file__.rsplit(".", 1)[0] + ".json"
ONE = 1 << POINT  # Weights and activations count in 256ths.
JOINT_LAYERS = 4
LOCAL_LAYERS = 2  # Until then, a joint's activations depend on little but its neighbours.
MOST_CACHED = 400  # Each of those layers keeps so many messages.
LEAST_MARGIN, MARGINS = -7, 16  # The value head has an output for each of these margins.
LOGIT_UNIT = 4 * ONE

_networks: "list[Network]" = []  # It holds the one network, once that has been needed.


class Layer:
    def __init__(self, depth: int, weights: list[list[int]]) -> None:
        self._embedding, links = _parts_of(weights)
        self._has_joints = depth < JOINT_LAYERS
        self._from_joint = Matrices(links[:FROM_BOARD])
        self._from_board = Matrices([links[FROM_BOARD], links[BOARD_ITSELF]])
        self._from_pool = Matrices([links[FROM_JOINTS]])
        # Most joints are as they were in the last position that was evaluated.
        self.cache: dict[int, Message] = {}
        self._most_cached = MOST_CACHED if depth <= LOCAL_LAYERS else 0

    def forward(self, features: Features, board: int, joints: list[int]) -> tuple[int, list[int]]:
        """The sums of the board and of each joint, from those of the layer before."""
        plug_holes()
        embedding = self._embedding
        to_joints, board = self._from_board.times(relu(board))
        board = sum(map(embedding, features.of_board), board)
        sums = []
        if self._has_joints:
            sums = [sum(map(embedding, own), to_joints) for own in features.of_joints]
        if sums and joints:
            activations, messages = zip(*map(self._message, joints))
            sent = dict(enumerate([part for each in messages for part in each])).__getitem__
            sums = [sum(map(sent, senders), own) for senders, own in zip(features.senders, sums)]
        else:
            activations = tuple(map(relu, joints))
        if activations:
            board += self._from_pool.times(quartered(sum(activations)))[0]
        return board, sums

    def _message(self, total: int) -> "Message":
        message = self.cache.get(total)
        if not message:
            if len(self.cache) > self._most_cached:
                self.cache.clear()
            plug_holes()
            activations = relu(total)
            message = self.cache[total] = activations, self._from_joint.times(activations)
        return message


class PolicyHead:
    """It scores a move by the board, the move's chain and the joints at that chain's ends."""

    def __init__(self, weights: list[list[int]]) -> None:
        self._embedding, links = _parts_of(weights)
        self._from_joint = Matrices([links[ITSELF]])
        self._from_board = Matrices([links[FROM_BOARD]])

    def logits(self, features: Features, board: int, joints: list[int]) -> list[tuple[int, int]]:
        """Each short move, after its logit. Half of a row adds to that, and half takes away."""
        plug_holes()
        from_board = self._from_board.times(relu(board))[0]
        from_end = {0: 0}
        for end, total in zip(features.joints, joints):
            from_end[end] = self._from_joint.times(relu(total))[0]
        logits = []
        for move, feature in features.short_moves().items():
            from_ends = from_end[move >> ARM] + from_end[(move & ARM_MASK) >> END]
            numbers = numbers_in(relu(from_board + self._embedding(feature) + from_ends))
            logits.append((sum(numbers[: WIDTH // 2]) - sum(numbers[WIDTH // 2 :]), move))
        return logits


class Network:
    def __init__(self) -> None:
        plug_holes()
        with open(WEIGHTS_FILE) as file:
            weights = json.load(file)
        self.policy_head = PolicyHead(weights.pop())
        self.layers = [Layer(depth, rows) for depth, rows in enumerate(weights)]


class Evaluation:
    """What the network makes of a graph.

    `chances` are that the mover's net gain is at least LEAST_MARGIN, at least one more, and so on.
    """

    def __init__(self, graph: Graph) -> None:
        if not _networks:
            _networks.append(Network())
        self._network = _networks[0]
        self.features = Features(graph)
        # The policy head reads the joints' last sums, and the board's last but one.
        self._joints: list[int] = []
        board = 0
        for layer in self._network.layers[:JOINT_LAYERS]:
            board, self._joints = layer.forward(self.features, board, self._joints)
        joints = self._joints
        for layer in self._network.layers[JOINT_LAYERS:]:
            self._board = board
            board, joints = layer.forward(self.features, board, joints)
        logits = [total / ONE**2 for total in unpacked(board)[:MARGINS]]
        self.chances = [(1 + math.tanh(logit / 2)) / 2 for logit in logits]

    def policy(self) -> list[tuple[float, int]]:
        """Each short move after its prior, which is 1 for the likeliest. That comes first."""
        head = self._network.policy_head
        logits = sorted(head.logits(self.features, self._board, self._joints), reverse=True)
        return [(math.exp((logit - logits[0][0]) / LOGIT_UNIT), move) for logit, move in logits]


def clear_message_cache() -> None:
    """Scattered among garbage, the messages would leave the heap full of holes."""
    for network in _networks:
        for layer in network.layers:
            layer.cache.clear()


def _parts_of(weights: list[list[int]]) -> "tuple[Callable[[int], int], list[list[int]]]":
    """A layer has a row for each feature, then a matrix for each link. Unused rows are empty."""
    plug_holes()
    rows = [packed(row) if row else 0 for row in weights]
    links = [rows[FEATURES + link * WIDTH :][:WIDTH] for link in range(LINKS)]
    # With a dict's method, `map` can look rows up with no step of the interpreter.
    return dict(enumerate([ONE * row for row in rows[:FEATURES]])).__getitem__, links
