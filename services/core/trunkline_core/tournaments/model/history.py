"""A tournament's stages, rounds and tables as they were played."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from itertools import groupby

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from trunkline_core.accounts.circles import name_in
from trunkline_core.competitions.results import CountedAs
from trunkline_core.postgres.play_time import PlayTime
from trunkline_core.postgres.sql import Sql
from trunkline_core.tournaments.model.settings import Stage
from trunkline_core.tournaments.model.substitutions import read_holders


class Placing(Struct, frozen=True):
    # Of whoever now holds this place in the tournament, who may be a substitute.
    account_id: str
    sitter_id: str
    username: str
    counted_as: CountedAs
    # None until the game is counted, and if it counts for nothing.
    rank: int | None
    score: int | None

    @property
    def is_absent(self) -> bool:
        return self.counted_as is CountedAs.ABSENT


class Table(Struct, frozen=True):
    number: int
    group: int
    game_id: str
    is_duplicate: bool
    is_over: bool
    is_counted: bool
    correction_reason: str | None
    seats: tuple[Placing, ...]
    unseated: tuple[str, ...]

    @property
    def account_ids(self) -> tuple[str, ...]:
        return tuple(seat.account_id for seat in self.seats)


class Round(Struct, frozen=True):
    stage: int
    number: int
    byes: tuple[str, ...]
    walkovers: tuple[str, ...]
    deadline: PlayTime | None
    ended_at: PlayTime | None
    started_at: datetime
    finished_at: datetime | None
    tables: tuple[Table, ...]

    @property
    def account_ids(self) -> set[str]:
        seated = (one for table in self.tables for one in table.account_ids + table.unseated)
        return {*seated, *self.byes, *self.walkovers}


class PlayedStage(Struct, frozen=True):
    number: int
    rules: Stage
    # Each has its top seed first.
    groups: tuple[tuple[str, ...], ...]
    ended_at: PlayTime | None = None
    rounds: tuple[Round, ...] = ()
    # Who has the place of each player who was replaced. Groups and rounds already go by this.
    holders: dict[str, str] = {}

    @property
    def account_ids(self) -> list[str]:
        return [one for group in self.groups for one in group]


_STAGES = """
SELECT to_json(stages) FROM stages
WHERE tournament_id = %(id)s AND number BETWEEN %(first)s AND %(last)s ORDER BY number
"""

_ROUNDS = f"""
SELECT to_json(round) FROM (SELECT rounds.*, coalesce((
    SELECT json_agg(played ORDER BY number) FROM (
        SELECT round_tables.number, group_number AS group, game_id, is_duplicate, unseated,
               games.status <> 'running' AS is_over,
               counted_at IS NOT NULL AND NOT is_called_off AS is_counted,
               correction->>'reason' AS correction_reason, (
            SELECT json_agg(placed ORDER BY seat) FROM (
                SELECT seat, account_id, account_id AS sitter_id, rated_as AS counted_as,
                       {name_in("%(id)s", "ladder_seats.account_id")} AS username,
                       CASE WHEN annulled_reason IS NULL THEN rank END AS rank,
                       CASE WHEN annulled_reason IS NULL AND rank IS NOT NULL
                            THEN result->'scores'->seat::integer END AS score
                FROM ladder_seats WHERE ladder_seats.game_id = games.id
            ) placed
        ) AS seats
        FROM round_tables JOIN ladder_games USING (game_id) JOIN games ON games.id = game_id
        WHERE (round_tables.tournament_id, round_tables.stage, round_tables.round)
            = (rounds.tournament_id, rounds.stage, rounds.number)
    ) played
), '[]') AS tables
FROM rounds WHERE tournament_id = %(id)s AND {{}} ORDER BY stage, number LIMIT %(limit)s) round
"""

_rounds = msgspec.json.Decoder(Round)


def read_stages(sql: Sql, tournament_id: str, first: int, last: int) -> list[PlayedStage]:
    span = {"first": first, "last": last}
    rounds = read_rounds(sql, tournament_id, "stage BETWEEN %(first)s AND %(last)s", None, **span)
    by_stage = {stage: tuple(its) for stage, its in groupby(rounds, key=lambda one: one.stage)}
    return [
        replace(stage, rounds=by_stage.get(stage.number, ()))
        for stage in stages_without_rounds(sql, tournament_id, first, last)
    ]


def stages_without_rounds(sql: Sql, tournament_id: str, first: int, last: int) -> list[PlayedStage]:
    def held(stage: PlayedStage) -> PlayedStage:
        holders = holders_in(stage.number)
        groups = tuple(_held(group, holders) for group in stage.groups)
        return replace(stage, groups=groups, holders=holders)

    holders_in = read_holders(sql, tournament_id)
    rows = sql.column(_STAGES, id=tournament_id, first=first, last=last)
    return [held(msgspec.json.decode(row, type=PlayedStage)) for row in rows]


def read_rounds(
    sql: Sql, tournament_id: str, condition: str, limit: int | None, **parameters: object
) -> list[Round]:
    """`condition` is on a row of `rounds`."""
    rows = sql.column(_ROUNDS.format(condition), id=tournament_id, limit=limit, **parameters)
    holders_in = read_holders(sql, tournament_id)
    return [_with_substitutes(one, holders_in(one.stage)) for one in map(_rounds.decode, rows)]


def _held(account_ids: Iterable[str], holders: Mapping[str, str]) -> tuple[str, ...]:
    return tuple(holders.get(one, one) for one in account_ids)


def _with_substitutes(played: Round, holders: Mapping[str, str]) -> Round:
    def held(table: Table) -> Table:
        seats = (replace(s, account_id=holders.get(s.sitter_id, s.sitter_id)) for s in table.seats)
        return replace(table, seats=tuple(seats), unseated=_held(table.unseated, holders))

    if not holders:
        return played
    return replace(
        played,
        tables=tuple(map(held, played.tables)),
        byes=_held(played.byes, holders),
        walkovers=_held(played.walkovers, holders),
    )
