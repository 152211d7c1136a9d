"""A browser's side of Web Push, written from RFC 8291 and not with the server's library."""

import base64
import json
import secrets

from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF


def encoded(raw):
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(f"{text}==")


def public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


def _derived(secret, salt, info, length):
    return HKDF(hashes.SHA256(), length, salt, info).derive(secret)


class Browser:
    def __init__(self):
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self._point = self._key.public_key().public_bytes(
            serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        )

    def subscription(self, endpoint, **other_keys):
        keys = {"p256dh": encoded(self._point), "auth": encoded(self._auth)} | other_keys
        return {"endpoint": endpoint, "expirationTime": None, "keys": keys}

    def subscribe(self, client, endpoint, **other_keys):
        return client.register(
            kind="web_push", subscription=self.subscription(endpoint, **other_keys)
        )

    def decrypt(self, body):
        salt, end_of_header = body[:16], 21 + body[20]
        senders_point, record = body[21:end_of_header], body[end_of_header:]
        shared = self._key.exchange(ec.ECDH(), public_key(senders_point))
        secret = _derived(shared, self._auth, b"WebPush: info\0" + self._point + senders_point, 32)
        key = _derived(secret, salt, b"Content-Encoding: aes128gcm\0", 16)
        nonce = _derived(secret, salt, b"Content-Encoding: nonce\0", 12)
        padded = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return json.loads(padded[:-1])
