"""The requests that the tournament routes take."""

from datetime import UTC, datetime, timedelta
from itertools import pairwise
from typing import Any

from marshmallow import ValidationError, fields, post_load

from trunkline_api.http.library_faults import NOT_A_TIME
from trunkline_api.http.parsing import (
    MAX_SEQUENCE_NUMBER,
    Length,
    NumberedPageQuery,
    PageQuery,
    Range,
    RequestSchema,
    about,
    at_most,
    cursor_field,
    matching,
    switch,
    whole_number,
)
from trunkline_api.routes.account_schemas import TYPED_USERNAME
from trunkline_api.routes.competition_schemas import (
    CompetitionChanges,
    MembershipGuard,
    name_field,
    search_field,
    title_field,
)
from trunkline_api.routes.game_schemas import MAX_SEATS
from trunkline_core.base.ids import ID_PATTERN
from trunkline_core.postgres.play_time import DAY
from trunkline_core.tournaments.model import settings
from trunkline_core.tournaments.model.settings import (
    MOST_PLAYERS,
    USUAL_LEAGUE,
    LeagueRules,
    Stage,
    StageFormat,
    TieBreak,
    TournamentSettings,
)
from trunkline_core.tournaments.model.tournament import TournamentStatus
from trunkline_core.tournaments.organising.setting_up import TournamentRequest
from trunkline_core.tournaments.views.results import ROUND_CURSOR
from trunkline_core.tournaments.views.tournament_view import TournamentFilter
from trunkline_engine.errors import Fault

_YEAR = 366 * DAY
_ONLY_FOR = {
    "rounds": {StageFormat.SWISS},
    "group_size": {StageFormat.ROUND_ROBIN},
    "duplicate": {StageFormat.SWISS, StageFormat.ROUND_ROBIN},
}


def _soon_enough(moment: datetime) -> None:
    if (
        not timedelta(seconds=-5 * _YEAR)
        < moment - datetime.now(UTC)
        < timedelta(seconds=5 * _YEAR)
    ):
        raise ValidationError(Fault("too_far_off", "Must be within five years of now."))


def _moment(description: str, **options: Any) -> fields.AwareDateTime:
    return fields.AwareDateTime(
        allow_none=True,
        validate=_soon_enough,
        error_messages=dict.fromkeys(("invalid", "invalid_awareness"), NOT_A_TIME),
        metadata=about(description),
        **options,
    )


def _optional(least: int, most: int, description: str) -> fields.Integer:
    return whole_number(least, most, description, load_default=None)


class StageRequest(RequestSchema):
    format = fields.Enum(StageFormat, by_value=fields.String, required=True)
    table_size = whole_number(2, MAX_SEATS, "The most at a table.", load_default=4)
    points = fields.List(
        fields.Float(validate=Range(0, 1000)),
        pre_load=at_most(MAX_SEATS),
        metadata=about("For each place at a full table. By default, one for each player beaten."),
    )
    rounds = _optional(1, settings.MOST_SWISS_ROUNDS, "`swiss`: by default, enough for the field.")
    group_size = _optional(2, settings.LARGEST_GROUP, "`round_robin`: the most in a group.")
    advance = _optional(
        1, MOST_PLAYERS, "How many go on. By default all, or a knockout's first table winners."
    )
    advance_per_table = whole_number(
        1, MAX_SEATS - 1, "`knockout`: how many go on from each table.", load_default=1
    )
    duplicate = switch("Every table of a round gets the same deals.", load_default=False)

    @post_load
    def _typed(self, given: dict[str, Any], **_: object) -> Stage:
        size, its_format = given["table_size"], given["format"]
        for name, formats in _ONLY_FOR.items():
            if given[name] and its_format not in formats:
                raise ValidationError(
                    Fault("not_applicable", "Only for: {formats}.", formats=sorted(formats)), name
                )
        if given["advance_per_table"] >= (size if its_format is StageFormat.KNOCKOUT else 2):
            why = Fault(
                "too_large_for_another_field",
                "Only for a knockout, and must be less than `table_size`.",
            )
            raise ValidationError(why, "advance_per_table")
        points = tuple(given.pop("points", None) or map(float, reversed(range(size))))
        if len(points) != size:
            raise ValidationError(
                Fault(
                    "wrong_count",
                    "Must have {maximum} numbers, one for each place.",
                    minimum=size,
                    maximum=size,
                ),
                "points",
            )
        if points[0] == points[-1] or any(lower > upper for upper, lower in pairwise(points)):
            raise ValidationError(
                Fault("points_must_fall", "Must fall from the first place to the last."), "points"
            )
        return Stage(**given, points=points)


