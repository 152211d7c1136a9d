"""Making a request safe to repeat."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Generic, TypeVar

from trunkline_core.postgres.prepared import Prepared
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.errors import Fault, InvalidInput

T = TypeVar("T")

KEPT_FOR = timedelta(days=30)


@dataclass(frozen=True)
class IdempotencyKey:
    account_id: str
    key: str
    # Of the whole request, to tell a repeat from another request under the same key.
    fingerprint: str


@dataclass(frozen=True)
class Outcome(Generic[T]):
    resource: T
    replayed: bool = False


@dataclass(frozen=True)
class _Use:
    fingerprint: str
    resource_id: str


# A racing repeat waits here until the first request commits or rolls back. It changes nothing,
# but locks the row, and so its own commit waits until any replica has the first one's.
_CLAIM = Prepared("""
INSERT INTO idempotency_keys (account_id, key, fingerprint, resource_id)
VALUES (%(account_id)s, %(key)s, %(fingerprint)s, %(resource_id)s)
ON CONFLICT (account_id, key) DO UPDATE SET fingerprint = excluded.fingerprint WHERE false
""")

# After the claim: the key's row, unless this transaction wrote it.
EARLIER_USE = """
idempotency_keys WHERE account_id = %(account_id)s AND key = %(key)s
    AND xmin <> pg_current_xact_id()::xid
"""

_FIND_EARLIER_USE = Prepared(f"SELECT fingerprint, resource_id FROM {EARLIER_USE}")

_POINT = """
UPDATE idempotency_keys SET resource_id = %(resource_id)s
WHERE account_id = %(account_id)s AND key = %(key)s
"""


def earlier_resource(tx: Transaction, key: IdempotencyKey | None, resource_id: str) -> str | None:
    """Claim the key for `resource_id`, or name the resource that its first use was for."""
    if key is None:
        return None
    claim(tx, key, resource_id)
    earlier = tx.first(_Use, _FIND_EARLIER_USE, **vars(key))
    return earlier.resource_id if earlier and is_a_repeat(key, earlier.fingerprint) else None


def claim(tx: Transaction, key: IdempotencyKey, resource_id: str) -> None:
    tx.defer(_CLAIM, **vars(key), resource_id=resource_id)


def is_a_repeat(key: IdempotencyKey, earlier_fingerprint: str | None) -> bool:
    if earlier_fingerprint not in (None, key.fingerprint):
        reused = Fault("key_reused", "Already used for another request. Use a new key.")
        raise InvalidInput({"Idempotency-Key": reused})
    return earlier_fingerprint is not None


def point_key_at(tx: Transaction, key: IdempotencyKey | None, resource_id: str) -> None:
    """For a request that learns which its resource is only after claiming its key."""
    if key:
        tx.execute(_POINT, **vars(key), resource_id=resource_id)
