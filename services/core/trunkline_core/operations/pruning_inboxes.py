"""Deleting old notifications. It goes inbox by inbox, as an index by age would slow every turn."""

from datetime import timedelta

from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import PruneInboxes
from trunkline_core.transactions.queueing import enqueue

KEPT_FOR = timedelta(days=90)

_WHICH_HAVE_OLD_ENTRIES = """
SELECT account_id, (
    SELECT at < now() - %(kept_for)s FROM notifications WHERE account_id = inboxes.account_id
    ORDER BY seq LIMIT 1
)
FROM inboxes WHERE account_id > %(after)s ORDER BY account_id LIMIT %(limit)s
"""

# Unread entries are counted by their numbers, so those that go must be marked as read.
_DELETE_SOME = """
WITH gone AS (
    DELETE FROM notifications WHERE account_id = %(id)s AND seq <= (
        SELECT max(seq) FILTER (WHERE at < now() - %(kept_for)s) FROM (
            SELECT seq, at FROM notifications WHERE account_id = %(id)s ORDER BY seq LIMIT %(limit)s
        ) oldest
    ) RETURNING seq
), marked AS (
    UPDATE inboxes SET read_seq = through FROM (SELECT max(seq) AS through FROM gone) last
    WHERE account_id = %(id)s AND read_seq < through
)
SELECT count(*) FROM gone
"""


def prune_inboxes(backend: Backend, job: PruneInboxes) -> None:
    limits = backend.settings.limits
    with backend.statements() as sql:
        page = {"after": job.after_id, "limit": limits.inboxes_pruned_at_once}
        inboxes = dict(sql.pairs(_WHICH_HAVE_OLD_ENTRIES, kept_for=KEPT_FOR, **page))
        for account_id in filter(inboxes.get, inboxes):
            _prune_inbox(sql, account_id, limits.notifications_deleted_at_once)
    if len(inboxes) == limits.inboxes_pruned_at_once:
        with backend.transaction() as tx:
            enqueue(tx, PruneInboxes(max(inboxes)))


def _prune_inbox(sql: Sql, account_id: str, at_once: int) -> None:
    while sql.column(_DELETE_SOME, id=account_id, kept_for=KEPT_FOR, limit=at_once) == [at_once]:
        pass