class LeagueRequest(RequestSchema):
    promoted = whole_number(
        0, 10, "How many go up from each division, and down.", load_default=USUAL_LEAGUE.promoted
    )
    break_seconds = whole_number(
        0, _YEAR, "Between seasons.", load_default=USUAL_LEAGUE.break_seconds
    )
    seasons = _optional(1, 10_000, "It ends after so many. By default it never does.")

    @post_load
    def _typed(self, given: dict[str, Any], **_: object) -> LeagueRules:
        return LeagueRules(**given)


def _stages_field(required: bool = False) -> fields.List[Stage]:
    return fields.List(
        fields.Nested(StageRequest),
        required=required,
        pre_load=at_most(settings.MOST_STAGES),
        validate=Length(min=1),
        metadata=about("In order. After the start, only a league's can change."),
    )


class TournamentChanges(CompetitionChanges):
    stages = _stages_field()
    league = fields.Nested(
        LeagueRequest, allow_none=True, metadata=about("Repeat the one stage, season after season.")
    )
    tie_breaks = fields.List(
        fields.Enum(TieBreak, by_value=fields.String),
        pre_load=at_most(len(TieBreak)),
        metadata=about("In order. Seeds come last."),
    )
    max_players = whole_number(2, MOST_PLAYERS, "Those who come later are on the waiting list.")
    starts_at = _moment("Null to wait for an organiser.")
    check_in_seconds = whole_number(0, 7 * DAY, "How long before the start it opens. 0 for none.")
    late_entry = switch("Whether a first stage that is Swiss takes newcomers.")
    round_seconds = whole_number(
        60, _YEAR, "Each round's games are adjudicated after this.", allow_none=True
    )
    break_seconds = whole_number(0, _YEAR, "Between rounds.")
    seeding_ladder_id = fields.String(
        allow_none=True,
        validate=matching(ID_PATTERN, Fault("not_an_id", "Must be a ladder's `id`.")),
        metadata=about("Seed by this ladder's standings. Otherwise it is by lot."),
    )

    @post_load
    def _typed(self, given: dict[str, Any], **_: object) -> Any:
        if "stages" in given:
            given["stages"] = tuple(given["stages"])
        if "tie_breaks" in given:
            given["tie_breaks"] = tuple(dict.fromkeys(given["tie_breaks"]))
        if given.get("starts_at"):
            given["starts_at"] = given["starts_at"].astimezone(UTC)
        return given


class NewTournament(TournamentChanges):
    name = name_field(required=True)
    title = title_field(required=True)
    stages = _stages_field(required=True)
    preset = fields.String(load_default="standard")

    @post_load
    def _typed(self, given: dict[str, Any], **_: object) -> TournamentRequest:
        given = super()._typed(given)
        names = given.keys() & TournamentSettings.__struct_fields__
        chosen = TournamentSettings(**{name: given.pop(name) for name in names})
        return TournamentRequest(**given, settings=chosen)


class TournamentQuery(PageQuery):
    search = search_field()
    title = title_field()
    status = fields.Enum(
        TournamentStatus,
        by_value=fields.String,
        metadata=about("By default, only `mine` includes the cancelled."),
    )
    mine = fields.Boolean(
        metadata=about("Those that the caller organises, is in or is invited to.")
    )

    @post_load
    def _typed(self, query: dict[str, Any], **_: object) -> TournamentFilter:
        return TournamentFilter(**query)


class StageQuery(RequestSchema):
    stage = fields.Integer(
        validate=Range(1, MAX_SEQUENCE_NUMBER), metadata=about("Only this stage, or season.")
    )


class TournamentStandingsQuery(NumberedPageQuery, StageQuery):
    pass


class RoundsQuery(PageQuery, StageQuery):
    after = cursor_field(ROUND_CURSOR)


class LeavingQuery(MembershipGuard):
    after_this_game = fields.Boolean(metadata=about("Play a running game out, and do not resign."))


class Seeds(RequestSchema):
    usernames = fields.List(
        fields.String(validate=TYPED_USERNAME),
        required=True,
        pre_load=at_most(MOST_PLAYERS),
        metadata=about("The top seeds, in order. The rest follow by the ladder, or by lot."),
    )


class RoundDeadline(RequestSchema):
    deadline = _moment("Null for none.", required=True)
