"""Offers: what happens only if every person who is still at the table agrees."""

from typing import NamedTuple

from trunkline_core.games.model import events
from trunkline_core.games.model.game import GameSeat
from trunkline_engine.events import Fact, Move

# By one seat. Each one notifies the others.
MOST_A_TURN = 3


class Offer(NamedTuple):
    # The field of a seat, and its column, that is true while the seat agrees.
    flag: str
    made: type[Move]
    withdrawn: type[Move]
    declined: type[Move]
    lapsed: type[Fact]
    # It is one player's request, so nobody's agreement outlasts a withdrawal or a person's turn.
    is_a_request: bool = False

    def is_backed_by(self, seat: GameSeat) -> bool:
        return bool(getattr(seat, self.flag))


TO_CANCEL = Offer(
    "wants_to_cancel",
    events.CancelOffered,
    events.CancelWithdrawn,
    events.CancelDeclined,
    events.CancelLapsed,
)
TO_TAKE_BACK = Offer(
    "wants_take_back",
    events.TakeBackAsked,
    events.TakeBackWithdrawn,
    events.TakeBackDeclined,
    events.TakeBackLapsed,
    is_a_request=True,
)
OFFERS = (TO_CANCEL, TO_TAKE_BACK)
