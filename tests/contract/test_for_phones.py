"""The document for phones, as far as it can be checked with no compiler."""

import json

import openapi_spec_validator

from tests.contract.document import live_document, operations
from tests.contract.regenerate import released_document
from trunkline_api.openapi.for_phones import for_phones


def test_it_is_valid_and_has_none_of_the_forms_that_generators_misread(watcher):
    document = watcher.get("/openapi-phones.json").json()
    openapi_spec_validator.validate(document)
    for form in ("anyOf", "oneOf", "enum", "discriminator", "not"):
        assert f'"{form}": ' not in json.dumps(document)
    assert operations(live_document()).keys() - operations(document).keys() == {
        "GET /v1/me/stream",
        "GET /v1/games/{game_id}/stream",
    }


def field_types(document):
    schemas = for_phones(document)["components"]["schemas"]

    def kind(schema):
        if "allOf" in schema:
            return kind(*schema["allOf"])
        if "$ref" in schema:
            return kind(schemas[schema["$ref"].rpartition("/")[2]])
        inner = schema.get("items") or schema.get("additionalProperties")
        return schema.get("type") and (schema["type"], inner and kind(inner))

    return {
        f"{name}.{field}": kind(part)
        for name, schema in schemas.items()
        for field, part in schema.get("properties", {}).items()
    }


def retyped(before, after):
    old, new = field_types(before), field_types(after)
    return [field for field, kind in old.items() if kind and new.get(field, kind) != kind]


def test_no_new_member_of_a_union_gives_an_old_field_another_type():
    """A shipped app has one type for every event's `data.round`, and could not decode another."""
    assert retyped(released_document(), live_document()) == []
    changed = live_document()
    changed["components"]["schemas"]["RailPlaced"]["properties"]["round"] = {"type": "string"}
    assert retyped(live_document(), changed) == ["GameEventData.round"]
