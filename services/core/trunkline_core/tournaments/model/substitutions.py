"""Who now holds the place of each player who has been replaced."""

from collections import defaultdict
from collections.abc import Callable

from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.transaction import Transaction

_EVERY_STAGE = 0

_STORE = """
INSERT INTO substitutions (tournament_id, season, account_id, substitute_id)
VALUES (%(id)s, %(season)s, %(old_id)s, %(new_id)s)
"""

_ALL = """
SELECT season, ARRAY[account_id, substitute_id]::text[] FROM substitutions
WHERE tournament_id = %(id)s
"""


def store_substitution(
    tx: Transaction, tournament_id: str, season: int | None, old_id: str, new_id: str
) -> None:
    """In a league it is for one season, so that earlier ones stay with those who played them."""
    season = season or _EVERY_STAGE
    tx.execute(_STORE, id=tournament_id, season=season, old_id=old_id, new_id=new_id)


def read_holders(sql: Sql, tournament_id: str) -> Callable[[int], dict[str, str]]:
    """By a stage's number. A substitute may have been replaced in turn."""
    by_season = defaultdict[int, dict[str, str]](dict)
    for season, (old_id, new_id) in sql.pairs(_ALL, id=tournament_id):
        by_season[season][old_id] = new_id
    for holders in by_season.values():
        for account_id in holders:
            while holders[account_id] in holders:
                holders[account_id] = holders[holders[account_id]]
    return lambda stage: by_season[_EVERY_STAGE] or by_season[stage]
