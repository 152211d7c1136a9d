"""All that a bot is told."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from trunkline_engine.chance import Seed
from trunkline_engine.rules import BoardT, OptionsT, Table
from trunkline_engine.seats import Seat

ViewT = TypeVar("ViewT")


@dataclass(frozen=True)
class Situation(Generic[OptionsT, BoardT, ViewT]):
    table: Table[OptionsT, BoardT]
    seat: Seat
    view: ViewT
    # The bot's own, for breaking ties. It says nothing about the deal.
    seed: Seed
