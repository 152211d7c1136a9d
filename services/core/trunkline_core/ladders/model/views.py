"""Ladders, as callers see them."""

from collections.abc import Sequence
from datetime import date
from typing import Annotated

from msgspec import Struct
from msgspec.structs import asdict, replace

from trunkline_core.accounts.circles import is_a_child
from trunkline_core.accounts.vacations import vacation_ends
from trunkline_core.base.languages.storing import if_ours
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.competitions.competition import CoOrganisers
from trunkline_core.competitions.roster import MemberStatus
from trunkline_core.ladders.model.holds import Hold, holds_on
from trunkline_core.ladders.model.ladder import Ladder, Season, SeasonStatus, find_ladder
from trunkline_core.ladders.model.members import MEMBERS, Member
from trunkline_core.ladders.model.settings import LadderFormat, LadderSettings
from trunkline_core.ladders.model.skill import is_provisional
from trunkline_core.maps.editions import map_url
from trunkline_core.postgres.play_time import Now, PlayTime
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_engine.described import doc
from trunkline_engine.options import Options
from trunkline_engine.title import Title
from trunkline_engine.words import Words, looked_up


class Membership(Struct, frozen=True):
    """An account's part in a ladder."""

    ladder_id: str
    account_id: str
    username: str
    status: MemberStatus
    max_games: Annotated[int, doc("How many games at once a `rated` ladder gives them.")]
    running_games: int
    rating: int
    provisional: bool
    games: int


class SeasonView(Struct, frozen=True):
    """One season of a ladder."""

    number: int
    status: SeasonStatus
    min_games: int
    started_at: Timestamp
    pairing_stops_at: Annotated[Timestamp | None, doc("Null once the season is closed.")]
    closes_at: Timestamp


class LadderView(LadderSettings, frozen=True, kw_only=True):
    """A ladder."""

    id: str
    title: str
    format: LadderFormat
    table_size: int
    options: Options
    map_url: str
    bots_only: Annotated[bool, doc("It is its title's public ladder for bot accounts.")]
    organiser_id: Annotated[str | None, doc("Null for a title's public ladders.")]
    organiser_username: str | None
    co_organisers: CoOrganisers
    member_count: int
    season: Annotated[SeasonView | None, doc("The current one.")]
    you: Annotated[Membership | None, doc("Null if the caller has never joined or been invited.")]
    holds: Annotated[list[Hold], doc("Every reason why the caller gets no new game now.")]
    last_game_on: Annotated[date | None, doc("The day, in UTC, on which its latest game began.")]
    created_at: Timestamp
    archived_at: Annotated[Timestamp | None, doc("Once set, no game starts and nobody joins.")]


PUBLIC_DESCRIPTION = Words("The public ladder, open to all.")
BOTS_DESCRIPTION = Words("The public ladder for programs, with the house bots as yardsticks.")

_MEMBERSHIPS = "WHERE account_id = %(account_id)s AND ladder_id = ANY(%(ladder_ids)s)"


def name_for_bots(title: Title) -> Words:
    return Words("{title}, for bots", title=looked_up(title.name))


def read_ladder(backend: Backend, account_id: str | None, ladder_id: str) -> LadderView:
    with backend.statements() as sql:
        return current_view(sql, account_id, ladder_id)


def current_view(sql: Sql, account_id: str | None, ladder_id: str) -> LadderView:
    return view_ladders(sql, account_id, [find_ladder(sql, ladder_id)])[0]


def view_ladders(sql: Sql, account_id: str | None, ladders: Sequence[Ladder]) -> list[LadderView]:
    ids = [ladder.id for ladder in ladders]
    found = MEMBERS.select(sql, _MEMBERSHIPS, account_id=account_id, ladder_ids=ids)
    mine = {member.competition_id: member for member in found}
    away_until = vacation_ends(sql, [account_id]).get(account_id, 0) if account_id and mine else 0
    views = [_view_ladder(ladder, mine.get(ladder.id), away_until) for ladder in ladders]
    return [replace(v, description="") for v in views] if is_a_child(sql, account_id) else views


def view_membership(member: Member) -> Membership:
    return Membership(
        ladder_id=member.competition_id,
        account_id=member.account_id,
        username=member.username,
        status=member.status,
        max_games=member.max_games,
        running_games=member.running_games,
        rating=member.rating,
        provisional=is_provisional(member.games),
        games=member.games,
    )


def view_season(season: Season, now: Now) -> SeasonView:
    return SeasonView(
        number=season.number,
        status=season.status,
        min_games=season.min_games,
        started_at=season.started_at,
        pairing_stops_at=None if season.closed_at else now.on_the_wall(season.pairing_stops_at),
        closes_at=season.closed_at or now.on_the_wall(season.closes_at),
    )


def _view_ladder(ladder: Ladder, you: Member | None, away_until: PlayTime) -> LadderView:
    settings = asdict(ladder.settings)
    if ladder.organiser_id is None:  # The server wrote these, unless an admin has changed them.
        names = (looked_up(ladder.title.name), name_for_bots(ladder.title))
        descriptions = (PUBLIC_DESCRIPTION, BOTS_DESCRIPTION)
        settings["name"] = if_ours(settings["name"], *names)
        settings["description"] = if_ours(settings["description"], *descriptions)
    return LadderView(
        **settings,
        id=ladder.id,
        title=ladder.title.key,
        format=ladder.format,
        table_size=ladder.table_size,
        options=ladder.options,
        map_url=map_url(ladder.title.key, ladder.options.map, ladder.map_edition),
        bots_only=ladder.bots_only,
        organiser_id=ladder.organiser_id,
        organiser_username=ladder.organiser_username,
        co_organisers=ladder.co_organisers,
        member_count=ladder.member_count,
        season=view_season(ladder.season, ladder.now) if ladder.season else None,
        you=view_membership(you) if you else None,
        holds=holds_on(ladder, you, away_until),
        last_game_on=ladder.last_game_on,
        created_at=ladder.created_at,
        archived_at=ladder.archived_at,
    )
