"""Limits that must hold across all processes and restarts, and so are counted in Postgres."""

import hashlib
import math
from datetime import timedelta

from trunkline_core.base.limits import Allowance
from trunkline_core.base.refusals import Phrase, RateLimited
from trunkline_core.postgres.sql import Sql

# Never more than a period away, even if the clock has been set back.
NEXT_RESET = """
least(CASE WHEN so_far.resets_at > now() THEN so_far.resets_at END, excluded.resets_at)
"""

_COUNT = f"""
INSERT INTO attempts AS so_far VALUES (%(key)s, 1, now() + %(period)s)
ON CONFLICT (key) DO UPDATE SET
    count = CASE WHEN so_far.resets_at > now() THEN least(so_far.count, %(most)s) + 1 ELSE 1 END,
    resets_at = {NEXT_RESET}
RETURNING count, resets_at - now()
"""

_GIVE_BACK = "UPDATE attempts SET count = least(count, %(most)s) - 1 WHERE key = %(key)s"

_FORGIVE = "DELETE FROM attempts WHERE starts_with(key, %(key)s)"


def count_attempt(sql: Sql, allowance: Allowance, who: str) -> int:
    """The seconds to wait. Zero if this attempt is within the allowance."""
    most, period = allowance.most, timedelta(minutes=allowance.minutes)
    ((count, left),) = sql.pairs(_COUNT, key=_key(allowance, who), period=period, most=most)
    return max(1, math.ceil(left.total_seconds())) if count > most else 0


def used_up(allowance: Allowance, seconds: int) -> RateLimited:
    most, of_what = allowance.most, Phrase(allowance.of_what)
    period, wait = timedelta(minutes=allowance.minutes), timedelta(seconds=seconds)
    return RateLimited("allowance", seconds, most=most, of_what=of_what, period=period, wait=wait)


def give_back(sql: Sql, allowance: Allowance, who: str) -> None:
    sql.execute(_GIVE_BACK, key=_key(allowance, who), most=allowance.most)


def forgive(sql: Sql, allowance: Allowance, who: str) -> None:
    """Also for all whose names begin with the words of `who`."""
    sql.execute(_FORGIVE, key=_key(allowance, who))


def _key(allowance: Allowance, who: str) -> str:
    """Hashed word by word, so that no address is kept as it is."""
    words = (hashlib.sha256(word.encode()).hexdigest()[:32] for word in who.split())
    return f"{allowance.of_what}:{' '.join(words)}"
