"""A stored ladder, and finding it."""

from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum
from typing import Any

import msgspec
from msgspec import Struct

from trunkline_core.base.refusals import Conflict, NotFound, TooNew
from trunkline_core.competitions.competition import COLUMNS, LOCK, Competition, typed_row
from trunkline_core.ladders.model.settings import LadderFormat, LadderSettings
from trunkline_core.postgres.play_time import PlayTime
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.titles import TITLES

# A condition on a row of `ladders`.
IS_KNOWN = "title IN ({}) AND format IN ({})".format(
    *(", ".join(f"'{name}'" for name in names) for names in (TITLES, LadderFormat))
)


class SeasonStatus(StrEnum):
    """A season is `closing` while its last games are adjudicated."""

    RUNNING = "running"
    CLOSING = "closing"
    CLOSED = "closed"


class Season(Struct, frozen=True):
    number: int
    status: SeasonStatus
    min_games: int
    pairing_stops_at: PlayTime
    closes_at: PlayTime
    started_at: datetime
    closed_at: datetime | None


@dataclass(frozen=True)
class Ladder(Competition):
    settings: LadderSettings
    format: LadderFormat
    season: Season | None
    last_game_on: date | None

    @property
    def is_by_challenge(self) -> bool:
        return self.format is LadderFormat.CHALLENGE

    @property
    def season_number(self) -> int | None:
        return self.season.number if self.season else None

    def why_no_new_games(self) -> Conflict | None:
        if self.archived_at:
            return Conflict("ladder_archived")
        if self.settings.paused:
            return Conflict("ladder_paused")
        if self.season and self.now.has_reached(self.season.pairing_stops_at):
            return Conflict("season_ending.quiet")
        return None


# One statement, so that a ladder and its season come from the same moment.
_SELECT_LADDERS = f"""
SELECT {COLUMNS}, format, last_game_on,
       (SELECT to_json(seasons) FROM seasons WHERE ladder_id = id AND status <> 'closed') AS season
FROM ladders competition
"""


def select_ladders(sql: Sql, clauses: str, /, **parameters: object) -> list[Ladder]:
    """`clauses` follow `FROM ladders`."""
    return sql.rows(_ladder_from, _SELECT_LADDERS + clauses, **parameters)


def find_ladder(sql: Sql, ladder_id: str) -> Ladder:
    return _unless_removed(_one(sql, _SELECT_LADDERS, ladder_id))


def lock_ladder(tx: Transaction, ladder_id: str) -> Ladder:
    return _unless_removed(lock_even_if_removed(tx, ladder_id))


def lock_even_if_removed(tx: Transaction, ladder_id: str) -> Ladder:
    """For a job, which may have been queued before the removal."""
    return _one(tx, LOCK + _SELECT_LADDERS, ladder_id)


def _unless_removed(ladder: Ladder) -> Ladder:
    if ladder.is_removed:
        raise NotFound("removed_ladder")
    return ladder


def _one(sql: Sql, query: str, ladder_id: str) -> Ladder:
    ladder = sql.first(_ladder_from, f"{query} WHERE id = %(id)s", id=ladder_id)
    if ladder is None:
        raise NotFound("ladder")
    return ladder


def _ladder_from(**row: Any) -> Ladder:
    if row["title"] not in TITLES or row["format"] not in list(LadderFormat):
        raise TooNew("ladder_too_new")
    season = row["season"] and msgspec.json.decode(row["season"], type=Season)
    own: dict[str, Any] = {"format": LadderFormat(row["format"]), "season": season}
    return Ladder(**typed_row(row, LadderSettings) | own)
