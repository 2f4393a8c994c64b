"""Where nothing is proven: the network's evaluation, as chances of winning."""

import math

from game.ai.analysis import Analysis, Option
from game.ai.protocol import OPINION_BOXES

# These act on the logarithm of the odds, and are fitted to solved positions.
# Against perfect play, a line that looks bad is worse than it looks, and a good one less sure.
IF_BAD, IF_GOOD = 1.4, 0.8
CONTROL_ODDS = 1.4  # what winning nimstring adds
# The network overrates whoever drew the line by this much. That is taken off in full once one line
# in LATE_SHARE is drawn, which is as early as it could be measured.
OPTIMISM, LATE_SHARE = 0.25, 3
LEAST, MOST = 1, 99  # so that an opinion never reads as a proof


def has_opinion(analysis: Analysis) -> bool:
    return analysis.position.board.box_count <= OPINION_BOXES


def undecided(options: list[Option]) -> list[Option]:
    return [option for option in options if not is_decided(option)]


def is_decided(option: Option) -> bool:
    return option.low > 0 or option.high < 0 or option.low == option.high


def percent(analysis: Analysis, option: Option) -> int | None:
    """None where the result is proven, or the line has not been evaluated."""
    if not option.node or is_decided(option):
        return None
    chance = option.node.chance if option.keeps_turn else 1 - option.node.chance
    chance = min(0.995, max(0.005, chance))
    position = analysis.position
    lateness = min(1, LATE_SHARE * len(position.drawn_lines()) / position.board.line_count)
    odds = math.log(chance / (1 - chance))
    odds = odds * (IF_BAD if odds < 0 else IF_GOOD) - OPTIMISM * lateness
    if option.control is not None:
        odds += CONTROL_ODDS if option.control else -CONTROL_ODDS
    least, most = 50 if option.low == 0 else LEAST, 50 if option.high == 0 else MOST
    return max(least, min(most, round(100 / (1 + math.exp(-odds)))))


def worth(analysis: Analysis, option: Option) -> int:
    """For ranking: in percent, with a proven win above all and a line with no evaluation below."""
    if is_decided(option):
        return 100 + option.low if option.low > 0 else option.high if option.high < 0 else 50
    return percent(analysis, option) or 0


def favourite(analysis: Analysis, options: list[Option]) -> Option:
    """The first of the best."""
    return options[min([(-worth(analysis, each), at) for at, each in enumerate(options)])[1]]
