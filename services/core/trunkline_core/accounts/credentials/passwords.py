"""Passwords, hashed with argon2id."""

import os
import sys
import unicodedata
from collections.abc import Callable
from typing import TypeVar

import argon2
from gevent.threadpool import ThreadPool

from trunkline_core.base.fair_queue import FairQueue
from trunkline_core.base.refusals import Unavailable

T = TypeVar("T")

MIN_LENGTH = 8
MAX_LENGTH = 256
# Proxies give up after a minute.
_WAIT_SECONDS = 45
_MOST_WAITING = 500
_NICENESS = 10
# For an account whose owner has yet to choose a password. It is well formed, and matches none.
NO_PASSWORD_YET = f"$argon2id$v=19$m=8,t=1,p=1${'A' * 22}${'A' * 43}"

_hasher = argon2.PasswordHasher()
# A hash takes 64 MiB, and four threads.
_hashing = FairQueue(places=1, most_waiting=_MOST_WAITING)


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
    if not _hashing.enter(_WAIT_SECONDS):
        raise Unavailable("too_many_sign_ins")
    # A thread of its own, since one that has given way cannot take its priority back.
    thread = ThreadPool(1)
    try:
        result: T = thread.apply(_giving_way, (work,))
        return result
    finally:
        thread.kill()
        _hashing.leave()


def _giving_way(work: Callable[[], T]) -> T:
    if sys.platform == "linux":  # Elsewhere it would lower the whole process.
        os.nice(_NICENESS)
        # Niceness does not make it give way to other programs, such as Postgres.
        cores = sorted(os.sched_getaffinity(0))
        os.sched_setaffinity(0, cores[1:] or cores)
    return work()
