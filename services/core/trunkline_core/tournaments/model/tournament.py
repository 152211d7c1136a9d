"""A stored tournament, and finding it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

import msgspec
from msgspec import Struct

from trunkline_core.base.refusals import Conflict, NotFound
from trunkline_core.competitions.competition import COLUMNS, LOCK, Competition, typed_row
from trunkline_core.postgres.play_time import PlayTime
from trunkline_core.postgres.sql import Sql
from trunkline_core.tournaments.model.settings import Stage, StageFormat, TournamentSettings
from trunkline_core.transactions.job_kinds import AdvanceTournament
from trunkline_core.transactions.queueing import enqueue
from trunkline_core.transactions.transaction import Transaction


class TournamentStatus(StrEnum):
    """A league stays `running` between its seasons."""

    REGISTERING = "registering"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Progress(Struct, frozen=True):
    """The latest stage, and its latest round."""

    stage: int
    rules: Stage
    has_stage_ended: bool
    # 0 before its first.
    round: int
    is_round_running: bool
    began_at: PlayTime | None
    deadline: PlayTime | None


@dataclass(frozen=True)
class Tournament(Competition):
    settings: TournamentSettings
    status: TournamentStatus
    # Set once check-in has opened.
    check_in_until: PlayTime | None
    last_feed_seq: int
    progress: Progress | None

    @property
    def is_checking_in(self) -> bool:
        return self.status is TournamentStatus.REGISTERING and self.check_in_until is not None

    @property
    def takes_entries(self) -> bool:
        if self.archived_at or not (at := self.progress) or self.settings.league:
            return not self.archived_at
        is_swiss = at.stage == 1 and at.rules.format is StageFormat.SWISS and not at.has_stage_ended
        return self.settings.late_entry and is_swiss and at.round < (at.rules.rounds or 0)

    def require_registering(self) -> None:
        self.require_open()
        if self.status is not TournamentStatus.REGISTERING:
            raise Conflict("tournament_started")


_SELECT = f"""
SELECT {COLUMNS}, status, check_in_until, last_feed_seq, (
    SELECT to_json(progress) FROM (
        SELECT stages.number AS stage, rules, stages.ended_at IS NOT NULL AS has_stage_ended,
               coalesce(latest.number, 0) AS round, began_at, deadline,
               began_at IS NOT NULL AND latest.ended_at IS NULL AS is_round_running
        FROM stages LEFT JOIN LATERAL (
            SELECT * FROM rounds WHERE tournament_id = competition.id AND stage = stages.number
            ORDER BY number DESC LIMIT 1
        ) latest ON true
        WHERE stages.tournament_id = competition.id ORDER BY stages.number DESC LIMIT 1
    ) progress
) AS progress
FROM competitions competition WHERE format = 'tournament'
"""

_ONE = f"{_SELECT} AND id = %(id)s"

_SET_STATUS = """
UPDATE competitions SET status = %(status)s, archived_at = CASE WHEN %(is_over)s THEN now() END
WHERE id = %(id)s;
UPDATE members SET status = 'left' WHERE ladder_id = %(id)s AND status = 'invited' AND %(is_over)s
"""


def select_tournaments(sql: Sql, clauses: str, /, **parameters: object) -> list[Tournament]:
    """`clauses` follow a condition on `competitions`."""
    return sql.rows(_tournament_from, _SELECT + clauses, **parameters)


def find_tournament(sql: Sql, tournament_id: str) -> Tournament:
    return _found(sql.first(_tournament_from, _ONE, id=tournament_id))


def lock_tournament(tx: Transaction, tournament_id: str) -> Tournament:
    return _found(tx.first(_tournament_from, LOCK + _ONE, id=tournament_id))


def set_status(tx: Transaction, tournament_id: str, status: TournamentStatus) -> None:
    is_over = status in (TournamentStatus.FINISHED, TournamentStatus.CANCELLED)
    tx.execute(_SET_STATUS, id=tournament_id, status=status, is_over=is_over)


def wake(tx: Transaction, tournament: Tournament) -> None:
    if tournament.status is not TournamentStatus.REGISTERING:
        enqueue(tx, AdvanceTournament(tournament.id))


def _found(tournament: Tournament | None) -> Tournament:
    if tournament is None:
        raise NotFound("tournament")
    return tournament


def _tournament_from(**row: Any) -> Tournament:
    progress = row["progress"] and msgspec.json.decode(row["progress"], type=Progress)
    own: dict[str, Any] = {"status": TournamentStatus(row["status"]), "progress": progress}
    return Tournament(**typed_row(row, TournamentSettings) | own)
