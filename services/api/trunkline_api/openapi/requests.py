"""Types for the parts of requests that the engine checks, and marshmallow takes as any object."""

from typing import Any

import msgspec

from trunkline_api.openapi.types import reference
from trunkline_engine.title import Title
from trunkline_engine.titles import TITLES


def type_requests(schemas: dict[str, Any]) -> None:
    # A bare reference, because openapi-typescript loses a union's members inside an `allOf`.
    for name in ("Turn", "NewAttempt"):
        schemas[name]["properties"]["actions"]["items"] = reference("Action")
    schemas["PlanRequest"]["properties"]["steps"]["items"] = reference("PlanStep")
    for title in TITLES.values():
        schemas[_changes_name(title)] = _option_changes(title)
    for subject in ("Game", "Ladder", "Tournament"):
        schemas |= _split_by_title(subject, schemas[f"New{subject}"])
    for subject in ("Ladder", "Tournament"):  # These requests name no title, as it is fixed.
        changes = schemas[f"{subject}Changes"]["properties"]
        changes["options"] = {
            "description": changes["options"]["description"],
            "anyOf": [reference(_changes_name(title)) for title in TITLES.values()],
        }


def _stem(title: Title) -> str:
    return title.options_type.__name__.removesuffix("Options")


def _changes_name(title: Title) -> str:
    return f"{_stem(title)}OptionChanges"


def _option_changes(title: Title) -> dict[str, object]:
    """Unlike in a reply, every option may be left out, and the lists of values are closed."""
    _, schemas = msgspec.json.schema_components([title.options_type])
    return {
        "description": f"Any of the options of {title.name}.",
        "type": "object",
        "properties": schemas[title.options_type.__name__]["properties"],
        "additionalProperties": False,
    }


def _split_by_title(subject: str, request: dict[str, Any]) -> dict[str, object]:
    names = {key: f"New{_stem(title)}{subject}" for key, title in TITLES.items()}
    union = {
        "oneOf": [reference(name) for name in names.values()],
        "discriminator": {
            "propertyName": "title",
            "mapping": {key: reference(name)["$ref"] for key, name in names.items()},
        },
    }
    members = {name: _for_title(request, TITLES[key]) for key, name in names.items()}
    return {f"New{subject}": union, **members}


def _for_title(request: dict[str, Any], title: Title) -> dict[str, object]:
    fields = dict(request["properties"])
    fields["title"] = {"type": "string", "enum": [title.key]}
    fields["options"] = reference(_changes_name(title)) | {
        "description": fields["options"]["description"]
    }
    narrowings: dict[str, dict[str, object]] = {
        "preset": {"enum": list(title.presets)},
        "seats": {"minItems": title.min_players, "maxItems": title.max_players},
        "table_size": {"minimum": title.min_players, "maximum": title.max_players},
    }
    for name in narrowings.keys() & fields.keys():
        fields[name] = fields[name] | narrowings[name]
    return request | {"properties": fields}
