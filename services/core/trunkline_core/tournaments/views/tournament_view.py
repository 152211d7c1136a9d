"""One tournament, or a list of them."""

from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from trunkline_core.accounts.circles import is_a_child, name_in
from trunkline_core.base.paging import Page, cursor_after
from trunkline_core.base.refusals import Unauthenticated
from trunkline_core.base.searching import like_patterns
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.competitions.competition import (
    HAS_KNOWN_TITLE,
    IS_MINE,
    CoOrganisers,
    NamedPlayer,
)
from trunkline_core.games.storage.sight import lists_competition
from trunkline_core.maps.editions import map_url
from trunkline_core.postgres.play_time import PlayTime
from trunkline_core.postgres.sql import Sql
from trunkline_core.tournaments.model.entrants import ENTRANTS, Entrant
from trunkline_core.tournaments.model.settings import TournamentSettings
from trunkline_core.tournaments.model.tournament import (
    Tournament,
    TournamentStatus,
    find_tournament,
    select_tournaments,
)
from trunkline_core.tournaments.views.entries import TournamentEntry, view_entry
from trunkline_core.transactions.backend import Backend
from trunkline_engine.described import doc
from trunkline_engine.options import Options


class TournamentProgress(Struct, frozen=True):
    """How far a tournament has come."""

    stage: Annotated[int, doc("The latest that has begun. In a league, the season.")]
    stage_finished: bool
    round: Annotated[int, doc("The latest of that stage, or 0 before its first.")]
    rounds: Annotated[int | None, doc("How many it will have, if it is Swiss.")]
    round_running: bool
    round_deadline: Annotated[Timestamp | None, doc("Of the running round.")]
    next_round_paired: Annotated[bool, doc("It waits for `next_round_at`, or for an organiser.")]
    next_round_at: Timestamp | None


class TournamentView(TournamentSettings, frozen=True, kw_only=True):
    """A tournament, or a league."""

    id: str
    title: str
    options: Options
    map_url: str
    organiser_id: str | None
    organiser_username: str | None
    co_organisers: CoOrganisers
    status: TournamentStatus
    member_count: Annotated[int, doc("Those who are `active`.")]
    waiting_count: int
    takes_entries: bool
    check_in_open: bool
    progress: Annotated[TournamentProgress | None, doc("Null until it starts.")]
    winners: Annotated[list[NamedPlayer], doc("In a league, those of the last finished season.")]
    you: Annotated[TournamentEntry | None, doc("Null if the caller never joined or was invited.")]
    your_game_id: Annotated[str | None, doc("The caller's running game.")]
    last_feed_seq: Annotated[int, doc("It rises with every result, round and ruling.")]
    created_at: Timestamp
    finished_at: Annotated[Timestamp | None, doc("Also of one that is cancelled.")]


@dataclass(frozen=True)
class TournamentFilter:
    limit: int
    after: str | None = None
    title: str | None = None
    status: TournamentStatus | None = None
    mine: bool = False
    search: str = ""


class _Further(NamedTuple):
    """What only a view needs."""

    id: str
    waiting_count: int
    winners: msgspec.Raw
    is_paired: bool
    starts_at: PlayTime | None
    game_id: str | None


_FURTHER = f"""
SELECT wanted AS id, content IS NOT NULL AS is_paired, (content->>'starts_at')::float8 AS starts_at,
(SELECT count(*) FROM members WHERE ladder_id = wanted AND status = 'waiting') AS waiting_count, (
    SELECT coalesce(json_agg(named), '[]') FROM (
        SELECT account_id, {name_in("wanted", "won.account_id")} AS username
        FROM tournament_standings won
        WHERE tournament_id = wanted AND has_won AND stage = (
            SELECT max(stage) FROM tournament_standings WHERE tournament_id = wanted AND has_won
        ) ORDER BY line
    ) named
) AS winners, (
    SELECT game_id FROM seats JOIN games ON games.id = game_id
    WHERE account_id = %(account_id)s AND in_play AND seats.status = 'playing'
        AND games.ladder_id = wanted LIMIT 1
) AS game_id
FROM unnest(%(ids)s::id[]) wanted LEFT JOIN drafts ON drafts.ladder_id = wanted
"""

