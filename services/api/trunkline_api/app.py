"""The Flask application."""

from collections.abc import Callable
from typing import Any

from flask import Flask, Response

from trunkline_api.http.compressing import compress
from trunkline_api.http.languages import declare_language
from trunkline_api.http.oauth_forms import register_oauth_errors
from trunkline_api.http.observing import register_observing
from trunkline_api.http.origins import allow_origins
from trunkline_api.http.path_parts import CONVERTERS
from trunkline_api.http.problems import register_problems
from trunkline_api.http.rate_limits import register_rate_limits
from trunkline_api.openapi.document import register_document
from trunkline_api.pages.embeds import embeds
from trunkline_api.pages.mail_pages import pages
from trunkline_api.pages.metrics import metrics_page
from trunkline_api.pages.web_client import web_client
from trunkline_api.pictures.png import Pngs
from trunkline_api.routes import (
    accounts,
    admin,
    apps,
    bulk_export,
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
    oauth,
    organising,
    players,
    privacy,
    puzzles,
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


class _App(Flask):
    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """Nothing here is a coroutine. Flask would inspect every hook anew, in each request."""
        return func


def create_app(backend: Backend) -> Flask:
    app = _App(__name__, static_folder=None)
    app.extensions["trunkline"] = backend
    app.extensions["trunkline.subscriptions"] = Subscriptions(backend)
    app.extensions["trunkline.pngs"] = Pngs()
    register_observing(app)
    app.url_map.strict_slashes = False
    app.url_map.converters.update(CONVERTERS)
    subjects = (
        accounts,
        tokens,
        apps,
        oauth,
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
        bulk_export,
        coach,
        puzzles,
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
    app.register_blueprint(embeds)
    app.register_blueprint(web_client)
    app.register_blueprint(metrics_page)
    register_problems(app)
    register_oauth_errors(app)
    declared = [route for subject in subjects for route in subject.routes.declared]
    allow_origins(app, declared, backend.settings.cors_origins)
    if backend.settings.rate_limits:
        register_rate_limits(app)
    app.after_request(_forbid_sniffing)
    app.after_request(declare_language)
    app.after_request(_forbid_framing)
    app.after_request(compress)
    return app


def _forbid_sniffing(response: Response) -> Response:
    """Replies hold users' text, which a browser must never take for a page."""
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response


def _forbid_framing(response: Response) -> Response:
    """For a page with no policy of its own, such as the API's browser."""
    if response.mimetype == "text/html":
        response.headers.setdefault("Content-Security-Policy", "frame-ancestors 'none'")
    return response
