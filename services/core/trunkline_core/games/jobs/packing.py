"""Packing the games that have been over for some days."""

import logging
import time
from datetime import timedelta

from trunkline_core.base.refusals import Unavailable
from trunkline_core.games.storage.packs import pack
from trunkline_core.postgres.failures import Reason
from trunkline_core.postgres.play_time import read_now
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import PackGames
from trunkline_core.transactions.queueing import set_alarm

# A busy server makes the work slow, and so the rests long.
_REST_FOR_EACH_SECOND_OF_WORK = 4

_IS_UNPACKED = "status IN ('finished', 'cancelled') AND packed IS NULL"
_IS_DUE = "updated_at < now() - %(wait)s"

# Those that are not due are listed too, so that no statement has to pass over any number of them.
_NEXT = f"""
SELECT id, {_IS_DUE} FROM games WHERE {_IS_UNPACKED} AND id > %(after)s
    AND (SELECT packs_known_since FROM compatibility) < now() - %(wait)s
ORDER BY id LIMIT %(limit)s
"""

_LOCK = f"""
SELECT 1 FROM games WHERE id = %(id)s AND {_IS_UNPACKED} AND {_IS_DUE} FOR NO KEY UPDATE SKIP LOCKED
"""

_GIVE_UP = "UPDATE games SET packed = false WHERE id = %(id)s AND packed IS NULL"

logger = logging.getLogger(__name__)


def pack_games(backend: Backend, job: PackGames) -> None:
    """A few to a run, and each in a transaction of its own."""
    limits, began = backend.settings.limits, time.monotonic()
    wait = timedelta(days=limits.days_before_packing)
    with backend.statements() as sql:
        page = {"after": job.after_id, "limit": limits.games_looked_at_for_packing}
        games = dict(sql.pairs(_NEXT, wait=wait, **page))
    due = list(filter(games.get, games))[: limits.games_packed_at_once]
    for game_id in due:
        _pack_if_due(backend, game_id, wait)
    has_more_due = len(due) == limits.games_packed_at_once
    if has_more_due or len(games) == limits.games_looked_at_for_packing:
        next_run = PackGames(after_id=max(due if has_more_due else games))
        rest = _REST_FOR_EACH_SECOND_OF_WORK * (time.monotonic() - began)
        with backend.transaction() as tx:
            set_alarm(tx, next_run, read_now(tx).time + rest)


def _pack_if_due(backend: Backend, game_id: str, wait: timedelta) -> None:
    try:
        with backend.transaction() as tx:
            if tx.column(_LOCK, id=game_id, wait=wait):
                pack(tx, game_id)
    except Unavailable as error:
        if error.reason != Reason.TIMEOUT:
            raise
        logger.warning("Game %s took too long to pack, and will be tried again.", game_id)
    except Exception:
        logger.exception("Game %s cannot be packed, and is left as it was.", game_id)
        with backend.statements() as sql:
            sql.execute(_GIVE_UP, id=game_id)
