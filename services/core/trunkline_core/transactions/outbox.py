"""What a transaction leaves for others. It is written last, so its locks always come in order."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from trunkline_core.transactions.job_kinds import Job


class Notice(NamedTuple):
    """A notification that is yet to be numbered."""

    account_id: str
    type: str
    game_id: str | None = None
    event_seq: int | None = None
    competition_id: str | None = None
    # Set if another person can cause it at will. It then counts towards their cap.
    sender_id: str | None = None
    # The entry in the competition's feed that holds an organiser's words.
    feed_seq: int | None = None
    # What a sanctioned account is told.
    words: str | None = None


@dataclass
class Outbox:
    alarms: dict[Job, float] = field(default_factory=dict)
    wall_alarms: dict[Job, datetime] = field(default_factory=dict)
    jobs: set[Job] = field(default_factory=set)
    # The games and accounts whose streams have news.
    topics: set[str] = field(default_factory=set)
    notices: list[Notice] = field(default_factory=list)
    # Pairs of a sender and a recipient who has now welcomed their approach.
    answered: set[tuple[str, str]] = field(default_factory=set)
