"""The requests that the ladder routes take."""

import re
from typing import Any

from marshmallow import ValidationError, fields, post_load, validate

from trunkline_api.http.parsing import (
    NOT_A_CURSOR,
    NOT_AN_OBJECT,
    PageQuery,
    RequestSchema,
    about,
    at_most,
    cursor_field,
    switch,
    whole_number,
)
from trunkline_api.http.text_fields import text_field
from trunkline_api.routes.account_schemas import TYPED_USERNAME
from trunkline_api.routes.game_schemas import MAX_SEATS, ClockRequest
from trunkline_core.competitions.roster import MemberStatus
from trunkline_core.ladders.model.directory import CURSOR_PATTERNS, LadderFilter, LadderOrder
from trunkline_core.ladders.model.members import MOST_GAMES_AT_ONCE
from trunkline_core.ladders.model.settings import (
    LadderAccess,
    LadderFormat,
    LadderSettings,
    SeasonRules,
)
from trunkline_core.ladders.organising.setting_up import LadderRequest
from trunkline_core.ladders.standings import CURSOR_PATTERN
from trunkline_core.postgres.play_time import DAY
from trunkline_engine.titles import TITLES

_MAX_NAME_LENGTH = 100
_MAX_TEXT_LENGTH = 2000
_LONGEST_SEASON = 1100 * DAY


class SeasonsRequest(RequestSchema):
    length_seconds = whole_number(60, _LONGEST_SEASON, "From one close to the next.", required=True)
    quiet_seconds = whole_number(
        0, _LONGEST_SEASON, "No game starts this long before the close. By default, a sixth."
    )
    min_games = whole_number(0, 1000, "For a place in the final table.", load_default=3)

    @post_load
    def _typed(self, given: dict[str, int], **_: object) -> SeasonRules:
        rules = SeasonRules(**{"quiet_seconds": given["length_seconds"] // 6} | given)
        if rules.quiet_seconds >= rules.length_seconds:
            raise ValidationError("Must be less than `length_seconds`.", "quiet_seconds")
        return rules


class LadderChanges(RequestSchema):
    name = text_field(1, _MAX_NAME_LENGTH, "Plain text.")
    description = text_field(0, _MAX_TEXT_LENGTH, "Plain text.", lines=True)
    options = fields.Dict(
        error_messages=NOT_AN_OBJECT,
        metadata=about("Only those to set. /v1/titles describes them."),
    )
    access = fields.Enum(LadderAccess, by_value=fields.String)
    clock = fields.Nested(ClockRequest)
    allow_vacation = switch("Whether vacation stops this ladder's clocks.")
    allow_take_backs = switch("Whether players may agree to take turns back, in new games.")
    allow_bots = switch("Whether accounts marked as bots may join. Switching it off removes them.")
    paused = switch("No game starts, but for those that the organiser sets.")
    seasons = fields.Nested(SeasonsRequest, allow_none=True, metadata=about("Null for none."))
    pairing_wait_seconds = whole_number(
        0,
        30 * DAY,
        "`rated`: how long to wait for better than a mismatch. 0 also allows a rematch at once.",
    )
    reach = whole_number(1, 100, "`challenge`: how many active members above can be challenged.")
    max_outgoing = whole_number(1, MOST_GAMES_AT_ONCE, "`challenge`: games as the challenger.")
    max_incoming = whole_number(1, MOST_GAMES_AT_ONCE, "`challenge`: games as the defender.")
    rematch_wait_seconds = whole_number(0, 90 * DAY, "`challenge`: between games of one pair.")


class NewLadder(LadderChanges):
    name = text_field(1, _MAX_NAME_LENGTH, "Plain text.", required=True)
    title = fields.String(required=True, validate=validate.OneOf(list(TITLES)))
    format = fields.Enum(LadderFormat, by_value=fields.String, required=True)
    table_size = whole_number(2, MAX_SEATS, "Seats in each game.", load_default=2)
    preset = fields.String(load_default="standard")

    @post_load
    def _typed(self, given: dict[str, Any], **_: object) -> LadderRequest:
        names = given.keys() & LadderSettings.__struct_fields__
        settings = {name: given.pop(name) for name in names}
        return LadderRequest(**given, settings=settings)


class LadderQuery(PageQuery):
    after = cursor_field("|".join(CURSOR_PATTERNS.values()))
    search = text_field(
        0, _MAX_NAME_LENGTH, "Words that the name must hold, whatever their case and accents."
    )
    order = fields.Enum(
        LadderOrder, by_value=fields.String, metadata=about("By default, `oldest`.")
    )
    title = fields.String(validate=validate.OneOf(list(TITLES)))
    mine = fields.Boolean(
        metadata=about("Those that the caller organises, is in or is invited to.")
    )
    archived = fields.Boolean(
        metadata=about("Only archived ladders, or none. By default only `mine` includes them.")
    )

    @post_load
    def _typed(self, query: dict[str, Any], **_: object) -> LadderFilter:
        wanted = LadderFilter(**query)
        if wanted.after and not re.fullmatch(CURSOR_PATTERNS[wanted.order], wanted.after):
            raise ValidationError(NOT_A_CURSOR, "after")
        return wanted


class StandingsQuery(PageQuery):
    after = cursor_field(CURSOR_PATTERN)
    around = fields.String(
        validate=TYPED_USERNAME,
        metadata=about("A username. Without `after`, the page has this member in its middle."),
    )


class MembershipGuard(RequestSchema):
    if_status = fields.Enum(
        MemberStatus,
        by_value=fields.String,
        metadata=about("Refuse with `membership_changed` unless the membership has this status."),
    )


class JoinRequest(RequestSchema):
    max_games = whole_number(
        1, MOST_GAMES_AT_ONCE, "How many games at once a `rated` ladder gives you. At first, 1."
    )


class NamedMember(RequestSchema):
    username = fields.String(required=True, validate=TYPED_USERNAME)


class NewFixture(RequestSchema):
    usernames = fields.List(
        fields.String(validate=TYPED_USERNAME),
        required=True,
        pre_load=at_most(MAX_SEATS),
        metadata=about("One member for each seat."),
    )


class NewHouseBot(RequestSchema):
    level = fields.String(load_default="normal")


class Annulment(RequestSchema):
    reason = text_field(1, 500, "Everyone can read it.", required=True)
