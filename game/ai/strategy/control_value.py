"""What control is worth: a linear estimate of a graph's value, given who wins nimstring.

Nimstring says who will get the long chains, and this says how much that is likely to bring.
The weights are fitted to exact values by `python3 -m tools generate weights`.
"""

import json

from game.ai.analysis import Option
from game.ai.solver.chains import LONG
from game.ai.solver.graph import Graph
from game.ai.solver.packing import END, LENGTH, LOOP

WEIGHTS_FILE = __file__.rsplit(".", 1)[0] + ".json"
BOX = 100  # estimates count hundredths of a box

FEATURES = (
    "constant",
    "safe lines",
    "1-chains",
    "2-chains",
    "long arms",
    "boxes beyond three in long arms",
    "joints with three arms",
    "joints with four arms",
    "joints with a long arm",
    "joints with one short arm or none",
    "pairs of chains between the same joints",
    "chains that return to their joint",
    "long chains alone",
    "boxes in them",
    "any long chain alone",
    "loops",
    "boxes in loops",
)

_weights: list[list[int]] = []


def features_of(graph: Graph) -> list[int]:
    """The counts that FEATURES names, doubled, since a chain between joints is seen from both."""
    by_length = [0] * (LONG + 1)
    by_arms = [0] * 5
    extra = with_long_arm = settled = parallel = returning = 0
    for end, arms in enumerate(graph.arms):
        if not arms:
            continue
        long = 0
        ends: list[int] = []
        for arm in arms:
            far, length = arm >> END, arm & LENGTH
            share = 1 if far else 2
            by_length[min(length, LONG)] += share
            if length >= LONG:
                long += 1
                extra += share * (length - LONG)
            returning += far == end
            parallel += far != end and far in ends
            if far:
                ends.append(far)
        by_arms[len(arms)] += 2
        with_long_arm += 2 * (long > 0)
        settled += 2 * (len(arms) - long <= 1)
    chains = [component for component in graph.components if LONG <= component < LOOP]
    loops = [component - LOOP for component in graph.components if component > LOOP]
    alone = len(chains), sum(chains), min(1, len(chains)), len(loops), sum(loops)
    at_joints = [extra, by_arms[3], by_arms[4], with_long_arm, settled, parallel, returning]
    return [2] + by_length + at_joints + [2 * count for count in alone]


def estimate_value(graph: Graph) -> tuple[int, int]:
    """The mover's likely net gain without control, and with it."""
    if not _weights:
        with open(WEIGHTS_FILE) as file:
            table = json.load(file)
        _weights.extend([table[name] for name in FEATURES])
    without = having = 0
    for count, weights in zip(features_of(graph), _weights):
        without += count * weights[0]
        having += count * weights[1]
    return without // 2, having // 2


def estimated_margin(option: Option) -> int:
    """A line's likely margin, in hundredths of a box.

    Until nimstring is solved, the board is too open for the estimate, and only the score counts.
    """
    if option.control is None:
        return option.margin_if(0, BOX)
    without, having = estimate_value(option.rest)
    taker_has_control = option.control == option.keeps_turn
    return option.margin_if(having if taker_has_control else without, BOX)
