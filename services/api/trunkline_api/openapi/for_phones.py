"""The document again, in the few forms that the generators for Swift, Kotlin and Dart get right.

They drop `anyOf: [X, null]`, throw on a tag or a value that they do not know, and some cannot build
a member of a union. So this is OpenAPI 3.0, a union is one object with the fields of all its
members, and an enum is a string.
"""

import json
from typing import Any

from trunkline_api.http.replies import EVENT_STREAM
from trunkline_api.openapi.types import reference

# The languages and their toolkits have types of these names.
_RENAMED = {"Map": "GameMap", "Result": "GameResult", "View": "GameState"}
_FORMATS = {"integer": "int64", "number": "double"}


def for_phones(document: dict[str, Any]) -> dict[str, Any]:
    schemas = _Schemas(document["components"]["schemas"])
    paths = {
        path: {key: _operation(part) if key != "parameters" else part for key, part in item.items()}
        for path, item in document["paths"].items()
        # No generated client can read a stream. Each has a long poll beside it.
        if EVENT_STREAM not in json.dumps(item.get("get", {}).get("responses"))
    }
    schemas.make_for_requests(paths)
    components = {
        "responses": schemas.within(document["components"]["responses"]),
        "securitySchemes": {"token": document["components"]["securitySchemes"]["token"]},
        "schemas": schemas.made,
    }
    rest = {"openapi": "3.0.3", "paths": schemas.within(paths), "components": components}
    return document | rest


def _operation(operation: dict[str, Any]) -> dict[str, Any]:
    """3.0 has scopes only for OAuth. A token is sent wherever there is one."""
    ways: list[object] = [{"token": []}]
    needs_none = not operation["security"] or {} in operation["security"]
    return operation | {"security": [*ways, {}] if needs_none else ways}


class _Schemas:
    def __init__(self, originals: dict[str, Any]) -> None:
        self._originals = originals
        self.made: dict[str, Any] = {}
        self._is_for_a_request = False

    def make_for_requests(self, paths: dict[str, Any]) -> None:
        """Before any other, as some of them are in replies too."""
        self._is_for_a_request = True
        for item in paths.values():
            self.within([part.get("requestBody") for part in item.values() if "responses" in part])
        self._is_for_a_request = False

    def within(self, part: Any) -> Any:
        if isinstance(part, list):
            return [self.within(inner) for inner in part]
        if not isinstance(part, dict):
            return part
        return {
            key: self._one_for([inner], "") if key == "schema" else self.within(inner)
            for key, inner in part.items()
            if key not in ("example", "examples")
        }

    def _one_for(self, schemas: list[Any], name: str) -> dict[str, Any]:
        """It fits whatever fits one of them. `name` is for an object that has none of its own."""
        given = [one for schema in schemas for one in _alternatives(schema)]
        wanted = [one for one in given if one.get("type") != "null"]
        names = {_name_in(one) for one in wanted}
        members = [member for one in wanted for member in self._members(one)]
        kinds = {_kind_of(member) for member in members}
        made: dict[str, Any] = {}
        if kinds == {"record"}:
            name = own if len(names) == 1 and (own := names.pop()) else name
            made = self._record(members, name)
            return {"allOf": [made], "nullable": True} if wanted != given else made
        if kinds == {"array"}:
            items = [member.get("items", {}) for member in members]
            if _dart_can_list(item := self._one_for(items, f"{name}Item")):
                made = {"type": "array", "items": item}
        elif kinds == {"object"}:
            values = [member.get("additionalProperties") or {} for member in members]
            made = {"type": "object", "additionalProperties": self._one_for(values, f"{name}Value")}
        elif len(kinds) == 1 and (kind := kinds.pop()):
            formats = {member.get("format", _FORMATS.get(kind)) for member in members}
            made = {"type": kind} | ({"format": only} if (only := _only(formats)) else {})
        nullable = {"nullable": True} if wanted != given or not made else {}
        return made | nullable | _described([*schemas, *members])

    def _record(self, members: list[Any], name: str) -> dict[str, str]:
        title = _RENAMED.get(name, name)
        if title in self.made:
            return reference(title)
        made: dict[str, Any] = {"type": "object", **_described(members)}
        self.made[title] = made
        fields: dict[str, list[Any]] = {}
        for member in members:
            for field, schema in member.get("properties", {}).items():
                fields.setdefault(field, []).append(schema)
        made["properties"], required = {}, []
        for field, kinds in fields.items():
            its_name = title + field.title().replace("_", "")
            schema = self._one_for(kinds, its_name)
            if not schema.get("nullable") and self._is_always_there(field, members, name):
                required.append(field)
            elif self._is_for_a_request and schema.get("type") in ("array", "object"):
                # Unless it has a name, Dart's sends an empty one in place of none.
                self.made[its_name] = schema
                schema = {"allOf": [reference(its_name)], "nullable": True} | _described([schema])
            made["properties"][field] = schema
        made |= {"required": required} if required else {}
        return reference(title)

    def _is_always_there(self, field: str, members: list[Any], name: str) -> bool:
        """A later member of an open union may lack all but its tag, or an event's envelope."""
        if f"Unknown{name}" in self._originals and not name.endswith("Event"):
            return field in self._originals[f"Unknown{name}"]["required"]
        is_of_all = all(field in member.get("required", ()) for member in members)
        return is_of_all and name in self._originals

    def _members(self, schema: Any) -> list[Any]:
        if not (name := _name_in(schema)):
            return [schema]
        if name.startswith("Unknown"):
            return []
        return [m for one in _alternatives(self._originals[name]) for m in self._members(one)]


def _alternatives(schema: Any) -> list[Any]:
    match schema:
        case {"anyOf": several} | {"oneOf": several}:
            return [one for member in several for one in _alternatives(member)]
        case {"type": [*kinds]}:
            return [schema | {"type": kind} for kind in kinds]
    return [schema if isinstance(schema, dict) else {}]


def _name_in(schema: Any) -> str:
    return str(schema.get("$ref", "")).rpartition("/")[2]


def _kind_of(schema: Any) -> str | None:
    if "properties" in schema:
        return "record"
    if "type" not in schema and "enum" in schema:
        return "string" if isinstance(schema["enum"][0], str) else "integer"
    kind: str | None = schema.get("type")
    return kind


def _dart_can_list(item: Any) -> bool:
    """Not nulls, dictionaries, or lists of lists. A list of those is left untyped."""
    kinds = (item.get("type"), item.get("items", {}).get("type"))
    return not item.get("nullable") and "object" not in kinds and kinds != ("array", "array")


def _only(values: set[Any]) -> Any:
    return next(iter(values)) if len(values) == 1 else None


def _described(schemas: list[Any]) -> dict[str, str]:
    """With the values that its enums had."""
    meaning = _only({one["description"] for one in schemas if "description" in one})
    values = dict.fromkeys(str(value) for one in schemas for value in one.get("enum", ()))
    known = f"So far: {', '.join(values)}." if values else ""
    text = f"{meaning or ''} {known}".strip()
    return {"description": text} if text else {}
