"""The requests that ladders and tournaments both take."""

from marshmallow import fields, validate

from trunkline_api.http.parsing import (
    NOT_AN_OBJECT,
    Length,
    Range,
    RequestSchema,
    about,
    at_most,
    switch,
    whole_number,
)
from trunkline_api.http.text_fields import text_field
from trunkline_api.routes.account_schemas import TYPED_USERNAME
from trunkline_api.routes.game_schemas import MAX_SEATS, ClockRequest
from trunkline_core.competitions.roster import MemberStatus
from trunkline_core.competitions.settings import LadderAccess
from trunkline_core.games.model.clocks import LONGEST_BANK
from trunkline_engine.titles import TITLES

MAX_NAME_LENGTH = 100
_MAX_TEXT_LENGTH = 2000
_MOST_TABLES = 1200


def name_field(required: bool = False) -> fields.String:
    return text_field(1, MAX_NAME_LENGTH, "Plain text.", required=required)


def search_field() -> fields.String:
    why = "Words that the name must hold, whatever their case and accents."
    return text_field(0, MAX_NAME_LENGTH, why)


def title_field(required: bool = False) -> fields.String:
    return fields.String(required=required, validate=validate.OneOf(list(TITLES)))


def username_field(description: str | None = None, required: bool = True) -> fields.String:
    metadata = about(description) if description else {}
    return fields.String(required=required, validate=TYPED_USERNAME, metadata=metadata)


def _revision_field() -> fields.String:
    why = "Refuse with `pairings_changed` unless the pairings still have this `revision`."
    return fields.String(validate=Length(max=64), metadata=about(why))


class CompetitionChanges(RequestSchema):
    name = name_field()
    description = text_field(0, _MAX_TEXT_LENGTH, "Plain text.", lines=True)
    options = fields.Dict(
        error_messages=NOT_AN_OBJECT,
        metadata=about("Only those to set. /v1/titles describes them."),
    )
    access = fields.Enum(LadderAccess, by_value=fields.String)
    private = switch(
        "Only members, invitees and organisers know of it, and `access` is `invitation`. It can be "
        "public again only while it has had no game and no member."
    )
    chat = switch("False switches chat off in its games, running ones too.")
    clock = fields.Nested(ClockRequest)
    allow_vacation = switch("Whether vacation stops its games' clocks.")
    allow_take_backs = switch("Whether players may agree to take turns back, in new games.")
    allow_bots = switch("Whether accounts marked as bots may join. Switching it off removes them.")
    review_pairings = switch("New pairings wait in `next-round` until an organiser starts them.")


class MembershipGuard(RequestSchema):
    if_status = fields.Enum(
        MemberStatus,
        by_value=fields.String,
        metadata=about("Refuse with `membership_changed` unless the membership has this status."),
    )


class NamedMember(RequestSchema):
    username = username_field()


class NewHouseBot(RequestSchema):
    level = fields.String(load_default="normal")


class NewAnnouncement(RequestSchema):
    text = text_field(1, _MAX_TEXT_LENGTH, "Everyone can read it.", lines=True, required=True)


class NextRoundStart(RequestSchema):
    revision = _revision_field()


class NextRoundChanges(NextRoundStart):
    tables = fields.List(
        fields.List(fields.String(validate=TYPED_USERNAME), pre_load=at_most(MAX_SEATS)),
        required=True,
        pre_load=at_most(_MOST_TABLES),
        validate=Length(min=1),
        metadata=about("Every table, as its usernames by seat."),
    )


class Ruling(RequestSchema):
    reason = text_field(1, 500, "Everyone can read it.", required=True)


class ClockRuling(Ruling):
    paused = switch("False lets them run again.", required=True)


class TimeRuling(Ruling):
    seconds = whole_number(1, LONGEST_BANK, "How much to add.", required=True)
    username = username_field("Leave it out to give every player the time.", required=False)


class Forfeit(Ruling):
    username = username_field()


class Reseating(Ruling):
    usernames = fields.List(
        fields.String(validate=TYPED_USERNAME),
        required=True,
        pre_load=at_most(MAX_SEATS),
        validate=Length(min=2),
        metadata=about("Who plays the new game, by seat."),
    )


class Substitution(Ruling):
    username = username_field("Who goes.")
    substitute = username_field("Who takes their place.")


class ResultCorrection(Ruling):
    ranks = fields.Dict(
        keys=fields.String(validate=TYPED_USERNAME),
        values=fields.Integer(strict=True, validate=Range(1, MAX_SEATS)),
        required=True,
        validate=Length(max=MAX_SEATS),
        error_messages=NOT_AN_OBJECT,
        metadata=about("Each player's place, by username. Equal numbers share a place."),
    )
