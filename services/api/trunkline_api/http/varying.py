"""Telling caches which of a request's headers its reply depends on."""

from flask import Response


def vary_by(response: Response, name: str) -> None:
    """`response.vary.add` does the same, at several times the cost."""
    if not (names := response.headers.get("Vary")):
        response.headers.add("Vary", name)
    elif name not in names.split(", "):
        response.headers["Vary"] = f"{names}, {name}"
