"""A match's figures. The games of one deal are not independent, so intervals count deals."""

from collections.abc import Callable, Sequence
from statistics import NormalDist, fmean, median, stdev

from msgspec import Struct

from trunkline_engine.arena.deals import DealResult, Showing

_Z = NormalDist().inv_cdf(0.975)


class Interval(Struct, frozen=True):
    """An estimate, and the bounds of its 95% interval."""

    value: float
    low: float
    high: float


class Standing(Struct, frozen=True):
    bot: str
    win_rate: Interval
    lead_per_round: Interval
    median_turn_seconds: float
    longest_turn_seconds: float
    forfeits: int


def standings_of(
    names: Sequence[str],
    deals: Sequence[DealResult],
    win_rate: Callable[[Sequence[float]], Interval] | None = None,
) -> list[Standing]:
    """It takes at least two deals. `win_rate` takes the place of `proportion`."""
    return [
        standing_of(name, [[game[entrant] for game in deal] for deal in deals], win_rate)
        for entrant, name in enumerate(names)
    ]


def standing_of(
    name: str,
    deals: Sequence[Sequence[Showing]],
    win_rate: Callable[[Sequence[float]], Interval] | None = None,
) -> Standing:
    times = [seconds for deal in deals for game in deal for seconds in game.turn_seconds] or [0]
    leads = [sum(game.lead for game in deal) for deal in deals]
    rounds = [sum(game.rounds for game in deal) for deal in deals]
    return Standing(
        bot=name,
        win_rate=(win_rate or proportion)([fmean(game.win for game in deal) for deal in deals]),
        lead_per_round=ratio(leads, rounds),
        median_turn_seconds=median(times),
        longest_turn_seconds=max(times),
        forfeits=sum(game.has_forfeited for deal in deals for game in deal),
    )


def shares_of(deal: DealResult) -> list[float]:
    """By entrant, its part of the deal's wins."""
    return [fmean(showing.win for showing in games) for games in zip(*deal, strict=True)]


def proportion(shares: Sequence[float]) -> Interval:
    """Wilson's interval, for as many coin tosses as would be this precise."""
    mean, spread = fmean(shares), stdev(shares)
    tosses = len(shares) * (max(1, mean * (1 - mean) / spread**2) if spread else 1)
    centre = (mean + _Z**2 / (2 * tosses)) / (1 + _Z**2 / tosses)
    half = (
        _Z * (mean * (1 - mean) / tosses + (_Z / (2 * tosses)) ** 2) ** 0.5 / (1 + _Z**2 / tosses)
    )
    return Interval(mean, max(0, centre - half), min(1, centre + half))


def ratio(totals: Sequence[float], counts: Sequence[int]) -> Interval:
    """By the delta method."""
    value = sum(totals) / sum(counts)
    residuals = [total - value * count for total, count in zip(totals, counts, strict=True)]
    half = _Z * stdev(residuals) / len(totals) ** 0.5 / fmean(counts)
    return Interval(value, value - half, value + half)
