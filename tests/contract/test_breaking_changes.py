from copy import deepcopy

import pytest

from tests.contract.breaking_changes import breaking_changes
from tests.contract.document import live_document

TEXT, WHOLE, NULL = {"type": "string"}, {"type": "integer"}, {"type": "null"}
GONE = object()


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def record(required=(), **fields):
    return {"type": "object", "properties": fields, "required": list(required)}


def kind(tag, **fields):
    return record(["type"], type={"enum": [tag]}, **fields)


def open_union(*tags):
    rest = record(["type"], type=TEXT | {"not": {"enum": list(tags)}})
    return {"oneOf": [*map(kind, tags), rest]}


def body(schema):
    return {"content": {"application/json": {"schema": schema}}}


def document(request=TEXT, reply=TEXT):
    operation = {
        "operationId": "act",
        "tags": ["games"],
        "security": [{"token": ["play"]}, {"ticket": []}],
        "parameters": [{"in": "query", "name": "limit", "schema": WHOLE}],
        "requestBody": body(ref("In")),
        "responses": {
            "200": body(ref("Out")) | {"headers": {"ETag": {"schema": TEXT}}},
            "304": {},
        },
    }
    components = {
        "schemas": {"In": request, "Out": reply, "Spare": TEXT},
        "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
    }
    return deepcopy({"paths": {"/a": {"post": operation}}, "components": components})


def edited(original, path, value):
    result = node = deepcopy(original)
    *way, last = [int(key) if key.isdigit() and len(key) < 3 else key for key in path.split()]
    for key in way:
        node = node[key]
    if value is GONE:
        del node[last]
    else:
        node[last] = value
    return result


def assert_verdict(old, new, expected):
    found = breaking_changes(old, new)
    assert any(expected in line for line in found) if expected else not found, found


def extensible(*values):
    return TEXT | {"x-extensible-enum": list(values)}


# Old, new, and what is said of the change in a request and in a reply. None is harmless.
SCHEMA_CHANGES = {
    "reworded": (TEXT, TEXT | {"description": "New", "examples": ["a"]}, None, None),
    "respelt": ({"type": ["string", "null"]}, {"anyOf": [TEXT, NULL]}, None, None),
    "wrapped": (TEXT, {"allOf": [ref("Spare")]}, None, None),
    "retyped": (TEXT, WHOLE, "no longer takes string", "may now be integer"),
    "fractions": (WHOLE, {"type": "number"}, None, "may now be number"),
    "no fractions": ({"type": "number"}, WHOLE, "no longer takes number", None),
    "nullable": (TEXT, {"anyOf": [TEXT, NULL]}, None, "may now be null"),
    "not nullable": ({"type": ["string", "null"]}, TEXT, "no longer takes null", None),
    "untyped": (TEXT, {}, None, "may now be anything"),
    "optional field": (record(), record(a=TEXT), None, None),
    "required field": (record(), record("a", a=TEXT), ".a: now required", None),
    "field removed": (record(a=TEXT), record(), ".a: removed", ".a: removed"),
    "made required": (record(a=TEXT), record("a", a=TEXT), ".a: now required", None),
    "made optional": (record("a", a=TEXT), record(a=TEXT), None, ".a: may now be missing"),
    "field retyped": (record(a=TEXT), record(a=WHOLE), ".a: no longer", ".a: may now"),
    "closed": (record(), record() | {"additionalProperties": False}, ".*: no longer", None),
    "opened": (record() | {"additionalProperties": False}, record(), None, None),
    "map retyped": (
        {"additionalProperties": TEXT},
        {"additionalProperties": WHOLE},
        ".*: no longer",
        ".*: may now",
    ),
    "items retyped": ({"items": TEXT}, {"items": WHOLE}, "[]: no longer", "[]: may now"),
    "payload": ({"contentSchema": TEXT}, {"contentSchema": WHOLE}, "no longer", "may now"),
    "value added": ({"enum": ["a"]}, {"enum": ["a", "b"]}, None, "may now be 'b'"),
    "value removed": ({"enum": ["a", "b"]}, {"const": "a"}, "value 'b'", "value 'b'"),
    "values listed": (TEXT, TEXT | {"enum": ["a"]}, "now takes only", None),
    "values unlisted": (TEXT | {"enum": ["a"]}, TEXT, None, "no longer one of"),
    "value ruled out": (TEXT, TEXT | {"not": {"enum": ["a"]}}, "rules out", None),
    "open value added": (extensible("a"), extensible("a", "b"), None, None),
    "open value renamed": (extensible("a"), extensible("b"), "value 'a'", "value 'a'"),
    "lower maximum": ({"maximum": 9}, {"maximum": 5}, "`maximum`", None),
    "higher maximum": ({"maximum": 5}, {"maximum": 9}, None, "`maximum`"),
    "new minimum": (TEXT, TEXT | {"minLength": 1}, "`minLength`", None),
    "idle minimum": (TEXT, TEXT | {"minLength": 0}, None, None),
    "lower minimum": ({"minItems": 2}, {"minItems": 1}, None, "`minItems`"),
    "new pattern": (TEXT, TEXT | {"pattern": "a"}, "`pattern`", None),
    "format dropped": (TEXT | {"format": "date-time"}, TEXT, None, "`format`"),
    "other keyword": ({"multipleOf": 2}, {"multipleOf": 3}, "`multipleOf`", "`multipleOf`"),
    "new default": ({"default": 1}, {"default": 2}, "default", None),
    "open member added": (open_union("a"), open_union("a", "b"), None, None),
    "open member removed": (open_union("a", "b"), open_union("a"), "takes <b>", "member <b>"),
    "closed member added": (kind("a"), {"oneOf": [kind("a"), kind("b")]}, None, "may now be <b>"),
    "member changed": (
        edited(open_union("a", "b"), "oneOf 1", kind("b", c=TEXT)),
        open_union("a", "b"),
        "<b>.c: removed",
        "<b>.c: removed",
    ),
}


