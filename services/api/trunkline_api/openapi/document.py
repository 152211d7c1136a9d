"""The OpenAPI document at /openapi.json, and its browser at /docs."""

import json
from functools import cache
from importlib.metadata import version
from typing import Any, get_args

import flask_smorest
from flask import Flask, Response
from flask_swagger_ui import get_swaggerui_blueprint

from trunkline_api.http.oauth_forms import OAuthError
from trunkline_api.http.path_parts import CONVERTERS
from trunkline_api.http.problems import MEDIA_TYPE, Problem
from trunkline_api.http.routing import Routes
from trunkline_api.openapi.codes import list_codes
from trunkline_api.openapi.examples import add_examples
from trunkline_api.openapi.for_phones import for_phones
from trunkline_api.openapi.operations import documented, json_type_of
from trunkline_api.openapi.requests import type_requests
from trunkline_api.openapi.streams import describe_streams
from trunkline_api.openapi.types import component_schemas, schema_of
from trunkline_core.games.queries.bulk_export import ExportLine

_INTRODUCTION = """\
Play rail board games over HTTP.

1. Get a token from `POST /v1/guests` or `POST /v1/accounts`, and press **Authorize**.
2. Create a game with `POST /v1/games`.
3. Fetch the game until `legal_actions` is not empty, and send one of them, with the game's
   `version`, to `POST /v1/games/{game_id}/turns`. Repeat until `status` is `finished`.

Expect new fields, enum values and union members, and ignore those that you do not know.
"""

# The name by which flask-smorest refers to every route's errors.
_REFUSAL = "DEFAULT_ERROR"

_SWAGGER_UI = {
    "app_name": "Trunkline API",
    "layout": "BaseLayout",
    "defaultModelsExpandDepth": 0,
    "oauth2RedirectUrl": None,
    # The default sends the document's address to an outside service.
    "validatorUrl": None,
}


def register_document(app: Flask, subjects: tuple[Routes, ...]) -> None:
    app.add_url_rule(
        "/openapi.json",
        "openapi",
        lambda: Response(_document(subjects), mimetype="application/json"),
    )
    app.add_url_rule(
        "/openapi-phones.json",
        "openapi_for_phones",
        lambda: Response(_for_phones(subjects), mimetype="application/json"),
    )
    app.register_blueprint(get_swaggerui_blueprint("/docs", "/openapi.json", _SWAGGER_UI))


@cache
def _for_phones(subjects: tuple[Routes, ...]) -> str:
    return json.dumps(for_phones(json.loads(_document(subjects))), indent=2) + "\n"


@cache
def _document(subjects: tuple[Routes, ...]) -> str:
    """Made when first asked for, as it takes longer than all the rest of the app."""
    app = Flask(__name__, static_folder=None)
    app.url_map.converters.update(CONVERTERS)
    app.config.update(
        API_TITLE="Trunkline",
        API_VERSION=version("trunkline"),
        API_SPEC_OPTIONS={"info": {"description": _INTRODUCTION}},
        OPENAPI_VERSION="3.1.0",
    )
    api = flask_smorest.Api(app)
    components = api.spec.components
    components.schemas.clear()  # flask-smorest's own errors and pages, which no route uses.
    components.security_scheme("token", {"type": "http", "scheme": "bearer"})
    routes = [route for subject in subjects for route in subject.declared]
    replies = [Problem, OAuthError, *get_args(ExportLine), *filter(None, map(json_type_of, routes))]
    for name, schema in component_schemas(replies).items():
        components.schema(name, schema)
    for subject in subjects:
        api.register_blueprint(documented(subject))
    return _finished(api.spec.to_dict())


def _finished(draft: dict[str, Any]) -> str:
    """With all that the declarations of the routes cannot say."""
    # A copy in which nothing is shared, so that each edit has one effect.
    document = json.loads(json.dumps(draft))
    operations = [
        operation
        for path in document["paths"].values()
        for method, operation in path.items()
        if method != "parameters"
    ]
    problem = {"description": "A refusal.", "content": {MEDIA_TYPE: {"schema": schema_of(Problem)}}}
    document["components"]["responses"] = {_REFUSAL: problem}
    for operation in operations:
        # flask-smorest uses Python's name for this status, which differs between versions.
        if "422" in operation["responses"]:
            operation["responses"]["422"] = {"$ref": f"#/components/responses/{_REFUSAL}"}
    list_codes(document["components"]["schemas"])
    type_requests(document["components"]["schemas"])
    describe_streams(document["components"], operations)
    add_examples(document["components"], operations)
    return json.dumps(document, indent=2) + "\n"
