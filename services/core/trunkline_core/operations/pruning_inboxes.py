"""Deleting old notifications. It goes inbox by inbox, as an index by age would slow every turn."""

from datetime import timedelta

from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import TidyUp

KEPT_FOR = timedelta(days=90)
_INBOXES_AT_ONCE = 200
_ENTRIES_AT_ONCE = 10_000

_LAST_OLD_ENTRIES = """
SELECT account_id, coalesce((
    SELECT seq - 1 FROM notifications
    WHERE account_id = inboxes.account_id AND at > now() - %(kept_for)s ORDER BY seq LIMIT 1
), last_seq)
FROM inboxes WHERE account_id > %(after)s ORDER BY account_id LIMIT %(limit)s
"""

_OLD = "unnest(%(account_ids)s::id[], %(seqs)s::bigint[]) old (owner, through)"

# Unread entries are counted by their numbers, so none may go while it is unread.
_MARK_READ = f"""
UPDATE inboxes SET read_seq = through FROM (
    SELECT owner, through FROM {_OLD} JOIN inboxes ON account_id = owner
    WHERE read_seq < through ORDER BY account_id FOR NO KEY UPDATE OF inboxes
) unread WHERE account_id = owner
"""

_DELETE = f"""
DELETE FROM notifications WHERE ctid = ANY(ARRAY(
    SELECT entry.ctid FROM {_OLD}, LATERAL (
        SELECT ctid FROM notifications WHERE account_id = owner AND seq <= through LIMIT %(limit)s
    ) entry LIMIT %(limit)s
))
"""


def prune_inboxes(backend: Backend, _job: TidyUp) -> None:
    after = ""
    with backend.statements() as sql:
        while ends := dict(
            sql.pairs(_LAST_OLD_ENTRIES, kept_for=KEPT_FOR, after=after, limit=_INBOXES_AT_ONCE)
        ):
            old = {"account_ids": list(ends), "seqs": list(ends.values())}
            sql.execute(_MARK_READ, **old)
            while sql.execute(_DELETE, **old, limit=_ENTRIES_AT_ONCE):
                pass
            after = max(ends)
