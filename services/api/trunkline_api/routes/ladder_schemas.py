"""The requests that the ladder routes take."""

import re
from typing import Any

from marshmallow import ValidationError, fields, post_load

from trunkline_api.http.parsing import (
    NOT_A_CURSOR,
    PageQuery,
    RequestSchema,
    about,
    at_most,
    cursor_field,
    switch,
    whole_number,
)
from trunkline_api.routes.account_schemas import TYPED_USERNAME
from trunkline_api.routes.competition_schemas import (
    CompetitionChanges,
    Ruling,
    name_field,
    search_field,
    title_field,
)
from trunkline_api.routes.game_schemas import MAX_SEATS
from trunkline_core.ladders.model.directory import CURSOR_PATTERNS, LadderFilter, LadderOrder
from trunkline_core.ladders.model.members import MOST_GAMES_AT_ONCE
from trunkline_core.ladders.model.settings import LadderFormat, LadderSettings, SeasonRules
from trunkline_core.ladders.organising.setting_up import LadderRequest
from trunkline_core.ladders.standings import CURSOR_PATTERN
from trunkline_core.postgres.play_time import DAY
from trunkline_engine.errors import Fault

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
            raise ValidationError(
                Fault("too_large_for_another_field", "Must be less than `length_seconds`."),
                "quiet_seconds",
            )
        return rules


class LadderChanges(CompetitionChanges):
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
    name = name_field(required=True)
    title = title_field(required=True)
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
    search = search_field()
    order = fields.Enum(
        LadderOrder, by_value=fields.String, metadata=about("By default, `oldest`.")
    )
    title = title_field()
    mine = fields.Boolean(
        metadata=about("Those that the caller organises, is in or is invited to.")
    )
    archived = fields.Boolean(
        metadata=about("Only archived ladders, or none. By default only `mine` includes them.")
    )
    bots_only = fields.Boolean(metadata=about("Only the public ladders for bots, or none."))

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


class JoinRequest(RequestSchema):
    max_games = whole_number(
        1, MOST_GAMES_AT_ONCE, "How many games at once a `rated` ladder gives you. At first, 1."
    )


class NewFixture(RequestSchema):
    usernames = fields.List(
        fields.String(validate=TYPED_USERNAME),
        required=True,
        pre_load=at_most(MAX_SEATS),
        metadata=about("One member for each seat."),
    )


class Annulment(Ruling):
    pass
