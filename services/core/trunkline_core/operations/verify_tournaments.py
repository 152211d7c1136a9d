"""Working a tournament's standings out again, and checking that its rounds are whole."""

from collections import Counter
from collections.abc import Iterator

import msgspec

from trunkline_core.operations.verify_results import faults_in_results
from trunkline_core.postgres.pool import NO_TIME_LIMITS
from trunkline_core.postgres.sql import Sql
from trunkline_core.tournaments.model.history import PlayedStage
from trunkline_core.tournaments.model.settings import StageFormat
from trunkline_core.tournaments.model.standings import Line, open_book, tables_of
from trunkline_core.tournaments.model.tournament import (
    Tournament,
    TournamentStatus,
    find_tournament,
)
from trunkline_core.tournaments.model.upcoming import with_late_entries
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import AdvanceTournament, CountGame, OpenTournament

_IDS = "SELECT id FROM competitions WHERE format = 'tournament' ORDER BY id"

_IS_MOVING = (
    "SELECT EXISTS (SELECT FROM jobs, unnest(%(keys)s) start WHERE starts_with(key, start))"
)

_HAS_JOB_OR_ALARM = """
SELECT 1 FROM jobs WHERE key = %(key)s UNION ALL SELECT 1 FROM alarms WHERE key = %(key)s
"""

_AWAITS_A_DUPLICATE_TABLE = """
SELECT EXISTS (
    SELECT FROM stages JOIN round_tables played
        ON (played.tournament_id, played.stage) = (stages.tournament_id, stages.number)
    JOIN games ON games.id = game_id
    WHERE stages.tournament_id = %(id)s AND (rules->>'duplicate')::boolean AND status = 'running'
)
"""

_HAS_WORK_IN_HAND = """
SELECT 1 FROM ladder_games WHERE ladder_id = %(id)s AND counted_at IS NULL
UNION ALL SELECT 1 FROM drafts WHERE ladder_id = %(id)s AND content->>'starts_at' IS NULL
"""

_STORED = """
SELECT content FROM tournament_standings WHERE tournament_id = %(id)s AND stage = %(stage)s
ORDER BY line
"""

# Each query finds what its fault is true of.
_FAULTS = {
    "Game {} is at no round's table.": """
        SELECT id FROM games LEFT JOIN ladder_games ON game_id = id
        WHERE games.ladder_id = %(id)s AND status <> 'cancelled' AND annulled_reason IS NULL
            AND NOT EXISTS (SELECT FROM round_tables WHERE round_tables.game_id = games.id)
    """,
    "Game {} is sealed outside a duplicate round, or open inside one.": """
        SELECT id FROM games JOIN round_tables played ON game_id = id JOIN rounds
            ON (rounds.tournament_id, rounds.stage, rounds.number)
                = (played.tournament_id, played.stage, played.round)
        WHERE played.tournament_id = %(id)s
            AND (is_duplicate AND ended_at IS NULL) <> (sealed IS TRUE AND visibility = 'private')
    """,
}


def tournament_ids(backend: Backend) -> list[str]:
    with backend.statements() as sql:
        return sql.column(_IDS)


def faults_in_tournament(backend: Backend, tournament_id: str) -> list[str]:
    with backend.snapshot() as sql:
        sql.execute(NO_TIME_LIMITS)
        tournament = find_tournament(sql, tournament_id)
        keys = [AdvanceTournament(tournament_id).key, CountGame(tournament_id, "").key]
        (is_moving,) = sql.column(_IS_MOVING, keys=keys)
        (is_sealed,) = sql.column(_AWAITS_A_DUPLICATE_TABLE, id=tournament_id)
        faults = faults_in_results(sql, tournament_id, counts_later=is_moving or is_sealed)
        for fault, query in _FAULTS.items():
            faults += map(fault.format, sql.column(query, id=tournament_id))
        faults += _stalls(sql, tournament)
        last = tournament.progress.stage if tournament.progress else 0
        for season in range(1, last + 1) if tournament.settings.league else [last] * bool(last):
            faults += _stage_faults(sql, tournament, season, is_settled=not (is_moving or faults))
        return list(dict.fromkeys(faults))


def _stalls(sql: Sql, tournament: Tournament) -> Iterator[str]:
    progress = tournament.progress
    if tournament.status is TournamentStatus.REGISTERING and tournament.settings.starts_at:
        if not sql.column(_HAS_JOB_OR_ALARM, key=OpenTournament(tournament.id).key):
            yield "It has a start time, but no job is waiting."
    elif tournament.status is TournamentStatus.RUNNING and progress:
        awaits_players = tournament.settings.league and progress.has_stage_ended
        has_job = sql.column(_HAS_JOB_OR_ALARM, key=AdvanceTournament(tournament.id).key)
        if not (awaits_players or has_job or sql.column(_HAS_WORK_IN_HAND, id=tournament.id)):
            yield "Its next round is due, but no job is waiting."


def _stage_faults(sql: Sql, tournament: Tournament, season: int, is_settled: bool) -> Iterator[str]:
    book = with_late_entries(open_book(sql, tournament, season))
    if faults := [fault for stage in book.stages for fault in _round_faults(stage)]:
        yield from faults
    elif is_settled and not (book.settings.league and len(book.stages) > 1):
        for stage, lines in tables_of(tournament, book).items():
            stored = sql.column(_STORED, id=tournament.id, stage=stage)
            if [msgspec.json.decode(line, type=Line) for line in stored] != lines:
                yield "Its standings are not what its results give."


def _round_faults(stage: PlayedStage) -> Iterator[str]:
    if [played.number for played in stage.rounds] != list(range(1, len(stage.rounds) + 1)):
        yield f"The rounds of stage {stage.number} are not numbered from 1 without a gap."
    has_ended = stage.ended_at is not None
    still_in = set(stage.account_ids)
    for played in stage.rounds:
        name = f"Round {played.number} of stage {stage.number}"
        seated = Counter(one for t in played.tables for one in t.account_ids + t.unseated)
        seated.update(played.byes + played.walkovers)
        if not seated:
            yield f"{name} has no players."
        if any(count > 1 for count in seated.values()):
            yield f"{name} seats a player twice."
        if not still_in.issuperset(seated):
            yield f"{name} seats someone who is not in it."
        is_past = has_ended or played.ended_at is not None or played is not stage.rounds[-1]
        if is_past and not (played.finished_at and all(t.is_over for t in played.tables)):
            yield f"{name} was left before its end."
        if stage.rules.format is StageFormat.KNOCKOUT:
            still_in = set(seated)
