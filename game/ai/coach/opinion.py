"""Where nothing is proven: the coach's opinion of a line, as a chance of winning.

It comes from the network where that is useful. Elsewhere it comes from the score and from control.
"""

import math

from game.ai.analysis import Analysis, Option
from game.ai.strategy.control_value import BOX, estimated_margin
from game.ai.strategy.tree_search import is_network_useful

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ai.network.puct import Node

# These act on the logarithm of the odds. `python3 -m tools bench opinion` checks them.
# Against perfect play, a line that looks bad is worse than it looks, and a good one less sure.
IF_BAD, IF_GOOD = 1.4, 0.8
CONTROL_ODDS = 1.4  # Winning nimstring adds this.
# The network overrates whoever drew the line by this much. That is taken off in full once one line
# in LATE_SHARE is drawn, which is as early as it could be measured.
OPTIMISM, LATE_SHARE = 0.25, 3
# Without the network, a likely margin of all the boxes that are left adds one of these. The second
# is for a line that has settled who has control. `python3 -m tools bench playouts` checks them.
LEAD_ODDS, MARGIN_ODDS = 8, 20
LEAST, MOST = 1, 99  # An opinion must never read as a proof.


def undecided(options: list[Option]) -> list[Option]:
    return [option for option in options if not is_decided(option)]


def is_decided(option: Option) -> bool:
    return option.low > 0 or option.high < 0 or option.low == option.high


def percent(analysis: Analysis, option: Option) -> int | None:
    """None where the result is proven, or the network has yet to evaluate the line."""
    if is_decided(option):
        return None
    if not is_network_useful(option):
        share = estimated_margin(option) / BOX / analysis.position.boxes_left()
        odds = share * (LEAD_ODDS if option.control is None else MARGIN_ODDS)
    elif option.node:
        odds = _network_odds(analysis, option, option.node)
    else:
        return None
    least = 50 if option.low == 0 else LEAST
    most = 50 if option.high == 0 else MOST
    return max(least, min(most, round(50 + 50 * math.tanh(odds / 2))))


def _network_odds(analysis: Analysis, option: Option, node: "Node") -> float:
    chance = node.chance if option.keeps_turn else 1 - node.chance
    chance = min(0.995, max(0.005, chance))
    position = analysis.position
    lateness = min(1, LATE_SHARE * len(position.drawn_lines()) / position.board.line_count)
    odds = math.log(chance / (1 - chance))
    odds = odds * (IF_BAD if odds < 0 else IF_GOOD) - OPTIMISM * lateness
    if option.control is not None:
        odds += CONTROL_ODDS if option.control else -CONTROL_ODDS
    return odds


def worth(analysis: Analysis, option: Option) -> int:
    """For ranking: in percent, with a proven win above all and a line with no evaluation below."""
    if is_decided(option):
        return 100 + option.low if option.low > 0 else option.high if option.high < 0 else 50
    return percent(analysis, option) or 0


def favourite(analysis: Analysis, options: list[Option]) -> Option:
    """The first of the best."""
    return options[min([(-worth(analysis, each), at) for at, each in enumerate(options)])[1]]
