"""How often one person can notify another who does not answer. The deed itself is never refused."""

from trunkline_core.transactions.allowances import NEXT_RESET
from trunkline_core.transactions.outbox import Notice
from trunkline_core.transactions.transaction import Transaction

MOST_A_DAY = 10

# One statement, in the order of its keys, so that two who write to each other cannot deadlock.
_COUNT = f"""
INSERT INTO attempts AS so_far (key, count, resets_at)
SELECT key, count, now() + interval '1 day'
FROM unnest(%(keys)s::text[], %(counts)s::integer[]) added (key, count) ORDER BY key
ON CONFLICT (key) DO UPDATE SET
    count = CASE WHEN so_far.resets_at > now() AND excluded.count > 0
                 THEN least(so_far.count, %(most)s) + excluded.count ELSE excluded.count END,
    resets_at = {NEXT_RESET}
RETURNING key, count
"""


def drop_pestering(tx: Transaction) -> None:
    """Takes the notices that are past their sender's cap out of the outbox."""
    notices, outbox = tx.outbox.notices, tx.outbox
    answered = outbox.answered | {(n.account_id, n.sender_id) for n in notices if n.sender_id}
    if not answered:
        return
    added = {_key(*pair, is_chat): 0 for pair in answered for is_chat in (False, True)}
    for key in filter(None, map(_key_of, notices)):
        added[key] = added.get(key, 0) + 1
    counts = dict(tx.pairs(_COUNT, keys=list(added), counts=list(added.values()), most=MOST_A_DAY))
    outbox.notices = [notice for notice in notices if counts.get(_key_of(notice), 0) <= MOST_A_DAY]


def _key_of(notice: Notice) -> str | None:
    is_chat = notice.type == "message_sent"
    return notice.sender_id and _key(notice.sender_id, notice.account_id, is_chat)


def _key(sender_id: str, recipient_id: str, is_chat: bool) -> str:
    """Chat is counted apart, or a talkative friend's invitation would go unheard."""
    return f"{'chat' if is_chat else 'other'} notices:{sender_id} {recipient_id}"
