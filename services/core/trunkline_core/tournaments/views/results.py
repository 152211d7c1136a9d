"""A tournament's rounds and standings."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from trunkline_core.accounts.circles import name_in
from trunkline_core.base.paging import Page, cursor_after
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.competitions.competition import NamedPlayer
from trunkline_core.competitions.roster import MemberStatus
from trunkline_core.games.model.reasons import set_reason_for
from trunkline_core.postgres.play_time import Now
from trunkline_core.tournaments.model.entrants import ENTRANTS, Entrant
from trunkline_core.tournaments.model.history import (
    Round,
    Table,
    read_rounds,
    stages_without_rounds,
)
from trunkline_core.tournaments.model.points import Earned, points_of_round
from trunkline_core.tournaments.model.settings import Stage, StageFormat
from trunkline_core.tournaments.model.standings import OVERALL, Line
from trunkline_core.tournaments.model.tournament import find_tournament
from trunkline_core.transactions.backend import Backend
from trunkline_engine.described import doc

ROUND_CURSOR = "[0-9]{1,9}-[0-9]{1,9}"


class TournamentStanding(Line, frozen=True):
    """One player's line."""

    username: str
    status: MemberStatus


class TablePlayer(Struct, frozen=True):
    """One seat at a tournament's table."""

    account_id: str
    username: str
    counts_for: Annotated[str, doc("The same account, or the one that has since taken its place.")]
    rank: Annotated[int | None, doc("Null until it is counted, and if it is annulled.")]
    score: int | None
    points: Annotated[float | None, doc("Null until it is counted.")]
    absent: Annotated[bool, doc("They left with no move made.")]


class RoundTable(Struct, frozen=True):
    """One game of a round."""

    number: int
    group: int
    game_id: str
    usernames: Annotated[list[str], doc("By seat. Seat 0 moves first.")]
    players: Annotated[list[TablePlayer], doc("By seat.")]
    unseated: Annotated[list[NamedPlayer], doc("Those without whom it was dealt again.")]
    finished: bool
    sealed: Annotated[bool, doc("Only its players can open the game, until the round ends.")]
    correction_reason: str | None


class TournamentRound(Struct, frozen=True):
    """A round that has started."""

    stage: Annotated[int, doc("From 1. In a league, the season.")]
    round: Annotated[int, doc("From 1 in each stage.")]
    format: StageFormat
    tables: list[RoundTable]
    byes: Annotated[list[NamedPlayer], doc("They had no opponent, and earn a winner's points.")]
    bye_points: float
    started_at: Timestamp
    deadline: Timestamp | None
    finished_at: Timestamp | None


_AFTER = """
(stage, number) > (%(after_stage)s, %(after_round)s) AND (%(stage)s IS NULL OR stage = %(stage)s)
"""

_HAS_MORE = f"SELECT 1 FROM rounds WHERE tournament_id = %(id)s AND {_AFTER} LIMIT 1"

_PLAYERS = "SELECT count(*) FROM members WHERE ladder_id = %(id)s AND has_a_place"

_LINES = f"""
SELECT line, content, {name_in("%(id)s", "members.account_id")} AS username, members.status
FROM tournament_standings JOIN members USING (account_id)
WHERE tournament_id = %(id)s AND ladder_id = %(id)s AND stage = %(stage)s AND line > %(after)s
ORDER BY line LIMIT %(limit)s
"""


def list_standings(
    backend: Backend, tournament_id: str, after: int | None, limit: int, stage: int | None = None
) -> Page[TournamentStanding]:
    def standing(line: int, content: msgspec.Raw, **who: Any) -> tuple[str, TournamentStanding]:
        return str(line), msgspec.convert(msgspec.json.decode(content) | who, TournamentStanding)

    with backend.statements(may_use_replica=True) as sql:
        find_tournament(sql, tournament_id)
        wanted = {"stage": stage or OVERALL, "after": after or 0, "limit": limit + 1}
        found = sql.rows(standing, _LINES, id=tournament_id, **wanted)
    return Page([line for _, line in found[:limit]], cursor_after([n for n, _ in found], limit))


def list_rounds(
    backend: Backend,
    tournament_id: str,
    after: str | None,
    limit: int,
    stage: int | None = None,
    for_a_child: bool = False,
) -> Page[TournamentRound]:
    """A large tournament's pages hold fewer rounds."""
    after_stage, after_round = map(int, (after or "0-0").split("-"))
    wanted = {"stage": stage, "after_stage": after_stage, "after_round": after_round}
    with backend.snapshot(may_use_replica=True) as sql:
        now = find_tournament(sql, tournament_id).now
        (players,) = sql.column(_PLAYERS, id=tournament_id)
        most = max(1, backend.settings.limits.seats_in_a_page_of_rounds // max(1, players))
        rounds = read_rounds(sql, tournament_id, _AFTER, min(limit, most), **wanted)
        if not rounds:
            return Page([], None)
        last = rounds[-1]
        stages = stages_without_rounds(sql, tournament_id, rounds[0].stage, last.stage)
        resting = {one for r in rounds for one in r.account_ids - _seated(r)}
        entrants = ENTRANTS.by_id(sql, tournament_id, resting)
        wanted |= {"after_stage": last.stage, "after_round": last.number}
        has_more = sql.column(_HAS_MORE, id=tournament_id, **wanted)
    rules = {one.number: one.rules for one in stages}
    items = [_view_round(played, rules[played.stage], entrants, now) for played in rounds]
    if for_a_child:
        items = list(map(_as_told_to_a_child, items))
    return Page(items, f"{last.stage}-{last.number}" if has_more else None)


def _as_told_to_a_child(played: TournamentRound) -> TournamentRound:
    tables = [
        replace(t, correction_reason=set_reason_for(t.correction_reason)) for t in played.tables
    ]
    return replace(played, tables=tables)


def _seated(played: Round) -> set[str]:
    return {one for table in played.tables for one in table.account_ids}


def _view_round(
    played: Round, rules: Stage, entrants: Mapping[str, Entrant], now: Now
) -> TournamentRound:
    def named(account_ids: Sequence[str]) -> list[NamedPlayer]:
        return [NamedPlayer(one, entrants[one].username) for one in account_ids]

    earned = points_of_round(rules.points, played)
    return TournamentRound(
        stage=played.stage,
        round=played.number,
        format=rules.format,
        tables=[
            RoundTable(
                number=table.number,
                group=table.group,
                game_id=table.game_id,
                usernames=[seat.username for seat in table.seats],
                players=_view_players(table, earned.get(table.game_id)),
                unseated=named(table.unseated),
                finished=table.is_over,
                sealed=table.is_duplicate and played.ended_at is None,
                correction_reason=table.correction_reason,
            )
            for table in played.tables
        ],
        byes=named(played.byes + played.walkovers),
        bye_points=rules.points[0],
        started_at=played.started_at,
        deadline=None if played.finished_at else now.if_set(played.deadline),
        finished_at=played.finished_at,
    )


def _view_players(table: Table, earned: Sequence[Earned] | None) -> list[TablePlayer]:
    return [
        TablePlayer(
            account_id=seat.sitter_id,
            username=seat.username,
            counts_for=seat.account_id,
            rank=seat.rank,
            score=seat.score,
            points=round(earned[number].points, 3) if earned else None,
            absent=seat.is_absent,
        )
        for number, seat in enumerate(table.seats)
    ]
