"""Putting examples on the document's requests and replies."""

from collections.abc import Iterable
from typing import Any

from trunkline_api.openapi_sample_replies import SAMPLE_REPLIES

# By operation id, for the routes that give no `example` themselves.
_REQUESTS: dict[str, object] = {
    "add_house_bot": {"level": "normal"},
    "annul_result": {"reason": "Played by mistake"},
    "challenge_member": {"username": "bob"},
    "create_account": {"username": "ada", "password": "choose your own"},
    "create_guest": {},
    "create_token": {"username": "ada", "password": "choose your own"},
    "invite_member": {"username": "bob"},
    "mark_notifications_read": {"through": "5"},
    "register_channel": {"kind": "webhook", "url": "https://example.org/trunkline"},
    "set_game": {"usernames": ["ada", "bob"]},
}


def add_examples(components: dict[str, Any], operations: Iterable[dict[str, Any]]) -> None:
    _drop_blank_passwords(components["schemas"])
    components["examples"] = {}
    replies = list(components["responses"].values())
    for operation in operations:
        replies += operation["responses"].values()
        if (example := _REQUESTS.get(operation["operationId"])) is not None:
            for body in operation["requestBody"]["content"].values():
                body.setdefault("example", example)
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


def _drop_blank_passwords(schemas: dict[str, Any]) -> None:
    """A blank is too short to be valid, and the body's own example is shown in its place."""
    for schema in schemas.values():
        for field in schema.get("properties", {}).values():
            if field.get("format") == "password" and field.get("examples") == [""]:
                del field["examples"]
