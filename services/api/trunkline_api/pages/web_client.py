"""Serving the browser client, which knows the server only by its public API."""

from flask import Blueprint, Response, abort, request

from trunkline_api.http import token_cookie
from trunkline_api.http.replies import with_etag
from trunkline_api.http.varying import vary_by
from trunkline_api.pages.client_languages import (
    manifest_in,
    page_in,
    page_language,
    service_worker_in,
)
from trunkline_api.pages.link_previews import with_preview
from trunkline_web.edition import MANIFEST, File, current_edition

web_client = Blueprint("web_client", __name__)

_POLICY = "; ".join(
    (
        "default-src 'none'",
        *(f"{kind}-src 'self'" for kind in ("script", "style", "img", "font", "connect")),
        *(f"{kind}-src 'self'" for kind in ("manifest", "worker")),
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
        # No string can become markup or a script, except through these two policies.
        "require-trusted-types-for 'script'",
        "trusted-types lit-html service-worker",
    )
)
# The first part of every path in the client's own table, src/routes.js.
_SECTIONS = (
    "any(games, join, new, tables, ladders, tournaments, players, inbox, settings, rules, learn,"
    " oauth, device, records, puzzles,"
    " admin, setup, about, groups, imports, invitation, 'sign-in', 'sign-up', 'forgot-password')"
)


@web_client.get("/")
@web_client.get(f"/<{_SECTIONS}:section>")
@web_client.get(f"/<{_SECTIONS}:section>/<path:path>")
def client_page(**_: str) -> Response:
    token_cookie.hint_if_kept()
    return _by_language(with_preview(page_in(current_edition(), page_language())))


@web_client.get("/service-worker.js")
def service_worker() -> Response:
    return _by_language(service_worker_in(current_edition(), page_language()))


@web_client.get("/assets/<key:edition>/<path:path>")
def client_file(edition: str, path: str) -> Response:
    loaded = current_edition()
    if path not in loaded.files:
        abort(404)
    if path == MANIFEST and "language" in request.args:  # A browser sends no cookie for it.
        return _by_language(manifest_in(loaded, page_language(request.args.get("language"))))
    # During an upgrade a page can come from one process, and its files from another.
    caching = "public, max-age=31536000, immutable" if edition == loaded.name else "no-store"
    return _served(loaded.files[path], caching)


def _by_language(file: File) -> Response:
    response = _served(file, "no-cache")
    vary_by(response, "Cookie")
    return response


def _served(file: File, cache_control: str) -> Response:
    is_zipped = request.accept_encodings["gzip"] > 0
    response = with_etag(file.zipped if is_zipped else file.content, cache_control, file.media_type)
    if is_zipped:
        response.content_encoding = "gzip"
    vary_by(response, "Accept-Encoding")
    response.headers["Content-Security-Policy"] = _POLICY
    # An invitation link is a secret.
    response.headers["Referrer-Policy"] = "no-referrer"
    return response
