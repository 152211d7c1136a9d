"""Telling caches which of a request's headers its reply depends on."""

from flask import Response


def vary_by(response: Response, name: str) -> None:
    """`response.vary` would parse the header and write it anew, and every reply comes here."""
    if not (names := response.headers.get("Vary")):
        response.headers.add("Vary", name)
    elif name not in names.split(", "):
        response.headers["Vary"] = f"{names}, {name}"
