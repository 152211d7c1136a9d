"""A feed as server-sent events."""

import errno
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from typing import TypeVar

import gevent
from flask import Response

from trunkline_api.http import caller
from trunkline_api.http.languages import language
from trunkline_api.http.replies import EVENT_STREAM
from trunkline_core.base.languages.wording import in_json
from trunkline_core.base.refusals import Refusal
from trunkline_core.streams.following import Followed, follow

T = TypeVar("T")

_ITEMS_A_WRITE = 100

_HEADERS = {"Cache-Control": "no-store, no-transform", "X-Accel-Buffering": "no"}


def event_stream(feed: Followed[T], after: int, id_of: Callable[[T], object]) -> Response:
    feed.read(after, 1)  # So that a refusal is still a proper reply.
    subscriptions, limits = caller.subscriptions(), caller.backend().settings.limits
    reader = language()

    def frame(item: T) -> bytes:
        # With no `event` field, a browser's `onmessage` gets types that are newer than its code.
        return b"id: %s\ndata: %s\n\n" % (str(id_of(item)).encode(), in_json(item, reader))

    def chunks() -> Iterator[bytes]:
        yield b"retry: 2000\n\n"
        pages = follow(subscriptions, feed, after, _ITEMS_A_WRITE, limits.stream_heartbeat_seconds)
        # Reconnecting tells the client why its stream was ended.
        with closing(pages), suppress(Refusal):
            for page in pages:
                # It is raised in the server's write, which takes it for a client that has gone.
                too_slow = BrokenPipeError(errno.EPIPE, "The client is not reading.")
                with gevent.Timeout(limits.slowest_write_seconds, too_slow):
                    yield b"".join(map(frame, page.items)) or b": heartbeat\n\n"

    return Response(chunks(), headers=_HEADERS, mimetype=EVENT_STREAM)
