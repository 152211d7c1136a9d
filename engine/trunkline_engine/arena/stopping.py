"""A test of a win rate that may be looked at after every deal.

A gambler bets on each deal that a bot's share of the wins will differ from some rate. If that rate
is the true one the bets are fair, and by Ville's inequality the chance that the gambler's wealth
ever grows twentyfold is at most one in twenty. This asks only that deals are independent.
"""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import fmean

from trunkline_engine.arena.standings import Interval

ERROR_RATE = 0.05
# The wealth is split evenly, and each part risks this much of itself on every deal, up or down.
# Small stakes find a slight edge in the end, and large ones find a great edge at once.
_STAKES = (0.02, 0.05, 0.1, 0.2, 0.35, 0.6, 0.9)
_HALVINGS = 30


def rules_out(rate: float, shares: Mapping[float, int]) -> bool:
    """`shares` counts the deals in which the bot had each share of the wins."""
    bets = [*(stake / rate for stake in _STAKES), *(-stake / (1 - rate) for stake in _STAKES)]
    growths = [
        sum(count * math.log1p(bet * (share - rate)) for share, count in shares.items())
        for bet in bets
    ]
    most = max(growths)
    log_wealth = most + math.log(fmean(math.exp(growth - most) for growth in growths))
    return log_wealth >= -math.log(ERROR_RATE)


def anytime_proportion(shares: Sequence[float]) -> Interval:
    """The rates not ruled out. In 95% of matches, they hold the true one after every deal."""
    mean, counted = fmean(shares), Counter(shares)

    def bound(outside: float) -> float:
        """The wealth is convex in the rate, and at most 1 at the mean."""
        inside = mean
        for _ in range(_HALVINGS):
            middle = (inside + outside) / 2
            if not 0 < middle < 1:
                break
            inside, outside = (inside, middle) if rules_out(middle, counted) else (middle, outside)
        return outside

    return Interval(mean, bound(0), bound(1))
