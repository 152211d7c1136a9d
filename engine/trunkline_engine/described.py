"""Descriptions of fields, which reach the OpenAPI document."""

from msgspec import Meta


def doc(description: str) -> Meta:
    return Meta(description=description)
