"""Making a competition private, and public again while that breaks no promise."""

from trunkline_core.base.refusals import Conflict
from trunkline_core.competitions.competition import Competition, lock_competition
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import HideGames
from trunkline_core.transactions.queueing import enqueue
from trunkline_core.transactions.transaction import Transaction

_BATCH = 200

_HAS_GAMES = "SELECT 1 FROM games WHERE ladder_id = %(id)s LIMIT 1"

# Those who have gone count too, since its feed names them.
_HAS_HAD_MEMBERS = """
SELECT 1 FROM members
WHERE ladder_id = %(id)s AND bot_level IS NULL AND account_id <> ALL(%(organiser_ids)s) LIMIT 1
"""

# Games are locked by age, as everywhere.
_HIDE = """
WITH batch AS (
    SELECT id FROM games WHERE ladder_id = %(id)s AND id > %(after)s AND visibility = 'public'
    ORDER BY id LIMIT %(batch)s FOR NO KEY UPDATE
)
UPDATE games SET visibility = 'private' FROM batch WHERE games.id = batch.id RETURNING games.id
"""


def change_privacy(tx: Transaction, competition: Competition, is_private: bool) -> None:
    """The caller holds its lock, and stores the setting."""
    if is_private and competition.organiser_id is None:
        raise Conflict("public_ladder")
    if is_private:
        enqueue(tx, HideGames(competition.id))
    elif tx.column(_HAS_GAMES, id=competition.id):
        raise Conflict("cannot_be_public.has_games", kind=competition.noun)
    elif tx.column(_HAS_HAD_MEMBERS, id=competition.id, organiser_ids=competition.organiser_ids):
        raise Conflict("cannot_be_public.has_members", kind=competition.noun)


def hide_games(backend: Backend, job: HideGames) -> None:
    """Readers go by the setting, and so hide them already. An older release goes by this."""
    after = ""
    while True:
        with backend.transaction() as tx:
            if not lock_competition(tx, job.ladder_id).settings.private:
                return
            hidden = tx.column(_HIDE, id=job.ladder_id, after=after, batch=_BATCH)
        if not hidden:
            return
        after = max(hidden)
