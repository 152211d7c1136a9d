"""What a game keeps about take-backs, so that it can tell who may ask without reading its log."""

from msgspec import Struct

from trunkline_core.postgres.play_time import Seconds
from trunkline_engine.seats import Seat
from trunkline_engine.take_backs import Horizon

MOST_TURNS_KEPT = 12
MOST_FOR_A_SEAT = 100


class UndoableTurn(Struct, frozen=True, array_like=True):
    """A person's whole turn, however many requests it took."""

    seat: Seat
    # The version at which it began.
    to_version: int
    # What the seat's clock had when the turn was made, and what it gained by that.
    had: Seconds = 0
    gained: Seconds = 0


class TakeBacks(Struct, frozen=True, omit_defaults=True):
    # The game's, when this was last right. An older release moves a game on and leaves this alone.
    version: int = 0
    # At which a person last moved or took back. A request from before that meant another turn.
    fresh_from: int = 0
    horizon: Horizon = Horizon()
    # Oldest first, and none from before the horizon.
    turns: tuple[UndoableTurn, ...] = ()
    # Who has asked since the last turn, in order. A request that stands is the last one's.
    askers: tuple[Seat, ...] = ()
    # By seat, how many it has had.
    counts: dict[Seat, int] = {}

    def last_turn_of(self, seat: Seat) -> UndoableTurn | None:
        return next((turn for turn in reversed(self.turns) if turn.seat == seat), None)
