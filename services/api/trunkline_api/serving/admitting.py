"""The gate, as it stands between the HTTP server and the application."""

import logging
import time
from collections.abc import Iterable
from functools import lru_cache
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from trunkline_api.http.caller import HAS_A_VALID_TOKEN
from trunkline_api.http.languages import best_language
from trunkline_api.http.observing import HEADER, PROBES, id_for
from trunkline_api.http.problems import MEDIA_TYPE, RETRY_SECONDS, UNAVAILABLE, problem_for
from trunkline_api.serving.gate import Gate, Rank
from trunkline_api.serving.heartbeat import Heartbeat
from trunkline_core.base.languages.catalogue import ENGLISH
from trunkline_core.base.languages.wording import in_json
from trunkline_core.base.metrics import REQUESTS
from trunkline_core.postgres.failures import Reason, unavailable

# Probes pass the gate, lest a supervisor take a busy process for a dead one. But anyone can ask.
_MOST_PROBES_AT_ONCE = 2
_READS = ("GET", "HEAD")
_MOST_KNOWN_TOKENS = 100_000

_HEADERS = [
    ("Content-Type", MEDIA_TYPE),
    ("Retry-After", str(RETRY_SECONDS)),
    ("X-Content-Type-Options", "nosniff"),
    ("Cache-Control", "no-store"),
    ("Access-Control-Allow-Origin", "*"),
    ("Access-Control-Expose-Headers", f"Date, Retry-After, {HEADER}"),
]

logger = logging.getLogger(__name__)


class Admitting:
    def __init__(self, app: WSGIApplication, gate: Gate, heartbeat: Heartbeat) -> None:
        self._app, self._gate, self._heartbeat = app, gate, heartbeat
        # Their hashes. The older half is forgotten when the newer is full.
        self._known, self._known_before = set[int](), set[int]()
        self._next_warning_at, self._probes = 0.0, 0

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["PATH_INFO"] in PROBES and self._probes < _MOST_PROBES_AT_ONCE:
            return self._probe(environ, start_response)
        token = hash(environ.get("HTTP_AUTHORIZATION"))
        if not self._gate.lets_in_at_once():
            with self._gate.fair_rank(self._rank_of(environ, token), token) as rank:
                if not self._gate.wait(rank):
                    return self._refuse(environ, start_response, rank)
        reply = self._app(environ, start_response)
        if HAS_A_VALID_TOKEN in environ:
            self._remember(token)
        if UNAVAILABLE in environ and "HTTP_AUTHORIZATION" in environ:
            self._heartbeat.note_refusal(environ[UNAVAILABLE].reason)
        return reply

    def _probe(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        self._probes += 1
        try:
            return self._app(environ, start_response)
        finally:
            self._probes -= 1

    def _rank_of(self, environ: WSGIEnvironment, token: int) -> Rank:
        is_a_read = environ["REQUEST_METHOD"] in _READS
        if token in self._known or token in self._known_before:
            return Rank.READ_WITH_KNOWN_TOKEN if is_a_read else Rank.CHANGE_WITH_KNOWN_TOKEN
        if "HTTP_AUTHORIZATION" in environ:
            return Rank.READ_WITH_TOKEN if is_a_read else Rank.CHANGE_WITH_TOKEN
        if environ["REQUEST_METHOD"] == "OPTIONS":  # A browser's, which comes before a turn.
            return Rank.READ_WITH_TOKEN
        return Rank.READ if is_a_read else Rank.CHANGE

    def _remember(self, token: int) -> None:
        self._known.add(token)
        if 2 * len(self._known) >= _MOST_KNOWN_TOKENS:
            self._known, self._known_before = set(), self._known

    def _refuse(
        self, environ: WSGIEnvironment, start_response: StartResponse, rank: Rank
    ) -> list[bytes]:
        if rank is not Rank.READ:
            self._heartbeat.note_refusal(Reason.OVERLOADED)
        REQUESTS.labels("not_admitted", 503).inc()
        if time.monotonic() >= self._next_warning_at:
            self._next_warning_at = time.monotonic() + 1
            logger.warning("Too busy, and refusing requests", extra={"reason": Reason.OVERLOADED})
        language, body = _refusal(environ.get("HTTP_ACCEPT_LANGUAGE", ""))
        own = {
            "Content-Length": str(len(body)),
            "Content-Language": language,
            HEADER: id_for(environ),
        }
        start_response("503 Service Unavailable", [*_HEADERS, *own.items()])
        return [body]


@lru_cache(maxsize=64)
def _refusal(accepted: str) -> tuple[str, bytes]:
    language = best_language(accepted) or ENGLISH
    return language, in_json(problem_for(unavailable(Reason.OVERLOADED)), language)
