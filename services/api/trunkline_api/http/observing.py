"""Each request's id, its line in the log, and its place in the metrics."""

import logging
import re
import time
from typing import Any
from wsgiref.types import WSGIEnvironment

from flask import Flask, Response, g, request

from trunkline_api.http.problems import UNAVAILABLE
from trunkline_core.base.metrics import REQUEST_SECONDS, REQUESTS
from trunkline_core.base.refusals import with_its_cause
from trunkline_core.base.request_ids import new_request_id, request_id

HEADER = "X-Request-Id"
PROBES = ("/healthz", "/readyz", "/metrics")

_ACCEPTED_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")
# Never the path itself, or the query: they can hold a join code, a mail's code or a ticket.
_SAFE_PATH_PARTS = ("game_id", "ladder_id")

logger = logging.getLogger(__name__)


def register_observing(app: Flask) -> None:
    """Before any other hook, so that it sees what they refuse."""
    app.before_request(_begin)
    app.after_request(_end)
    app.teardown_request(_forget)


def id_for(environ: WSGIEnvironment) -> str:
    given: str = environ.get("HTTP_X_REQUEST_ID", "")
    return given if _ACCEPTED_ID.fullmatch(given) else new_request_id()


def _begin() -> None:
    g.began = time.perf_counter()
    request_id.set(id_for(request.environ))


def _end(response: Response) -> Response:
    seconds, status = time.perf_counter() - g.began, response.status_code
    operation = (request.endpoint or "unknown").rpartition(".")[2]
    REQUESTS.labels(operation, status).inc()
    REQUEST_SECONDS.labels(operation).observe(seconds)
    response.headers.add(HEADER, request_id.get())
    level = logging.WARNING if status >= 500 else logging.INFO
    if logger.isEnabledFor(level) and (status >= 400 or request.path not in PROBES):
        fields = {"operation": operation, "status": status, "ms": round(1000 * seconds, 1)}
        message = f"{operation} {status}"
        if refusal := request.environ.get(UNAVAILABLE):
            message += f": {with_its_cause(refusal)}"
            fields["reason"] = refusal.reason
        logger.log(level, message, extra=fields | _parties())
    return response


def _forget(_error: BaseException | None) -> None:
    request_id.set(None)


def _parties() -> dict[str, Any]:
    parts = request.view_args or {}
    parties = {name: parts[name] for name in _SAFE_PATH_PARTS if name in parts}
    return parties | {"account_id": g.bearer.account.id} if "bearer" in g else parties
