"""Deleting what has expired. Nothing depends on it but the room that it takes."""

from datetime import timedelta

from trunkline_core.jobs.parked import DISPENSABLE_QUEUES, IS_PARKED
from trunkline_core.outbound.mail.folder import prune_mail
from trunkline_core.personal_data.deleting import remove_account
from trunkline_core.personal_data.moderation_records import DIGESTS_KEPT_FOR
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.idempotency import KEPT_FOR
from trunkline_core.transactions.job_kinds import TidyUp

_BATCH = 10_000
_GUESTS_AT_ONCE = 100
_RULES = {
    "keys_kept_for": KEPT_FOR,
    "digests_kept_for": DIGESTS_KEPT_FOR,
    "month": timedelta(days=30),
    "guests_kept_for": timedelta(days=180),
    "dispensable": list(DISPENSABLE_QUEUES),
}

_EXPIRED = {
    "idempotency_keys": "created_at < now() - %(keys_kept_for)s",
    "attempts": "resets_at < now()",
    "account_mails": "expires_at < now()",
    "address_changes": "expires_at < now()",
    "reports": "expires_at < now()",
    "message_digests": "at < now() - %(digests_kept_for)s",
    "invitation_links": "expires_at < now() - %(month)s",
    "imports": "expires_at < now()",
    "tokens": "expires_at < now()",
    "app_codes": "expires_at < now() - interval '1 hour'",
    "deliveries": "at < now() - %(month)s",
    "jobs": f"{IS_PARKED} AND queue = ANY(%(dispensable)s) AND created_at < now() - %(month)s",
    "tried_turns": "created_at < now() - %(month)s",
    "setup_codes": "expires_at < now()",
    "site_announcements": "ends_at < now()",
    "test_mails": "created_at < now() - interval '1 day'",
    "open_streams": "at < now() - interval '1 hour'",
}

_DELETE = """
DELETE FROM {table} WHERE ctid = ANY(ARRAY(
    SELECT ctid FROM {table} WHERE {expired} LIMIT %(batch)s FOR UPDATE SKIP LOCKED
))
"""

_IS_A_GUEST = "password_hash IS NULL AND bot_level IS NULL AND deleted_at IS NULL"

_GUESTS = f"""
SELECT id FROM accounts WHERE {_IS_A_GUEST} AND id > %(after)s ORDER BY id LIMIT %(batch)s
"""

_LOCK_THE_IDLE = f"""
SELECT id FROM accounts
WHERE id = ANY(%(ids)s) AND {_IS_A_GUEST} AND created_at < now() - %(guests_kept_for)s
    AND NOT EXISTS (SELECT FROM seats WHERE account_id = accounts.id AND in_play)
    AND NOT EXISTS (SELECT FROM apps JOIN tokens ON app_id = apps.id WHERE owner_id = accounts.id)
    AND NOT EXISTS (
        SELECT FROM tokens
        WHERE account_id = accounts.id AND last_used_at > now() - %(guests_kept_for)s
    )
ORDER BY id FOR NO KEY UPDATE SKIP LOCKED
"""


def prune(backend: Backend, _job: TidyUp) -> None:
    with backend.statements() as sql:
        for table, expired in _EXPIRED.items():
            statement = _DELETE.format(table=table, expired=expired)
            while sql.execute(statement, **_RULES, batch=_BATCH):
                pass
    _remove_idle_guests(backend)
    prune_mail(backend.settings.mail)


def _remove_idle_guests(backend: Backend) -> None:
    """As if each had asked to be deleted, so that their opponents' games stay whole."""
    guests = [""]
    while guests:
        with backend.transaction() as tx:
            guests = tx.column(_GUESTS, after=guests[-1], batch=_GUESTS_AT_ONCE)
            for account_id in tx.column(_LOCK_THE_IDLE, ids=guests, **_RULES):
                remove_account(tx, account_id)
