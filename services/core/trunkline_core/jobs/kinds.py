"""Every kind of job. Each must be safe to run twice."""

from datetime import timedelta
from enum import StrEnum
from typing import ClassVar, NamedTuple, TypeAlias

import msgspec


class Queue(StrEnum):
    """Apart, so that neither a slow webhook nor a thinking bot delays scoring."""

    SCORING = "scoring"
    BOTS = "bots"
    NOTIFICATIONS = "notifications"
    MAINTENANCE = "maintenance"


class Nudge(NamedTuple):
    """All that travels through Redis: which job a worker should look at."""

    key: str
    queue: str


class BaseJob(msgspec.Struct, frozen=True, tag_field="kind"):
    queue: ClassVar[Queue]
    # How long a dead worker's job waits before another may take it.
    lease: ClassVar[timedelta] = timedelta(seconds=10)
    longest_back_off: ClassVar[timedelta] = timedelta(minutes=1)

    @property
    def key(self) -> str:
        return ":".join(map(str, (self.__struct_config__.tag, *msgspec.structs.astuple(self))))


class ScoreGame(BaseJob, frozen=True, tag="score"):
    queue = Queue.SCORING
    game_id: str
    version: int


class PlayBotTurn(BaseJob, frozen=True, tag="bot_turn"):
    """`version` is the one at which the seat was called on, so others' actions do not cancel it."""

    queue = Queue.BOTS
    game_id: str
    seat: int
    version: int


class DeliverNotifications(BaseJob, frozen=True, tag="deliver"):
    """One job a channel, so that its messages keep their order and a dead one takes one worker."""

    queue = Queue.NOTIFICATIONS
    lease = timedelta(seconds=45)
    longest_back_off = timedelta(hours=1)
    channel_id: str


class ForgetOldKeys(BaseJob, frozen=True, tag="forget_old_keys"):
    queue = Queue.MAINTENANCE
    lease = timedelta(minutes=10)


Job: TypeAlias = ScoreGame | PlayBotTurn | DeliverNotifications | ForgetOldKeys
