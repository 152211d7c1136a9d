"""The events of a table, whatever is played at it."""

from trunkline_engine.events import Fact, Move
from trunkline_engine.result import Result


class SeatInvited(Fact, frozen=True):
    """The seat is kept for an account."""

    type = "seat_invited"
    account_id: str


class SeatTaken(Move, frozen=True):
    """An account sat down."""

    type = "seat_taken"
    account_id: str


class GameStarted(Fact, frozen=True):
    """The last seat is filled."""

    type = "game_started"


class GameFinished(Fact, frozen=True):
    """The game is over, and its seed is shown."""

    type = "game_finished"
    announced = True
    result: Result
    seed: str


TABLE_FACT_TYPES: tuple[type[Fact], ...] = (SeatInvited, SeatTaken, GameStarted, GameFinished)
