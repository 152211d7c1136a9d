"""Following a feed. Every item comes from Postgres by its cursor, so none is missed or repeated."""

from collections.abc import Callable, Generator
from contextlib import closing, suppress
from dataclasses import dataclass
from typing import Generic, TypeVar

from trunkline_core.accounts.tokens import REVOKED, Bearer
from trunkline_core.pages import Feed
from trunkline_core.refusals import Unauthenticated, Unavailable
from trunkline_core.watching.watchtower import Watchtower

T = TypeVar("T")


@dataclass(frozen=True)
class Followed(Generic[T]):
    topic: str
    bearer: Bearer | None
    # Given `after` and `limit`.
    read: Callable[[int, int], Feed[T]]


def follow(
    tower: Watchtower, feed: Followed[T], after: int, limit: int, patience: float
) -> Generator[Feed[T], None, None]:
    """Each page as soon as there is one, and an empty one after `patience` seconds with none."""
    with tower.watching(feed.topic, feed.bearer, after) as watch:
        while True:
            watch.alarm.clear()
            if watch.is_revoked:
                raise Unauthenticated(REVOKED)
            # The watchtower rings again once Postgres answers.
            with suppress(Unavailable):
                if (page := feed.read(watch.seen, limit)).items:
                    watch.seen = int(page.next)
                    yield page
                    if len(page.items) == limit:
                        continue
            while not watch.alarm.wait(patience):
                yield Feed([], str(watch.seen))


def read_or_wait(
    tower: Watchtower, feed: Followed[T], after: int, limit: int, wait: int
) -> Feed[T]:
    page = feed.read(after, limit)
    if page.items or not wait:
        return page
    tower.require_room(feed.bearer)
    with closing(follow(tower, feed, after, limit, wait)) as pages:
        return next(pages)
