"""A small graph neural network that foresees a graph's value and its best moves, with no search.

In each layer a node adds up a row of weights for each of its features and, for each link, what the
other node held in the layer before, times that link's matrix. It keeps the positive sums. Joints
take part in the first layers, and the board then goes on alone. All is in whole numbers, so that
both interpreters agree. `python3 -m tools generate intuition` trains it.
"""

import json
import math

from game.ai.solver.graph import Graph
from game.ai.solver.packing import ARM, ARM_MASK, END
from game.ai.strategy.heap import plug_holes
from game.ai.strategy.lanes import (
    POINT,
    WIDTH,
    Matrices,
    numbers_in,
    packed,
    quartered,
    unpacked,
    whole_parts,
)
from game.ai.strategy.picture import (
    BOARD_ITSELF,
    FEATURES,
    FROM_BOARD,
    FROM_JOINTS,
    ITSELF,
    LINKS,
    Picture,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Message = tuple[int, list[int]]  # a joint's state, and what it adds along each link

WEIGHTS_FILE = __file__.rsplit(".", 1)[0] + ".json"
ONE = 1 << POINT  # weights and states count in 256ths
JOINT_LAYERS = 4
LOCAL_LAYERS = 2  # until then, a joint's state depends on little but its neighbours
MOST_KEPT = 400  # messages for each of those layers
LEAST_NEED, NEEDS = -7, 16
TASTE_UNIT = 4 * ONE  # this much more score makes a move e times as likely

_layers: "list[Layer]" = []
_taste: "list[Taste]" = []


class Layer:
    def __init__(self, depth: int, weights: list[list[int]]) -> None:
        self._feature, links = _parts_of(weights)
        self._has_joints = depth < JOINT_LAYERS
        self._from_joint = Matrices(links[:FROM_BOARD])
        self._from_board = Matrices([links[FROM_BOARD], links[BOARD_ITSELF]])
        self._from_all = Matrices([links[FROM_JOINTS]])
        # Most joints are as they were after the last line looked at.
        self.kept: dict[int, Message] = {}
        self._most_kept = MOST_KEPT if depth <= LOCAL_LAYERS else 0

    def sums(self, picture: Picture, board: int, joints: list[int]) -> tuple[int, list[int]]:
        """The board's and each joint's, from those of the layer before."""
        plug_holes()
        feature = self._feature
        to_joints, board = self._from_board.times(whole_parts(board))
        board = sum(map(feature, picture.of_board), board)
        sums = []
        if self._has_joints:
            sums = [sum(map(feature, own), to_joints) for own in picture.features]
        if sums and joints:
            states, messages = zip(*map(self._message, joints))
            heard = dict(enumerate([part for each in messages for part in each])).__getitem__
            sums = [sum(map(heard, sources), own) for sources, own in zip(picture.sources, sums)]
        else:
            states = tuple(map(whole_parts, joints))
        if states:
            board += self._from_all.times(quartered(sum(states)))[0]
        return board, sums

    def _message(self, total: int) -> "Message":
        message = self.kept.get(total)
        if not message:
            if len(self.kept) > self._most_kept:
                self.kept.clear()
            plug_holes()
            state = whole_parts(total)
            message = self.kept[total] = state, self._from_joint.times(state)
        return message


class Taste:
    """The last layer, which scores a move by the board, its chain and the joints at its ends."""

    def __init__(self, weights: list[list[int]]) -> None:
        self._feature, links = _parts_of(weights)
        self._from_joint = Matrices([links[ITSELF]])
        self._from_board = Matrices([links[FROM_BOARD]])

    def scores(self, picture: Picture, board: int, joints: list[int]) -> list[tuple[int, int]]:
        """Each short move's, and the move. Half of its numbers speak for it, and half against."""
        plug_holes()
        shared = self._from_board.times(whole_parts(board))[0]
        told = {0: 0}
        for end, total in zip(picture.joints, joints):
            told[end] = self._from_joint.times(whole_parts(total))[0]
        scores = []
        for move, feature in picture.short_moves().items():
            ends = told[move >> ARM] + told[(move & ARM_MASK) >> END]
            numbers = numbers_in(whole_parts(shared + self._feature(feature) + ends))
            scores.append((sum(numbers[: WIDTH // 2]) - sum(numbers[WIDTH // 2 :]), move))
        return scores


class Look:
    """What the network makes of a graph.

    `chances` are that the mover's net gain is at least LEAST_NEED, at least one more, and so on.
    """

    def __init__(self, graph: Graph) -> None:
        if not _layers:
            _read_weights()
        self.picture = Picture(graph)
        self._joints: list[int] = []
        board = 0
        for layer in _layers[:JOINT_LAYERS]:
            board, self._joints = layer.sums(self.picture, board, self._joints)
        joints = self._joints
        for layer in _layers[JOINT_LAYERS:]:
            self._board = board
            board, joints = layer.sums(self.picture, board, joints)
        odds = [total / ONE**2 for total in unpacked(board)[:NEEDS]]  # as logarithms
        self.chances = [(1 + math.tanh(each / 2)) / 2 for each in odds]

    def tastes(self) -> list[tuple[float, int]]:
        """Each short move, the likeliest first, after its odds of being best as against that."""
        scores = sorted(_taste[0].scores(self.picture, self._board, self._joints), reverse=True)
        return [(math.exp((score - scores[0][0]) / TASTE_UNIT), move) for score, move in scores]


def forget_messages() -> None:
    """Scattered among garbage, they would leave the heap full of holes."""
    for layer in _layers:
        layer.kept.clear()


def _read_weights() -> None:
    plug_holes()
    with open(WEIGHTS_FILE) as file:
        weights = json.load(file)
    _taste.append(Taste(weights.pop()))
    _layers.extend([Layer(*each) for each in enumerate(weights)])


def _parts_of(weights: list[list[int]]) -> "tuple[Callable[[int], int], list[list[int]]]":
    """A layer has a row for each feature, then a matrix for each link. Unused rows are empty."""
    plug_holes()
    rows = [packed(row) if row else 0 for row in weights]
    links = [rows[FEATURES + link * WIDTH :][:WIDTH] for link in range(LINKS)]
    # A dict's method, so that `map` can look rows up with no step of the interpreter.
    return dict(enumerate([ONE * row for row in rows[:FEATURES]])).__getitem__, links
