"""The OpenAPI document at /openapi.json, and its browser at /docs."""

from collections.abc import Sequence
from importlib.metadata import version

import flask_smorest
from flask import Flask, redirect
from flask_swagger_ui import get_swaggerui_blueprint

from trunkline_api.openapi_types import component_schemas, schema_of
from trunkline_api.problems import MEDIA_TYPE, Problem
from trunkline_api.routing import Routes

_INTRODUCTION = """\
Play rail board games over HTTP.

1. Get a token from `POST /v1/guests` or `POST /v1/accounts`, and press **Authorize**.
2. Create a game with `POST /v1/games`.
3. Fetch the game until `legal_actions` is not empty, and send one of them, with the game's
   `version`, to `POST /v1/games/{game_id}/turns`. Repeat until `status` is `finished`.

Expect new fields, enum values and union members, and ignore those that you do not know.
"""

_SWAGGER_UI = {
    "app_name": "Trunkline API",
    "layout": "BaseLayout",
    "defaultModelsExpandDepth": 0,
    "oauth2RedirectUrl": None,
    # The default sends the document's address to an outside service.
    "validatorUrl": None,
}


def register_routes(app: Flask, subjects: Sequence[Routes]) -> None:
    app.config.update(
        API_TITLE="Trunkline",
        API_VERSION=version("trunkline"),
        API_SPEC_OPTIONS={"info": {"description": _INTRODUCTION}},
        OPENAPI_VERSION="3.1.0",
        OPENAPI_URL_PREFIX="/",
    )
    api = flask_smorest.Api(app)
    components = api.spec.components
    components.schemas.clear()  # flask-smorest's own errors and pages, which no route uses.
    components.security_scheme("token", {"type": "http", "scheme": "bearer"})
    problem = {"description": "A refusal.", "content": {MEDIA_TYPE: {"schema": schema_of(Problem)}}}
    # Under the names by which flask-smorest refers to every route's errors.
    for name in ("DEFAULT_ERROR", "UNPROCESSABLE_ENTITY", "UNPROCESSABLE_CONTENT"):
        components.response(name, problem, lazy=True)
    replies = [Problem, *(reply for subject in subjects for reply in subject.reply_types)]
    for name, schema in component_schemas(replies).items():
        components.schema(name, schema)
    for subject in subjects:
        api.register_blueprint(subject.blueprint)

    app.register_blueprint(get_swaggerui_blueprint("/docs", "/openapi.json", _SWAGGER_UI))
    app.add_url_rule("/", "home", lambda: redirect("/docs"))
