"""How far the coach has got."""

from enum import StrEnum


class CoachStatus(StrEnum):
    """After `failed`, asking again tries again."""

    PENDING = "pending"
    READY = "ready"
    FAILED = "failed"
