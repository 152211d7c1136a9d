"""First Journey's actions and views. They have the fields that they have in the API."""

from trunkline_engine.first_journey.actions import (
    ClaimRoute,
    DrawCards,
    DrawTickets,
    KeepTickets,
    Pass,
    SwapTickets,
)
from trunkline_engine.first_journey.board import Card, FirstJourneyMap
from trunkline_engine.first_journey.options import FirstJourneyOptions
from trunkline_engine.first_journey.view import FirstJourneySecrets, FirstJourneyView

__all__ = [
    "Card",
    "ClaimRoute",
    "DrawCards",
    "DrawTickets",
    "FirstJourneyMap",
    "FirstJourneyOptions",
    "FirstJourneySecrets",
    "FirstJourneyView",
    "KeepTickets",
    "Pass",
    "SwapTickets",
]
