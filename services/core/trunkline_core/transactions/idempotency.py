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


# A racing repeat waits here until the first request commits or rolls back. The update changes
# nothing: it makes the statement return the earlier row, which has a non-zero xmax.
_CLAIM = Prepared("""
WITH claim AS (
    INSERT INTO idempotency_keys AS earlier (account_id, key, fingerprint, resource_id)
    VALUES (%(account_id)s, %(key)s, %(fingerprint)s, %(resource_id)s)
    ON CONFLICT (account_id, key) DO UPDATE SET fingerprint = earlier.fingerprint
    RETURNING fingerprint, resource_id, xmax <> 0 AS is_repeat
)
SELECT fingerprint, resource_id FROM claim WHERE is_repeat
""")

_POINT = """
UPDATE idempotency_keys SET resource_id = %(resource_id)s
WHERE account_id = %(account_id)s AND key = %(key)s
"""


def earlier_resource(tx: Transaction, key: IdempotencyKey | None, resource_id: str) -> str | None:
    """Claim the key for `resource_id`, or name the resource that its first use was for."""
    if key is None:
        return None
    earlier = tx.first(_Use, _CLAIM, **vars(key), resource_id=resource_id)
    if earlier is None:
        return None
    if earlier.fingerprint != key.fingerprint:
        raise InvalidInput(
            {
                "Idempotency-Key": Fault(
                    "key_reused", "Already used for another request. Use a new key."
                )
            }
        )
    return earlier.resource_id


def point_key_at(tx: Transaction, key: IdempotencyKey | None, resource_id: str) -> None:
    """For a request that learns which its resource is only after claiming its key."""
    if key:
        tx.execute(_POINT, **vars(key), resource_id=resource_id)
