"""Putting examples on the document's replies. Those of requests are on their routes."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

# Real replies, by the name of a schema and then by a label. tests/contract/record_examples.py
# writes it.
RECORDED = Path(__file__).with_name("recorded_replies.json")


def add_examples(components: dict[str, Any], operations: Iterable[dict[str, Any]]) -> None:
    recorded = json.loads(RECORDED.read_bytes())
    components["examples"] = {}
    replies = list(components["responses"].values())
    for operation in operations:
        replies += operation["responses"].values()
    for reply in replies:
        for content in reply.get("content", {}).values():
            name = content["schema"].get("$ref", "").rpartition("/")[2]
            for label, value in _samples_of(name, recorded).items():
                key = f"{name}.{label}"
                components["examples"][key] = {"summary": label, "value": value}
                content.setdefault("examples", {})[label] = {"$ref": f"#/components/examples/{key}"}


def _samples_of(name: str, recorded: dict[str, dict[str, Any]]) -> dict[str, Any]:
    """A list or a feed holds the samples of its item."""
    item, kind = name[:-4], name[-4:]
    if kind not in ("Page", "Feed") or item not in recorded:
        return recorded.get(name, {})
    items = list(recorded[item].values())
    cursor = str(items[-1].get("seq") or items[-1]["id"]) if kind == "Feed" else None
    further = {"next_since": None} if name == "GameViewPage" else {}
    return {kind.lower(): {"items": items, "next": cursor, **further}}
