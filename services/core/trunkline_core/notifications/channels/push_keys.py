"""The keys of Web Push: each subscription's, and the server's own (VAPID)."""

import base64
from typing import NamedTuple

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec

from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_engine.errors import Fault, InvalidInput

_POINT_BYTES = 65
_AUTH_BYTES = 16


class Subscription(NamedTuple):
    endpoint: str
    p256dh: str
    auth: str


class VapidKey(NamedTuple):
    private_key: str
    public_key: str


_CREATE = """
INSERT INTO vapid_key (private_key, public_key) VALUES (%(private_key)s, %(public_key)s)
ON CONFLICT DO NOTHING
"""

_READ = "SELECT private_key, public_key FROM vapid_key"


def create_vapid_key_if_none(backend: Backend) -> None:
    key = ec.generate_private_key(ec.SECP256R1())
    point = key.public_key().public_bytes(
        serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
    )
    private = key.private_numbers().private_value.to_bytes(32)
    with backend.statements() as sql:
        sql.execute(_CREATE, private_key=_encoded(private), public_key=_encoded(point))


def read_vapid_key(sql: Sql) -> VapidKey:
    (key,) = sql.rows(VapidKey, _READ)
    return key


def stored_keys(subscription: Subscription) -> str:
    """Checked now, so that every later message can be encrypted."""
    point = _decoded(subscription.p256dh, _POINT_BYTES, "p256dh")
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError as error:
        raise InvalidInput(
            {"subscription.keys.p256dh": Fault("not_a_push_key", "Not a point on P-256.")}
        ) from error
    return (point + _decoded(subscription.auth, _AUTH_BYTES, "auth")).hex()


def point_and_auth(stored: str) -> tuple[bytes, bytes]:
    keys = bytes.fromhex(stored)
    return keys[:_POINT_BYTES], keys[_POINT_BYTES:]


def _encoded(key: bytes) -> str:
    return base64.urlsafe_b64encode(key).decode().rstrip("=")


def _decoded(typed: str, length: int, name: str) -> bytes:
    """Either alphabet, with or without padding."""
    try:
        key = base64.urlsafe_b64decode(f"{typed}==")
    except ValueError:
        key = b""
    if len(key) != length:
        raise InvalidInput(
            {
                f"subscription.keys.{name}": Fault(
                    "not_a_push_key", "Must be {bytes} bytes in base64url.", bytes=length
                )
            }
        )
    return key