_OWN_ENTRIES = "WHERE account_id = %(account_id)s AND ladder_id = ANY(%(ids)s::id[])"

_NEWEST_FIRST = f"""
AND {HAS_KNOWN_TITLE} AND (%(after)s IS NULL OR id < %(after)s)
AND (%(title)s IS NULL OR title = %(title)s) AND name_key LIKE ALL(%(patterns)s::text[])
AND coalesce(status = %(status)s, %(mine)s OR status <> 'cancelled')
AND (NOT %(mine)s OR {IS_MINE}) AND {lists_competition("competition.id")}
ORDER BY id DESC LIMIT %(limit)s
"""


def read_tournament(backend: Backend, account_id: str | None, tournament_id: str) -> TournamentView:
    with backend.snapshot() as sql:
        return current_view(sql, account_id, tournament_id)


def current_view(sql: Sql, account_id: str | None, tournament_id: str) -> TournamentView:
    return _views(sql, account_id, [find_tournament(sql, tournament_id)])[0]


def list_tournaments(
    backend: Backend, account_id: str | None, wanted: TournamentFilter
) -> Page[TournamentView]:
    if wanted.mine and account_id is None:
        raise Unauthenticated("my_ladders")
    given: dict[str, Any] = {"patterns": like_patterns(wanted.search), "limit": wanted.limit + 1}
    with backend.snapshot(may_use_replica=True) as sql:
        found = select_tournaments(
            sql, _NEWEST_FIRST, account_id=account_id, **vars(wanted) | given
        )
        items = _views(sql, account_id, found[: wanted.limit])
    return Page(items, cursor_after([tournament.id for tournament in found], wanted.limit))


def _views(sql: Sql, account_id: str | None, found: list[Tournament]) -> list[TournamentView]:
    whose = {"account_id": account_id, "ids": [tournament.id for tournament in found]}
    further = {row.id: row for row in sql.rows(_Further, _FURTHER, **whose)}
    own = {entry.competition_id: entry for entry in ENTRANTS.select(sql, _OWN_ENTRIES, **whose)}
    views = [_view(one, further[one.id], own.get(one.id)) for one in found]
    return [replace(v, description="") for v in views] if is_a_child(sql, account_id) else views


def _view(tournament: Tournament, further: _Further, you: Entrant | None) -> TournamentView:
    title = tournament.title.key
    return TournamentView(
        **asdict(tournament.settings),
        id=tournament.id,
        title=title,
        options=tournament.options,
        map_url=map_url(title, tournament.options.map, tournament.map_edition),
        organiser_id=tournament.organiser_id,
        organiser_username=tournament.organiser_username,
        co_organisers=tournament.co_organisers,
        status=tournament.status,
        member_count=tournament.member_count,
        waiting_count=further.waiting_count,
        takes_entries=tournament.takes_entries,
        check_in_open=tournament.is_checking_in,
        progress=_view_progress(tournament, further),
        winners=msgspec.json.decode(further.winners, type=list[NamedPlayer]),
        you=view_entry(you) if you else None,
        your_game_id=further.game_id,
        last_feed_seq=tournament.last_feed_seq,
        created_at=tournament.created_at,
        finished_at=tournament.archived_at,
    )


def _view_progress(tournament: Tournament, further: _Further) -> TournamentProgress | None:
    if (at := tournament.progress) is None:
        return None
    now = tournament.now
    return TournamentProgress(
        stage=at.stage,
        stage_finished=at.has_stage_ended,
        round=at.round,
        rounds=at.rules.rounds,
        round_running=at.is_round_running,
        round_deadline=now.if_set(at.deadline) if at.is_round_running else None,
        next_round_paired=further.is_paired,
        next_round_at=now.if_set(further.starts_at),
    )
