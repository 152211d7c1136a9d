"""Passwords, hashed with argon2id."""

import threading
import unicodedata
from collections.abc import Callable
from typing import TypeVar

import argon2
import gevent

from trunkline_core.base.refusals import Unavailable

T = TypeVar("T")

MIN_LENGTH = 8
MAX_LENGTH = 256
_WAIT_SECONDS = 10
# For an account whose owner has yet to choose a password. It is well formed, and matches none.
NO_PASSWORD_YET = f"$argon2id$v=19$m=8,t=1,p=1${'A' * 22}${'A' * 43}"

_hasher = argon2.PasswordHasher()
# Each hash takes 64 MiB.
_hashing_slots = threading.BoundedSemaphore(2)


def hash_password(password: str) -> str:
    return _off_the_event_loop(lambda: _hasher.hash(_normalised(password)))


def password_matches(password: str, password_hash: str) -> bool:
    def verify() -> bool:
        try:
            return _hasher.verify(password_hash, _normalised(password))
        except argon2.exceptions.VerifyMismatchError:
            return False

    return _off_the_event_loop(verify)


def _normalised(password: str) -> str:
    """Keyboards differ in how they encode an accent."""
    return unicodedata.normalize("NFKC", password)


def _off_the_event_loop(work: Callable[[], T]) -> T:
    if not _hashing_slots.acquire(timeout=_WAIT_SECONDS):
        raise Unavailable("too_many_sign_ins")
    try:
        return gevent.get_hub().threadpool.apply(work)
    finally:
        _hashing_slots.release()
