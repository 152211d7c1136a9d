"""What a TransAmerica player can do."""

from typing import TypeAlias

from trunkline_engine.actions import Action
from trunkline_engine.transamerica.board import Edge, Point


class PlaceMarker(Action, frozen=True, tag="place_marker"):
    """Put your start marker on a point that holds no other."""

    point: Point


class PlaceRail(Action, frozen=True, cache_hash=True, tag="place_rail"):
    """Lay a rail on an empty edge that touches your network. Its ends go in either order."""

    edge: Edge


class EndTurn(Action, frozen=True, tag="end_turn"):
    """Stop after one plain rail. People know this as "Continue"."""


class CompleteForMe(Action, frozen=True, tag="complete_for_me"):
    """Leave the rest of a manual completion to the server."""


class ConfirmRound(Action, frozen=True, tag="confirm_round"):
    """Be ready for the next round."""


TransAmericaAction: TypeAlias = PlaceMarker | PlaceRail | EndTurn | CompleteForMe | ConfirmRound