@pytest.mark.parametrize(
    ("old", "new", "in_request", "in_reply"), SCHEMA_CHANGES.values(), ids=SCHEMA_CHANGES
)
def test_a_change_to_a_schema(old, new, in_request, in_reply):
    assert_verdict(document(request=old), document(request=new), in_request)
    assert_verdict(document(reply=old), document(reply=new), in_reply)


ACT = "paths /a post"
LIMIT = {"in": "query", "name": "limit", "schema": WHOLE}
MINE = {"in": "query", "name": "mine", "schema": TEXT}


@pytest.mark.parametrize(
    ("path", "value", "expected"),
    [
        ("paths /b", document()["paths"]["/a"], None),
        ("paths /a", GONE, "POST /a: removed"),
        (f"{ACT} summary", "Act", None),
        (f"{ACT} operationId", "do", "operation id"),
        (f"{ACT} tags", ["tables"], "tag"),
        (f"{ACT} parameters", [LIMIT, MINE], None),
        (f"{ACT} parameters", [LIMIT, MINE | {"required": True}], "query mine: now required"),
        ("paths /a parameters", [MINE | {"required": True}], "query mine: now required"),
        (f"{ACT} parameters 0 required", True, "query limit: now required"),
        (f"{ACT} parameters 0 in", "header", "query limit: removed"),
        (f"{ACT} parameters 0 schema maximum", 9, "query limit: `maximum`"),
        (f"{ACT} requestBody required", True, "body: now required"),
        (f"{ACT} requestBody", GONE, "body application/json: removed"),
        (f"{ACT} responses 304", GONE, "304: removed"),
        (f"{ACT} responses 202", {}, "202: a new way"),
        (f"{ACT} responses 422", {}, None),
        (f"{ACT} responses 200 headers ETag", GONE, "ETag: removed"),
        (f"{ACT} responses 200 content", {"text/csv": {"schema": TEXT}}, "json: removed"),
        (f"{ACT} security", [], None),
        (f"{ACT} security 0 token", [], None),
        (f"{ACT} security 0 token", ["play", "admin"], "no longer enough"),
        (f"{ACT} security 0 ticket", [], "no longer enough"),
        (f"{ACT} security 1 token", [], "no longer enough"),
        (f"{ACT} security 1", GONE, "no longer enough"),
        ("components securitySchemes token description", "A token.", None),
        ("components securitySchemes token scheme", "basic", "scheme token: changed"),
        ("components schemas Spare", GONE, "schema Spare: removed"),
    ],
)
def test_a_change_to_an_operation(path, value, expected):
    assert_verdict(document(), edited(document(), path, value), expected)


@pytest.mark.parametrize("open_to_all", [[], [{"token": []}, {}]])
def test_a_newly_needed_token_breaks(open_to_all):
    old = edited(document(), f"{ACT} security", open_to_all)
    assert_verdict(old, document(), "no credential is no longer enough")


def test_a_schema_may_refer_to_itself():
    old, new = (document(reply=record(next=ref("Out"), a=field)) for field in (TEXT, WHOLE))
    assert breaking_changes(old, new) == ["reply Out.a: may now be integer"]


def test_a_break_deep_in_the_real_document_is_told_once():
    live = live_document()
    assert breaking_changes(live, live) == []
    changed = edited(live, "components schemas Rail properties seat", TEXT)
    assert breaking_changes(live, changed) == ["reply Rail.seat: may now be string"]


def test_a_new_action_in_the_real_document_is_harmless():
    live = live_document()
    older = edited(live, "components schemas Action oneOf 0", GONE)
    older = edited(older, "components schemas UnknownAction properties type not enum 0", GONE)
    assert breaking_changes(older, live) == []
    assert_verdict(live, older, "no longer takes <place_marker>")
