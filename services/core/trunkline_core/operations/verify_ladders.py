"""Working a ladder's ratings out again from its results, and checking its counts."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from trunkline_core.competitions.results import CountedAs
from trunkline_core.ladders.ratings.rating import Record, records_after
from trunkline_core.operations.verify_results import faults_in_results
from trunkline_core.postgres.pool import NO_TIME_LIMITS
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import RebuildRatings

_RESULTS_AT_ONCE = 5000


class _Row(NamedTuple):
    """A member's record, as it stands or as a result left it."""

    account_id: str
    mu: float | None
    sigma: float | None
    games: int | None
    wins: int | None
    # Null on a rung.
    rating: float | None
    number: int = 0
    rank: int = 0
    rated_as: CountedAs = CountedAs.RANK
    is_annulled: bool = False

    def matches(self, due: Record | None) -> bool:
        if due is None:
            return self.mu is None
        # Another processor may round the last digit another way.
        pairs = zip((self.mu, self.sigma, self.games, self.wins), due, strict=True)
        return all(one is not None and math.isclose(one, other) for one, other in pairs) and (
            self.rating is None or math.isclose(self.rating, due.skill.rating, abs_tol=1e-6)
        )


_IDS = "SELECT id FROM ladders ORDER BY id"

_PROGRESS = "SELECT rated_through, last_result FROM ladders WHERE id = %(id)s"

_RESULTS = """
SELECT account_id, mu, sigma, games, wins, rating, result.number, rank, rated_as,
       annulled_reason IS NOT NULL AS is_annulled
FROM ladder_games result JOIN ladder_seats USING (game_id)
WHERE result.ladder_id = %(id)s AND result.number > %(after)s AND result.number <= %(through)s
ORDER BY result.number, seat
"""

_MEMBERS = """
SELECT account_id, mu, sigma, games, wins, CASE WHEN format = 'rated' THEN -sort_key END AS rating
FROM members JOIN ladders ON id = ladder_id WHERE id = %(id)s
"""

# Each query finds what its fault is true of.
_FAULTS = {
    "Results after number {} are not rated, and no job is waiting.": """
        SELECT rated_through FROM ladders WHERE id = %(id)s AND rated_through < last_result
            AND NOT EXISTS (SELECT FROM jobs WHERE key = %(rebuild)s)
    """,
    "Member {} has a wrong count of running games.": """
        SELECT account_id FROM members LEFT JOIN (
            SELECT account_id, count(*) FROM ladder_seats
            WHERE ladder_id = %(id)s AND NOT slot_freed GROUP BY account_id
        ) playing USING (account_id)
        WHERE ladder_id = %(id)s AND running_games <> coalesce(count, 0)
    """,
}


def ladder_ids(backend: Backend) -> list[str]:
    with backend.statements() as sql:
        return sql.column(_IDS)


def faults_in_ladder(backend: Backend, ladder_id: str) -> list[str]:
    with backend.snapshot() as sql:
        sql.execute(NO_TIME_LIMITS)
        faults = faults_in_results(sql, ladder_id) + [
            fault.format(found)
            for fault, query in _FAULTS.items()
            for found in sql.column(query, id=ladder_id, rebuild=RebuildRatings(ladder_id).key)
        ]
        # Ratings rest on the results, so they can be judged only if those are sound.
        return faults or list(_rating_faults(sql, ladder_id))


def _rating_faults(sql: Sql, ladder_id: str) -> Iterator[str]:
    ((rated_through, last_result),) = sql.pairs(_PROGRESS, id=ladder_id)
    records: dict[str, Record] = defaultdict(Record)
    for table in _results(sql, ladder_id, rated_through):
        if table[0].is_annulled:
            is_right = all(row.mu is None for row in table)
        else:
            ids = [row.account_id for row in table]
            ranks, ways = [row.rank for row in table], [row.rated_as for row in table]
            after = records_after([records[one] for one in ids], ranks, ways)
            records.update((one, new) for one, new in zip(ids, after, strict=True) if new)
            is_right = all(map(_Row.matches, table, after))
        if not is_right:
            yield f"The ratings after result {table[0].number} are not what the results give."
            return
    if rated_through == last_result:
        for member in sql.rows(_Row, _MEMBERS, id=ladder_id):
            if not member.matches(records[member.account_id]):
                yield f"Member {member.account_id} has a rating that the results do not give."


def _results(sql: Sql, ladder_id: str, through: int) -> Iterator[Sequence[_Row]]:
    for after in range(0, through, _RESULTS_AT_ONCE):
        span = {"after": after, "through": min(through, after + _RESULTS_AT_ONCE)}
        rows = sql.rows(_Row, _RESULTS, id=ladder_id, **span)
        yield from (list(table) for _, table in groupby(rows, key=lambda row: row.number))
