"""Checking the counts that every competition keeps."""

from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.job_kinds import CountGame

_OF_ITS_GAMES = """
SELECT games.id FROM games LEFT JOIN ladder_games known ON known.game_id = games.id
WHERE games.ladder_id = %(id)s AND
"""

# Each query finds what its fault is true of.
_FAULTS = {
    "Its results are not numbered from 1 to {}.": """
        SELECT last_result FROM competitions, LATERAL (
            SELECT count(number), coalesce(max(number), 0) AS highest
            FROM ladder_games WHERE ladder_id = id AND number IS NOT NULL
        ) numbered WHERE id = %(id)s AND NOT (count = last_result AND highest = last_result)
    """,
    "Game {} is over but not counted, and no job is waiting.": f"""
        {_OF_ITS_GAMES} status IN ('finished', 'cancelled') AND counted_at IS NULL
            AND NOT EXISTS (SELECT FROM jobs WHERE key = %(count)s || games.id)
            AND NOT %(counts_later)s
    """,
    "Game {} is not counted as it ended.": f"""
        {_OF_ITS_GAMES} counted_at IS NOT NULL AND (
            coalesce(correction, result, cancelled_result)->'ranks'
        )::jsonb IS DISTINCT FROM (
            SELECT jsonb_agg(rank ORDER BY seat) FROM ladder_seats
            WHERE ladder_seats.game_id = games.id AND ladder_seats.number = known.number
        )
    """,
    "It does not have the {} members that it claims.": """
        SELECT member_count FROM competitions WHERE id = %(id)s AND member_count <> (
            SELECT count(*) FROM members WHERE ladder_id = %(id)s AND status IN ('active', 'paused')
        )
    """,
}


def faults_in_results(sql: Sql, competition_id: str, counts_later: bool = False) -> list[str]:
    """With `counts_later`, something other than a game's own job is to count it."""
    given = {"count": CountGame(competition_id, "").key, "counts_later": counts_later}
    return [
        fault.format(found)
        for fault, query in _FAULTS.items()
        for found in sql.column(query, id=competition_id, **given)
    ]
