"""Serving the API with gunicorn and gevent.

Whatever touches sockets or threads is imported only after gevent has patched them. The application
is built once, before the workers are forked, so that they share its memory.
"""

import atexit
import gc
import resource
from typing import TYPE_CHECKING

import gevent.monkey
from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger

from trunkline_core.base.settings import Settings

if TYPE_CHECKING:
    from flask import Flask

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
            "preload_app": True,
            "post_worker_init": lambda _: self._start_in_a_worker(),
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> "Flask":
        gc.disable()  # It would leave holes in shared pages, which a worker copies to fill.
        import psycopg2.extensions

        from trunkline_api.app import create_app
        from trunkline_api.serving.admitting import Admitting
        from trunkline_api.serving.gate import Gate
        from trunkline_api.serving.heartbeat import Heartbeat
        from trunkline_api.serving.tuning import tune_gunicorn
        from trunkline_api.serving.waiting import wait_for_postgres
        from trunkline_core.transactions.backend import Backend

        psycopg2.extensions.set_wait_callback(wait_for_postgres)
        self._backend = backend = Backend(self._settings)
        app, self._heartbeat = create_app(backend), Heartbeat(backend)
        patience = self._settings.limits.gate_wait_seconds
        gate = Gate(lambda: backend.demand_for_connections, patience)
        app.wsgi_app = Admitting(app.wsgi_app, gate, self._heartbeat)  # type: ignore[method-assign]
        tune_gunicorn(lambda: gate.is_crowded)
        gc.freeze()  # Or each full collection would stall requests, and copy the shared pages.
        gc.enable()
        return app

    def _start_in_a_worker(self) -> None:
        from trunkline_core.operations.metrics_reporter import Reporter

        self._heartbeat.start()
        reporter = Reporter(self._backend)
        reporter.start()
        atexit.register(reporter.finish)


def serve(settings: Settings, bind: str, processes: int) -> None:
    gevent.monkey.patch_all()
    _Server(settings, bind, processes).run()


def _room_for_connections() -> int:
    """Raise the limit on open files as far as needed, or as far as allowed."""
    current, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = MAX_CONNECTIONS + _OTHER_FILES
    if ceiling != resource.RLIM_INFINITY:
        files = min(files, ceiling)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(current, files), ceiling))
    return files - _OTHER_FILES
