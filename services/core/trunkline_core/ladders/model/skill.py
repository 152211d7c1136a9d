"""What is known of a member's skill, and the rating that is shown for it."""

from typing import NamedTuple

PROVISIONAL_GAMES = 10

_NEWCOMERS_RATING = 1000
_POINTS_PER_UNIT = 25
_CAUTION = 3


class Skill(NamedTuple):
    """A belief, in openskill's units: its mean and its standard deviation."""

    mu: float = 25
    sigma: float = 25 / 3

    @property
    def rating(self) -> float:
        """A cautious estimate, so that a lucky start or no games at all does not top the table."""
        return _NEWCOMERS_RATING + _POINTS_PER_UNIT * (self.mu - _CAUTION * self.sigma)


def is_provisional(games: int) -> bool:
    return games < PROVISIONAL_GAMES
