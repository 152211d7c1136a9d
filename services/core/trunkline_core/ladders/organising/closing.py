"""Taking a ladder down. One with results is archived, so that its members keep them."""

from msgspec.structs import replace

from trunkline_core.accounts.audit_log import AdminAction
from trunkline_core.accounts.tokens.bearers import Bearer
from trunkline_core.competitions.drafts import discard_draft
from trunkline_core.competitions.feed import Entry, add_to_feed
from trunkline_core.competitions.organisers import require_authority
from trunkline_core.competitions.succession import refuse_if_public
from trunkline_core.ladders.model.events import LadderArchived
from trunkline_core.ladders.model.ladder import Ladder, lock_ladder
from trunkline_core.ladders.model.members import LISTED
from trunkline_core.ladders.model.settings import LadderSettings
from trunkline_core.postgres.sql import as_json
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.inbox_writer import notify
from trunkline_core.transactions.job_kinds import DropGame
from trunkline_core.transactions.outbox import Notice
from trunkline_core.transactions.queueing import enqueue
from trunkline_core.transactions.transaction import Transaction

_HAS_RESULTS = """
SELECT last_result > 0 OR EXISTS (SELECT FROM games WHERE ladder_id = %(ladder_id)s
                                  AND status = 'finished')
FROM ladders WHERE id = %(ladder_id)s
"""

_PEOPLE = f"SELECT account_id FROM members WHERE {LISTED} AND bot_level IS NULL"

_ARCHIVE = """
UPDATE ladders SET archived_at = now(), settings = %(settings)s WHERE id = %(ladder_id)s;
UPDATE members SET status = 'left' WHERE ladder_id = %(ladder_id)s AND status = 'invited'
"""

# The row stays, with none of its organiser's words, because its games name it.
_REMOVE = f"""
{_ARCHIVE};
UPDATE ladders SET removed_at = now(), member_count = 0, name_key = NULL WHERE id = %(ladder_id)s;
UPDATE members SET status = 'left', sinks_at = NULL WHERE {LISTED};
DELETE FROM seasons WHERE ladder_id = %(ladder_id)s AND status <> 'closed';
DELETE FROM channels WHERE ladder_id = %(ladder_id)s;
DELETE FROM co_organisers WHERE ladder_id = %(ladder_id)s;
SELECT game_id FROM ladder_games WHERE ladder_id = %(ladder_id)s AND counted_at IS NULL
"""


def delete_ladder(backend: Backend, bearer: Bearer, ladder_id: str) -> None:
    """For one that is archived already, this changes nothing."""
    with backend.transaction() as tx:
        ladder = require_authority(
            tx, lock_ladder(tx, ladder_id), bearer, AdminAction.DELETE_LADDER, owner_only=True
        )
        refuse_if_public(ladder)
        if ladder.archived_at:
            return
        for account_id in set(tx.column(_PEOPLE, ladder_id=ladder_id)) - {bearer.account.id}:
            notify(tx, Notice(account_id, "ladder_closed", competition_id=ladder_id))
        discard_draft(tx, ladder_id)
        (_archive if tx.column(_HAS_RESULTS, ladder_id=ladder_id)[0] else _remove)(tx, ladder)


def _archive(tx: Transaction, ladder: Ladder) -> None:
    """Its running games, and its current season, go on to their ends."""
    settings = replace(ladder.settings, paused=True, seasons=None)
    tx.execute(_ARCHIVE, ladder_id=ladder.id, settings=as_json(settings))
    add_to_feed(tx, ladder.id, Entry(LadderArchived()))


def _remove(tx: Transaction, ladder: Ladder) -> None:
    settings = LadderSettings(name="a removed ladder", paused=True, private=ladder.settings.private)
    for game_id in tx.column(_REMOVE, ladder_id=ladder.id, settings=as_json(settings)):
        enqueue(tx, DropGame(game_id))
