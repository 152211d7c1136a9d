"""The coach's reasons, as a reader gets them. They are stored without their sentences."""

from typing import Annotated, Any

import msgspec
from msgspec import UNSET, Struct, UnsetType

from trunkline_core.maps.place_names import city_name
from trunkline_engine.coaching.reasons import ReasonCode, Why
from trunkline_engine.coaching.sentences import sentence_for
from trunkline_engine.described import doc
from trunkline_engine.rules import Table
from trunkline_engine.title import Title


class ReasonParameters(Struct, frozen=True):
    """For an app that words a reason itself. Each code has its own few. Places are ids."""

    city: str | UnsetType = UNSET
    other_city: str | UnsetType = UNSET
    ticket: str | UnsetType = UNSET
    route: str | UnsetType = UNSET
    from_city: Annotated[str, doc("One end of the ticket or the route.")] | UnsetType = UNSET
    to_city: str | UnsetType = UNSET
    seat: Annotated[int, doc("A rival's.")] | UnsetType = UNSET
    count: int | UnsetType = UNSET
    before: int | UnsetType = UNSET
    after: int | UnsetType = UNSET
    saving: int | UnsetType = UNSET
    missing: int | UnsetType = UNSET
    least: int | UnsetType = UNSET
    unseen: int | UnsetType = UNSET


class CoachReason(Struct, frozen=True):
    """Something that is true of a turn, going only by what its player could see."""

    code: ReasonCode
    parameters: ReasonParameters
    text: Annotated[str, doc("In the reader's language.")]


def worded(stored: object, title: Title, table: Table[Any, Any]) -> CoachReason | None:
    """None if there is none, or if it is of a kind that only a newer release knows."""
    try:
        why = msgspec.convert(stored, Why)
    except msgspec.ValidationError:
        return None

    def name_of(city: str) -> str:
        return city_name(title, table.options.map, table.board.cities[city].name)

    parameters = msgspec.convert(why.parameters, ReasonParameters)
    return CoachReason(why.code, parameters, sentence_for(why, name_of))
