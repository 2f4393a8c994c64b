"""Mark Glickman's Glicko-2. The steps are those of his "Example of the Glicko-2 system"."""

import math

SCALE = 400 / math.log(10)
MIDDLE = 1500
TAU = 0.5  # It limits how fast the volatility may change.
TOLERANCE = 1e-6


class Rating:
    """A rating. The true strength is probably within two `deviation`s of `points`."""

    def __init__(self, points: float, deviation: float, volatility: float = 0.06) -> None:
        self.points = points
        self.deviation = deviation
        self.volatility = volatility

    def after(self, games: "list[tuple[Rating, float]]") -> "Rating":
        """The rating after one period, with these opponents and the scores against them."""
        mu = (self.points - MIDDLE) / SCALE
        phi = self.deviation / SCALE
        information = 0.0
        surprise = 0.0
        for other, score in games:
            weight = 1 / math.sqrt(1 + 3 * (other.deviation / SCALE / math.pi) ** 2)
            expected = 1 / (1 + math.exp(weight * (other.points - self.points) / SCALE))
            information += weight * weight * expected * (1 - expected)
            surprise += weight * (score - expected)
        volatility = self._volatility(phi * phi + 1 / information, surprise / information)
        variance = 1 / (1 / (phi * phi + volatility * volatility) + information)
        points = MIDDLE + SCALE * (mu + variance * surprise)
        return Rating(points, SCALE * math.sqrt(variance), volatility)

    def _volatility(self, spread: float, gain: float) -> float:
        """Step 5: the root of `slope`, by the Illinois method."""
        start = 2 * math.log(self.volatility)

        def slope(x: float) -> float:
            whole = spread + math.exp(x)
            return math.exp(x) * (gain * gain - whole) / (2 * whole * whole) - (x - start) / TAU**2

        kept = start
        latest = math.log(gain * gain - spread) if gain * gain > spread else start - TAU
        while gain * gain <= spread and slope(latest) < 0:
            latest -= TAU
        at_kept = slope(kept)
        at_latest = slope(latest)
        while abs(latest - kept) > TOLERANCE:
            between = kept + (kept - latest) * at_kept / (at_latest - at_kept)
            at_between = slope(between)
            if at_between * at_latest <= 0:
                kept, at_kept = latest, at_latest
            else:
                at_kept /= 2
            latest, at_latest = between, at_between
        return math.exp(kept / 2)
