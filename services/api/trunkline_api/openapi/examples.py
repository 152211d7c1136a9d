"""Putting examples on the document's replies. Those of requests are on their routes."""

from collections.abc import Iterable
from typing import Any

from trunkline_api.openapi.sample_replies import SAMPLE_REPLIES


def add_examples(components: dict[str, Any], operations: Iterable[dict[str, Any]]) -> None:
    components["examples"] = {}
    replies = list(components["responses"].values())
    for operation in operations:
        replies += operation["responses"].values()
    for reply in replies:
        for content in reply.get("content", {}).values():
            name = content["schema"].get("$ref", "").rpartition("/")[2]
            for label, value in _samples_of(name).items():
                key = f"{name}.{label}"
                components["examples"][key] = {"summary": label, "value": value}
                content.setdefault("examples", {})[label] = {"$ref": f"#/components/examples/{key}"}


def _samples_of(name: str) -> dict[str, Any]:
    """A list or a feed holds the samples of its item."""
    item, kind = name[:-4], name[-4:]
    if kind not in ("Page", "Feed") or item not in SAMPLE_REPLIES:
        return SAMPLE_REPLIES.get(name, {})
    items = list(SAMPLE_REPLIES[item].values())
    cursor = str(items[-1].get("seq") or items[-1]["id"]) if kind == "Feed" else None
    return {kind.lower(): {"items": items, "next": cursor}}
