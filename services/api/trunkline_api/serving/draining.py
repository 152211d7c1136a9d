"""A gunicorn worker that, told to stop, finishes its requests and waits for nothing else."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import gevent
from gunicorn.http.errors import NoMoreData
from gunicorn.workers.ggevent import GeventWorker

# Just longer than gunicorn takes to stop accepting, so that a new connection gets its answer.
_GRACE_SECONDS = 1.2


class DrainingWorker(GeventWorker):  # type: ignore[misc]
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._between_requests: set[Any] = set()

    @contextmanager
    def timeout_ctx(self) -> Iterator[None]:
        """gunicorn waits in this for a connection's next request."""
        self._between_requests.add(connection := gevent.getcurrent())
        try:
            with super().timeout_ctx():
                yield
        finally:
            self._between_requests.discard(connection)

    def handle_exit(self, *arguments: Any) -> None:
        super().handle_exit(*arguments)
        gevent.spawn(self._drain)

    def hang_up_on_the_idle(self) -> None:
        # Not by `kill`, which acts a moment later, when a request may have begun.
        def hang_up_if_still_idle(connection: Any) -> None:
            if connection in self._between_requests:
                connection.throw(NoMoreData())

        for connection in self._between_requests:
            gevent.get_hub().loop.run_callback(hang_up_if_still_idle, connection)

    def _drain(self) -> None:
        while True:
            gevent.sleep(_GRACE_SECONDS)
            self.wsgi.extensions["trunkline.subscriptions"].dismiss_all()
            self.hang_up_on_the_idle()
