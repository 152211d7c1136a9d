"""Putting notifications into inboxes, in the same transaction as what they tell of."""

from trunkline_core.base.languages.storing import wording_of
from trunkline_core.base.request_ids import request_id
from trunkline_core.postgres.prepared import Prepared
from trunkline_core.postgres.sql import as_json
from trunkline_core.transactions.job_kinds import DeliverNotifications
from trunkline_core.transactions.notice_types import HEADINGS
from trunkline_core.transactions.outbox import Notice
from trunkline_core.transactions.queueing import writing_jobs
from trunkline_core.transactions.transaction import Transaction

_BATCH = 5000
_DELIVERY = DeliverNotifications(channel_id="")

# Apart, so that the next statement sees a channel that was made during the wait.
_LOCK = Prepared("""
SELECT FROM inboxes WHERE account_id = ANY(%(account_ids)s) ORDER BY account_id FOR NO KEY UPDATE
""")

# A house bot has no inbox, so a notice to one comes to nothing.
_APPEND = Prepared(f"""
WITH notice AS (
    SELECT account_id, type, game_id, event_seq, ladder_id, feed_seq, words, wording,
           row_number() OVER (PARTITION BY account_id ORDER BY ordinality DESC) - 1 AS from_last
    FROM json_populate_recordset(NULL::notifications, %(notices)s) WITH ORDINALITY
), inbox AS (
    UPDATE inboxes SET last_seq = last_seq + added.count
    FROM (SELECT account_id, count(*) FROM notice GROUP BY account_id) added
    WHERE inboxes.account_id = ANY(%(account_ids)s) AND inboxes.account_id = added.account_id
    RETURNING inboxes.account_id, last_seq
), appended AS (
    INSERT INTO notifications
        (account_id, seq, type, game_id, event_seq, ladder_id, feed_seq, words, wording)
    SELECT account_id, last_seq - from_last, type, game_id, event_seq, ladder_id, feed_seq, words,
           wording
    FROM notice JOIN inbox USING (account_id)
), deliveries AS (
    SELECT '{_DELIVERY.key}' || id AS key, '{_DELIVERY.queue}' AS queue,
           json_build_object('kind', '{_DELIVERY.kind}', 'channel_id', id) AS job
    FROM channels WHERE account_id = ANY(%(account_ids)s) AND active AND ladder_id IS NULL
), {writing_jobs("deliveries")}
""")


def notify(tx: Transaction, notice: Notice) -> None:
    assert notice.type in HEADINGS
    tx.outbox.notices.append(notice)
    tx.outbox.topics.add(notice.account_id)


def write_notices(tx: Transaction) -> None:
    notices = sorted(tx.outbox.notices, key=lambda notice: notice.account_id)
    for start in range(0, len(notices), _BATCH):
        batch = notices[start : start + _BATCH]
        account_ids = [notice.account_id for notice in batch]
        rows = as_json(
            [
                notice._asdict()
                | {"ladder_id": notice.competition_id, "wording": wording_of(notice.words)}
                for notice in batch
            ]
        )
        tx.defer(_LOCK, account_ids=account_ids)
        tx.defer_jobs(_APPEND, account_ids=account_ids, notices=rows, request_id=request_id.get())


_OPEN = "INSERT INTO inboxes (account_id) VALUES (%(account_id)s)"


def open_inbox(tx: Transaction, account_id: str) -> None:
    tx.execute(_OPEN, account_id=account_id)
