"""The server's own address, for links and QR codes that are opened on another device."""

import io

import segno
from flask import Response, request

from trunkline_api.http import caller
from trunkline_api.http.replies import SVG


def site_url() -> str:
    """The host's public URL, or else the one by which the caller came."""
    if public_url := caller.backend().settings.shareable_url:
        return public_url
    is_https = request.is_secure or request.headers.get("X-Forwarded-Proto") == "https"
    return f"{'https' if is_https else 'http'}://{request.host}"


def qr_code(url: str) -> Response:
    """On white whatever the page's colours, since not every camera reads one in negative."""
    drawn = io.BytesIO()
    segno.make_qr(url, error="m").save(drawn, kind="svg", light="#fff", omitsize=True)
    headers = {"Cache-Control": "no-store, no-transform"}  # It may be a secret: see compressing.py.
    return Response(drawn.getvalue(), mimetype=SVG, headers=headers)
