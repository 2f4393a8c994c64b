"""What each line is likely to score, by the network, nimstring and the proofs so far together."""

import math

from game.ai.analysis import Analysis, Option, bounds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ai.strategy.lookahead import Spot

# A loss scores 0 and a win 1. Estimates may stray past those, so proven results lie further out.
SURE_LOSS, UNSEEN, DRAW, SURE_WIN = -9, -1, 0.5, 9
DOUBT = 0.1  # taken off the promise of a line that has had one look, and less as it has more
CONTROL = 0.24  # what winning nimstring adds to it, and losing takes away
SLIP = 0.05  # added to each result's chance, for when the network is sure and wrong
HOPEFUL = 0.4  # a line with less chance of a win is first asked for a draw


def promise(option: Option) -> float:
    """By the network alone."""
    if not option.spot:
        return 0
    worth = option.spot.worth if option.keeps_turn else 1 - option.spot.worth
    return worth - DOUBT / math.sqrt(option.spot.visits)


def prospect(option: Option) -> float:
    """A line that is proven not to win may still be a likely draw, and better than a long shot."""
    if option.low > 0 or option.high < 0:
        return SURE_WIN if option.low > 0 else SURE_LOSS
    if option.low == option.high:
        return DRAW
    control = 0 if option.control is None else CONTROL if option.control else -CONTROL
    if not option.spot:
        return DRAW if option.low == 0 else UNSEEN * (1 if option.high else 2) + control
    won, drawn, lost = _odds(option.spot, option.keeps_turn)
    if option.low == 0:
        return DRAW + (1 - DRAW) * won / (won + drawn)
    if option.high == 0:
        return DRAW * drawn / (drawn + lost)
    return promise(option) + control


def ranked(options: list[Option]) -> list[Option]:
    """The best prospect first. Earlier ones win ties."""
    return [options[at] for _, at in sorted([(-prospect(o), at) for at, o in enumerate(options)])]


def prove_best(analysis: Analysis, options: list[Option]) -> None:
    """Tests the best prospect that could beat what is assured, until one wins or none is left."""
    while (assured := bounds(options)[0]) <= 0:
        better = [option for option in options if option.high > max(assured, -1)]
        if not better:
            return
        best = max(better, key=prospect)
        is_hopeful = not best.spot or _odds(best.spot, best.keeps_turn)[0] > HOPEFUL
        analysis.reaches(best, 1 if assured == 0 or (best.high and is_hopeful) else 0)


def _odds(spot: "Spot", is_own: bool) -> tuple[float, float, float]:
    """Of a win, a draw and a loss."""
    won = (spot.chance if is_own else 1 - spot.chance) - spot.drawn / 2
    return won + SLIP, spot.drawn + SLIP, 1 - won - spot.drawn + SLIP
