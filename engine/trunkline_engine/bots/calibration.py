"""From the share of playouts that a seat wins to the share of real games that it wins.

Playouts suppose that the seat plays on as the policy does, against rivals whom it has understood.
Real tables are of mixed strength. `python -m benchmarks.coach --fit` finds these numbers.
"""

import math
from typing import NamedTuple


class Calibration(NamedTuple):
    """The log-odds that are told are a straight line in those of the playouts."""

    slope: float
    offset: float
    # More offset, times the logarithm of the number of rivals.
    crowding: float

    def told(self, chance: float, seat_count: int) -> float:
        chance = min(1, max(0, chance))
        wins = math.pow(chance, self.slope) * math.exp(self._offset_at(seat_count))
        return wins / (wins + math.pow(1 - chance, self.slope))

    def _offset_at(self, seat_count: int) -> float:
        return self.offset + self.crowding * math.log(seat_count - 1)

    def followed_by(self, other: "Calibration") -> "Calibration":
        slope, offset, crowding = (other.slope * number for number in self)
        return Calibration(slope, offset + other.offset, crowding + other.crowding)


CALIBRATIONS = {
    "transamerica": Calibration(slope=1.18, offset=-0.31, crowding=0.67),
    "first-journey": Calibration(slope=1.03, offset=-0.02, crowding=0.08),
}
