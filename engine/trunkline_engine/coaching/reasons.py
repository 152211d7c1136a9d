"""What the coach can say of a turn."""

from enum import StrEnum, auto
from typing import Self

from msgspec import Struct


class ReasonCode(StrEnum):
    """Something that is true of a turn in its position."""

    ONLY_MOVE = auto()
    BEST_IN_PLAYOUTS = auto()

    # For a turn of TransAmerica.
    STARTS_ON_CITY = auto()
    STARTS_ON_THE_WAY = auto()
    STARTS_NEAR_RIVAL = auto()
    JOINS_ALL_CITIES = auto()
    REACHES_CITY_BY_RIVAL = auto()
    REACHES_CITY = auto()
    SHARES_RAILS = auto()
    NEARS_RIVAL = auto()
    NEARS_TWO_CITIES = auto()
    NEARS_FARTHEST_CITY = auto()
    NEARS_CITY = auto()
    NO_USEFUL_RAIL = auto()
    COMPLETES_CHEAPLY = auto()
    # Against one.
    LEAVES_MORE_MISSING = auto()
    OPENS_RAILS_TO_RIVAL = auto()

    # For a turn of First Journey.
    SIXTH_TICKET = auto()
    ENDS_GAME_AHEAD = auto()
    COMPLETES_TICKETS = auto()
    COMPLETES_TICKET = auto()
    JOINS_COASTS = auto()
    ONLY_WAY = auto()
    ROUTE_AT_RISK = auto()
    SERVES_TICKETS = auto()
    NEARS_TICKET = auto()
    NEARS_COASTS = auto()
    BLOCKS_RIVAL = auto()
    GROWS_NETWORK = auto()
    ONE_CARD_SHORT = auto()
    CANNOT_PAY = auto()
    TOO_FEW_CARDS = auto()
    NO_HURRY = auto()
    NO_TICKET_IN_REACH = auto()
    NEW_TICKETS_MAY_BE_DONE = auto()
    NEW_TICKETS_MAY_BE_NEARER = auto()
    TICKETS_COST_NOTHING = auto()
    # Against one.
    HELPS_NO_TICKET = auto()
    GIVES_UP_TICKET = auto()


class Why(Struct, frozen=True):
    """A reason, before it is worded. A parameter whose name ends in `city` is a city's id."""

    code: ReasonCode
    parameters: dict[str, str | int]

    @classmethod
    def of(cls, code: ReasonCode, **parameters: str | int) -> Self:
        return cls(code, parameters)
