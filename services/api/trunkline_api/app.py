"""The Flask application."""

import re
from collections.abc import Sequence

from flask import Flask, Response
from flask_cors import CORS

from trunkline_api.http.compressing import compress
from trunkline_api.http.languages import declare_language
from trunkline_api.http.observing import register_observing
from trunkline_api.http.path_parts import CONVERTERS
from trunkline_api.http.problems import register_problems
from trunkline_api.http.rate_limits import register_rate_limits
from trunkline_api.openapi.document import register_document
from trunkline_api.pages.mail_pages import pages
from trunkline_api.pages.metrics import metrics_page
from trunkline_api.pages.web_client import web_client
from trunkline_api.routes import (
    accounts,
    admin,
    coach,
    games,
    groups,
    health,
    history,
    imports,
    invitations,
    ladders,
    moderation,
    news,
    notifications,
    organising,
    players,
    privacy,
    recovery,
    reports,
    second_factor,
    site,
    tables,
    titles,
    tokens,
    tournament_organising,
    tournaments,
    upkeep,
)
from trunkline_core.streams.subscriptions import Subscriptions
from trunkline_core.transactions.backend import Backend


def create_app(backend: Backend) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.extensions["trunkline"] = backend
    app.extensions["trunkline.subscriptions"] = Subscriptions(backend)
    register_observing(app)
    app.url_map.strict_slashes = False
    app.url_map.converters.update(CONVERTERS)
    subjects = (
        accounts,
        tokens,
        recovery,
        second_factor,
        invitations,
        groups,
        imports,
        players,
        privacy,
        reports,
        titles,
        games,
        tables,
        news,
        history,
        coach,
        ladders,
        organising,
        tournaments,
        tournament_organising,
        notifications,
        site,
        upkeep,
        moderation,
        admin,
        health,
    )
    for subject in subjects:
        app.register_blueprint(subject.routes.blueprint)
    register_document(app, tuple(subject.routes for subject in subjects))
    app.register_blueprint(pages)
    app.register_blueprint(web_client)
    app.register_blueprint(metrics_page)
    register_problems(app)
    if backend.settings.cors_origins:
        _allow_origins(app, backend.settings.cors_origins)
    if backend.settings.rate_limits:
        register_rate_limits(app)
    app.after_request(_forbid_sniffing)
    app.after_request(declare_language)
    app.after_request(compress)
    return app


def _allow_origins(app: Flask, origins: Sequence[str]) -> None:
    CORS(
        app,
        resources=r"/(v1/|openapi\.json).*",
        # flask-cors would take an origin with brackets in it for a pattern.
        origins="*" if "*" in origins else [rf"{re.escape(origin)}\Z" for origin in origins],
        expose_headers=[
            "Content-Disposition",
            "ETag",
            "Idempotency-Replayed",
            "Retry-After",
            "X-Request-Id",
        ],
        max_age=7200,
        always_send=False,
        vary_header=False,
    )
    app.after_request(_vary_by_origin)


def _vary_by_origin(response: Response) -> Response:
    """Also when no page asked, or a cache would give pages a reply that they may not read."""
    response.vary.add("Origin")
    return response


def _forbid_sniffing(response: Response) -> Response:
    """Replies hold users' text, which a browser must never take for a page."""
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response
