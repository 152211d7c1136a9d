"""Serving the API with gunicorn and gevent.

Whatever touches sockets or threads is imported only in a worker, after gevent has patched them.
"""

import atexit
import gc
import resource
import socket
from functools import partial
from typing import TYPE_CHECKING

import gunicorn.util
from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger

from trunkline_core.base.settings import Settings

if TYPE_CHECKING:
    from flask import Flask

# Longer than any statement may run, so it ends a wait on a database that is stuck or has gone.
_DATABASE_SILENCE_SECONDS = 8
# An idle polling client holds one too.
MAX_CONNECTIONS = 10_000
_OTHER_FILES = 100


class _ThroughOurLog(Logger):  # type: ignore[misc]
    def setup(self, cfg: object) -> None:
        super().setup(cfg)
        self.error_log.handlers.clear()
        self.error_log.propagate = True


class _Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: Settings, bind: str, processes: int) -> None:
        self._settings = settings
        self._options = {
            "bind": bind,
            "workers": processes,
            "worker_class": "trunkline_api.serving.draining.DrainingWorker",
            "worker_connections": _room_for_connections(),
            # Longer than clients and proxies keep an idle connection, so they never race its end.
            "keepalive": 75,
            "graceful_timeout": 10,
            "logger_class": _ThroughOurLog,
            "loglevel": "warning",
            "control_socket_disable": True,
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> "Flask":
        import psycopg2.extensions
        from psycogreen.gevent import gevent_wait_callback

        from trunkline_api.app import create_app
        from trunkline_api.serving.heartbeat import start_heartbeat
        from trunkline_core.operations.metrics_reporter import Reporter
        from trunkline_core.transactions.backend import Backend

        psycopg2.extensions.set_wait_callback(
            partial(gevent_wait_callback, timeout=_DATABASE_SILENCE_SECONDS)
        )
        # gunicorn offers no setting for the replies that it sends by itself.
        gunicorn.util.write_error = _write_problem
        backend = Backend(self._settings)
        app = create_app(backend)
        gc.freeze()  # Or each full collection would stall requests while it walks every module.
        start_heartbeat(backend)
        reporter = Reporter(backend)
        reporter.start()
        atexit.register(reporter.finish)
        return app


def serve(settings: Settings, bind: str, processes: int) -> None:
    _Server(settings, bind, processes).run()


def _room_for_connections() -> int:
    """Raise the limit on open files as far as needed, or as far as allowed."""
    current, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = MAX_CONNECTIONS + _OTHER_FILES
    if ceiling != resource.RLIM_INFINITY:
        files = min(files, ceiling)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(current, files), ceiling))
    return files - _OTHER_FILES


def _write_problem(client: socket.socket, status: int, _reason: str, message: str) -> None:
    from trunkline_api.http.problems import MEDIA_TYPE, problem_for_status
    from trunkline_core.base.languages.catalogue import ENGLISH
    from trunkline_core.base.languages.wording import in_json

    problem = problem_for_status(status, message)
    body = in_json(problem, ENGLISH)  # Its headers could not be read.
    head = (
        f"HTTP/1.1 {status} {problem.title}\r\nConnection: close\r\n"
        f"Content-Type: {MEDIA_TYPE}\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    gunicorn.util.write_nonblock(client, head.encode() + body)
