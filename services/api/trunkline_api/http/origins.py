"""Which other sites' pages may call the API. No cookie ever works for them."""

import re
from collections.abc import Iterable, Sequence

from flask import Flask, Response, request
from flask_cors import CORS

from trunkline_api.http.access import Access
from trunkline_api.http.routing import Route
from trunkline_api.http.varying import vary_by

_API = r"/(v1/|openapi|\.well-known/).*"
_EXPOSED = [
    "Content-Disposition",
    "Date",
    "ETag",
    "Idempotency-Replayed",
    "Retry-After",
    "X-Request-Id",
]


def allow_origins(app: Flask, routes: Iterable[Route], trusted: Sequence[str]) -> None:
    """Any page may use a token. Only a trusted one may send a password or make an account.

    Otherwise any site could have its visitors guess passwords, or join a server on their network.
    """
    ways_in = "|".join(re.escape(route.path) for route in routes if _is_a_way_in(route))
    # flask-cors would take an origin with brackets in it for a pattern.
    listed = "*" if "*" in trusted else [rf"{re.escape(origin)}\Z" for origin in trusted]
    CORS(
        app,
        # It tries the longer pattern first.
        resources={rf"({ways_in})/*\Z": {"origins": listed}, _API: {"origins": "*"}},
        expose_headers=_EXPOSED,
        max_age=7200,
        always_send=False,
        vary_header=False,
    )
    app.after_request(_vary_by_origin)


def _is_a_way_in(route: Route) -> bool:
    return route.access is Access.EVEN_OUTSIDERS and route.method != "GET" and not route.form


def _vary_by_origin(response: Response) -> Response:
    """Also when no page asked, or a cache would give pages a reply that they may not read.

    The client's files are left alone, or its service worker would ask again for those just loaded.
    """
    if re.match(_API, request.path):
        vary_by(response, "Origin")
    return response
