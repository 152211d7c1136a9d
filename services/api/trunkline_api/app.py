"""The Flask application."""

from flask import Flask, Response
from werkzeug.routing import BaseConverter, IntegerConverter

from trunkline_api.openapi import register_routes
from trunkline_api.problems import register_problems
from trunkline_api.rate_limits import register_rate_limits
from trunkline_api.routes import (
    accounts,
    games,
    health,
    history,
    ladders,
    news,
    notifications,
    organising,
    players,
    tables,
    titles,
)
from trunkline_core.backend import Backend
from trunkline_core.ids import ID_PATTERN
from trunkline_core.watching.watchtower import Watchtower


class _IdConverter(BaseConverter):
    regex = ID_PATTERN


class _KeyConverter(BaseConverter):
    regex = r"[\w-]{1,64}"


class _UsernameConverter(BaseConverter):
    regex = r"[^/\x00]{1,256}"
    part_isolating = True


class _NumberConverter(IntegerConverter):
    regex = r"[0-9]{1,9}"


def create_app(backend: Backend) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.extensions["trunkline"] = backend
    app.extensions["trunkline.watchtower"] = Watchtower(backend)
    app.url_map.strict_slashes = False
    # What cannot be an id or a key is a 404 before it reaches any query.
    app.url_map.converters.update(
        id=_IdConverter, key=_KeyConverter, username=_UsernameConverter, number=_NumberConverter
    )
    subjects = (
        accounts,
        players,
        titles,
        games,
        tables,
        news,
        history,
        ladders,
        organising,
        notifications,
        health,
    )
    register_routes(app, [subject.routes for subject in subjects])
    register_problems(app)
    if backend.settings.rate_limits:
        register_rate_limits(app)
    app.after_request(_forbid_sniffing)
    return app


def _forbid_sniffing(response: Response) -> Response:
    """Replies hold users' text, which a browser must never take for a page."""
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response
