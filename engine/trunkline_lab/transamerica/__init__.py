"""TransAmerica's actions and views. They have the fields that they have in the API."""

from trunkline_engine.transamerica.actions import (
    CompleteForMe,
    ConfirmRound,
    EndTurn,
    PlaceMarker,
    PlaceRail,
)
from trunkline_engine.transamerica.board import TransAmericaMap
from trunkline_engine.transamerica.options import TransAmericaOptions
from trunkline_engine.transamerica.view import TransAmericaSecrets, TransAmericaView

__all__ = [
    "CompleteForMe",
    "ConfirmRound",
    "EndTurn",
    "PlaceMarker",
    "PlaceRail",
    "TransAmericaMap",
    "TransAmericaOptions",
    "TransAmericaSecrets",
    "TransAmericaView",
]
