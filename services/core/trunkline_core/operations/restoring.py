"""Restoring a backup safely, though the server that it came from may have run on after it."""

from datetime import UTC, datetime, timedelta
from secrets import token_hex
from typing import NamedTuple

from trunkline_core.accounts.identity.look_alikes import note_missing_shapes
from trunkline_core.accounts.tokens.bearers import IS_LIVE
from trunkline_core.games.storage import turn_log
from trunkline_core.moderation.sanctioning import GRACE_BEFORE_DELETION
from trunkline_core.notifications.messages import RESTORE_GAP
from trunkline_core.postgres.backups import Backup
from trunkline_core.postgres.horizon import allow_for_lost_time
from trunkline_core.postgres.loading_backups import restored
from trunkline_core.postgres.play_time import LONGEST_SILENCE
from trunkline_core.postgres.pool import NO_TIME_LIMITS
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.inbox_writer import notify, write_notices
from trunkline_core.transactions.outbox import Notice
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.chance import SEED_BYTES


class Rewound(NamedTuple):
    """Counts of what was changed."""

    signed_out: int
    other_tokens: int
    push_channels: int
    switched_off: int
    mailed_links: int
    reseeded: int
    deletions_put_off: int


class Unknown(NamedTuple):
    """Counts of what may have changed since the backup."""

    passwords: int
    guests: int
    admins: int
    moderators: int
    second_factors: int
    channels: int
    running_games: int
    running_ladder_games: int


# With no limits on time, as it changes every game.
_LAST_BEAT = f"""
{NO_TIME_LIMITS};
SELECT to_timestamp(beat_at), abs(epoch_now() - beat_at) < {LONGEST_SILENCE}
FROM heartbeat FOR UPDATE
"""

# A guest has no other way in than their device's token.
_REVOKED = """
SELECT tokens.id FROM tokens JOIN accounts ON accounts.id = account_id
WHERE kind <> 'device' OR password_hash IS NOT NULL
"""

_IS_PUSH = "kind IN ('web_push', 'fcm')"

# It would end with its token. This way its owner sees why it is silent, and can switch it on.
_SWITCH_OFF = f"""
UPDATE channels SET personal_token_id = NULL, active = false, failures = 0, revision = revision + 1,
    last_error = 'The server was restored from a backup, which revoked the token that made this.'
WHERE personal_token_id IS NOT NULL AND NOT {_IS_PUSH}
    AND personal_token_id IN (SELECT id FROM tokens WHERE {IS_LIVE})
"""

_END_PUSH = f"""
DELETE FROM channels
WHERE {_IS_PUSH} AND (device_id IN ({_REVOKED}) OR personal_token_id IS NOT NULL)
"""

_REVOKE = f"""
WITH revoked AS (DELETE FROM tokens WHERE id IN ({_REVOKED}) RETURNING account_id, kind)
SELECT count(DISTINCT account_id) FILTER (WHERE kind = 'device'),
       count(*) FILTER (WHERE kind <> 'device')
FROM revoked
"""

_VOID_LINKS = """
DELETE FROM stream_tickets;
DELETE FROM invitation_links;
DELETE FROM imports;
WITH voided AS (DELETE FROM account_mails RETURNING digest, expires_at)
SELECT count(digest) FROM voided WHERE expires_at > now()
"""

# A seed that its creator chose is no secret.
_UNDEALT = "SELECT id FROM games WHERE status = 'open' AND NOT seeded"

_RESEED = """
UPDATE games SET seed = fresh.seed
FROM unnest(%(ids)s::text[], %(seeds)s::text[]) fresh (id, seed) WHERE games.id = fresh.id
"""

# Any of them may have ended since, and shown its seed. A record has room for only one seed.
_DISTRUST_SEEDS = "UPDATE games SET seeded = true WHERE status = 'running'"

# Staff may have undone one since, and a deletion is for good. Its alarm goes by `until`.
_PUT_OFF_DELETIONS = """
UPDATE sanctions SET until = now() + %(grace)s WHERE kind = 'deletion' AND ended_at IS NULL
"""

# Unread notifications are counted by their numbers, so none can stay unread behind the gap.
_SKIP_NUMBERS = """
UPDATE inboxes SET last_seq = last_seq + %(gap)s, read_seq = last_seq + %(gap)s;
UPDATE competitions SET last_feed_seq = last_feed_seq + %(gap)s
"""

_PEOPLE = "SELECT account_id FROM inboxes"

_UNKNOWN = """
SELECT * FROM (
    SELECT count(password_hash) AS passwords, count(*) - count(password_hash) AS guests,
           count(*) FILTER (WHERE admin) AS admins, count(*) FILTER (WHERE moderator) AS moderators
    FROM accounts WHERE deleted_at IS NULL AND bot_level IS NULL
) people, (SELECT count(*) AS channels FROM channels WHERE active) channels, (
    SELECT count(*) AS running_games, count(ladder_id) AS running_ladder_games
    FROM games WHERE status = 'running'
) games, (SELECT count(on_since) AS second_factors FROM second_factors) factors
"""


def restore_backup(
    database_url: str, backup: Backup, as_is: bool
) -> tuple[Rewound, Unknown] | None:
    """All or nothing."""
    with restored(database_url, backup) as connection:
        tx = Transaction(connection)
        note_missing_shapes(tx)
        changes = None if as_is else rewind(tx, backup.manifest.created_at)
        write_notices(tx)
        tx.flush()
        return changes


def rewind_recovered(backend: Backend) -> tuple[datetime, Rewound, Unknown] | None:
    """For a database that another tool has taken back in time. None if a server runs on it."""
    with backend.transaction() as tx:
        ((last_served_at, is_served),) = tx.pairs(_LAST_BEAT)
        return None if is_served else (last_served_at, *rewind(tx, last_served_at))


def rewind(tx: Transaction, backed_up_at: datetime) -> tuple[Rewound, Unknown]:
    switched_off, push_channels = tx.execute(_SWITCH_OFF), tx.execute(_END_PUSH)
    ((signed_out, other_tokens),) = tx.pairs(_REVOKE)
    (mailed_links,) = tx.column(_VOID_LINKS)
    ids = tx.column(_UNDEALT)
    tx.execute(_RESEED, ids=ids, seeds=[token_hex(SEED_BYTES) for _ in ids])
    tx.execute(_DISTRUST_SEEDS)
    put_off = tx.execute(_PUT_OFF_DELETIONS, grace=GRACE_BEFORE_DELETION)
    _skip_numbers(tx, backed_up_at)
    for person in tx.column(_PEOPLE):
        notify(tx, Notice(person, "server_restored"))
    (unknown,) = tx.rows(Unknown, _UNKNOWN)
    done = Rewound(
        signed_out, other_tokens, push_channels, switched_off, mailed_links, len(ids), put_off
    )
    return done, unknown


def _skip_numbers(tx: Transaction, backed_up_at: datetime) -> None:
    """So that what happens now comes after any cursor that a client got since the backup.

    The gap grows with the backup's age, so that a second restore of it passes the first.
    """
    age = max(0, int((datetime.now(UTC) - backed_up_at).total_seconds()))
    tx.execute(_SKIP_NUMBERS, gap=RESTORE_GAP + age)
    allow_for_lost_time(tx, timedelta(seconds=age))
    turn_log.mark_every_game_restored(tx, RESTORE_GAP + age)
