"""What each line is likely to score, by the network, nimstring and the proofs so far together."""

import math

from game.ai.analysis import Analysis, Option, bounds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ai.network.puct import Node

# A loss scores 0 and a win 1. Estimates may stray past those, so proven results lie further out.
SURE_LOSS, UNSEEN, DRAW, SURE_WIN = -9, -1, 0.5, 9
DOUBT = 0.1  # This is taken off the value of a node with one visit, and less as it has more.
CONTROL = 0.24  # Winning nimstring adds this, and losing takes it away.
SMOOTHING = 0.05  # This is added to each result's chance, for when the network is sure and wrong.
HOPEFUL = 0.4  # A line with less chance of a win is first asked for a draw.


def network_score(option: Option) -> float:
    """A lower confidence bound on the line's value, by the tree search alone."""
    node = option.node
    if not node:
        return 0
    value = node.value if option.keeps_turn else 1 - node.value
    return value - DOUBT / math.sqrt(node.visits)


def expected_score(option: Option) -> float:
    """A line that is proven not to win may still be a likely draw, and better than a long shot."""
    if option.low > 0:
        return SURE_WIN
    if option.high < 0:
        return SURE_LOSS
    if option.low == option.high:
        return DRAW
    if not option.node:
        unseen = UNSEEN if option.high else 2 * UNSEEN
        return DRAW if option.low == 0 else unseen + _control_bonus(option)
    win, draw, loss = _result_chances(option.node, option.keeps_turn)
    if option.low == 0:
        return DRAW + (1 - DRAW) * win / (win + draw)
    if option.high == 0:
        return DRAW * draw / (draw + loss)
    return network_score(option) + _control_bonus(option)


def ranked(options: list[Option]) -> list[Option]:
    """The options with the best expected score first. Earlier ones win ties."""
    order = sorted([(-expected_score(option), at) for at, option in enumerate(options)])
    return [options[at] for _, at in order]


def prove_best(analysis: Analysis, options: list[Option]) -> None:
    """Tests the likeliest line that could beat what is assured, until one wins or none is left."""
    while (assured := bounds(options)[0]) <= 0:
        better = [option for option in options if option.high > max(assured, -1)]
        if not better:
            return
        best = max(better, key=expected_score)
        is_hopeful = not best.node or _result_chances(best.node, best.keeps_turn)[0] > HOPEFUL
        analysis.reaches(best, 1 if assured == 0 or (best.high and is_hopeful) else 0)


def _control_bonus(option: Option) -> float:
    if option.control is None:
        return 0
    return CONTROL if option.control else -CONTROL


def _result_chances(node: "Node", is_own: bool) -> tuple[float, float, float]:
    """The chances of a win, a draw and a loss."""
    draw = node.draw_chance
    win = (node.chance if is_own else 1 - node.chance) - draw / 2
    return win + SMOOTHING, draw + SMOOTHING, 1 - win - draw + SMOOTHING
