import jsonschema
import msgspec
import openapi_spec_validator
import pytest

from tests.contract.document import live_document, operations, resolved
from tests.support.client import BOT, ME
from trunkline_engine.titles import TITLES

DOCUMENT = live_document()
OPERATIONS = operations(DOCUMENT)
SCHEMAS = DOCUMENT["components"]["schemas"]


def faults(value, schema):
    validator = jsonschema.Draft202012Validator(
        schema | {"components": DOCUMENT["components"]},
        format_checker=jsonschema.Draft202012Validator.FORMAT_CHECKER,
    )
    return [f"{error.json_path}: {error.message}" for error in validator.iter_errors(value)]


def named(name):
    return {"$ref": f"#/components/schemas/{name}"}


def examples_of(content):
    listed = [resolved(DOCUMENT, one)["value"] for one in content.get("examples", {}).values()]
    return [content["example"]] if "example" in content else listed


def examples_under(node, place=""):
    """Those of bodies, replies and parameters, and those inside schemas."""
    if isinstance(node, list):
        node = dict(enumerate(node))
    if not isinstance(node, dict):
        return
    if "schema" in node:
        yield from ((place, value, node["schema"]) for value in examples_of(node))
    elif isinstance(node.get("examples"), list):
        yield from ((place, value, node) for value in node["examples"])
    for key, part in node.items():
        yield from examples_under(part, f"{place}/{key}")


def reply_examples(label):
    return examples_of(OPERATIONS[label]["responses"]["200"]["content"]["application/json"])


def test_the_document_is_valid():
    openapi_spec_validator.validate(DOCUMENT)


def test_every_operation_has_a_summary_and_an_id_of_its_own():
    assert [label for label, found in OPERATIONS.items() if not found.get("summary")] == []
    assert len({found["operationId"] for found in OPERATIONS.values()}) == len(OPERATIONS)


def test_every_request_body_has_an_example():
    lacking = [
        label
        for label, operation in OPERATIONS.items()
        for content in operation.get("requestBody", {}).get("content", {}).values()
        if not examples_of(content)
    ]
    assert not lacking, f"Give `example=` to `routes.add` for: {', '.join(lacking)}"


def test_the_main_replies_have_examples():
    assert {game["title"] for game in reply_examples("GET /v1/games/{game_id}")} == set(TITLES)
    for path in ("games", "games/{game_id}/events", "me/notifications", "ladders"):
        assert reply_examples(f"GET /v1/{path}")
    for part in ("standings", "results", "feed"):
        assert reply_examples(f"GET /v1/ladders/{{ladder_id}}/{part}")
    refusal = resolved(DOCUMENT, OPERATIONS["GET /v1/me"]["responses"]["default"])
    assert examples_of(refusal["content"]["application/problem+json"])


def test_every_example_fits_its_schema():
    examples = list(examples_under(DOCUMENT))
    assert len(examples) > len(OPERATIONS) / 2
    unfit = {at: found for at, value, schema in examples if (found := faults(value, schema))}
    assert not unfit, "Examples are in routes, openapi/examples.py and openapi_sample_replies.py"


@pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)
def test_a_titles_actions_state_and_events_are_typed(title):
    def member(union, tag):
        return resolved(DOCUMENT, {"$ref": SCHEMAS[union]["discriminator"]["mapping"][tag]})

    def fields(kind):
        return {field.encode_name for field in msgspec.structs.fields(kind)}

    for action in title.action_types:
        described = member("Action", action.__struct_config__.tag)
        assert set(described["properties"]) == {"type", *fields(action)}
    assert set(member("View", title.key)["properties"]) == {"title", *fields(title.view_type)}
    for fact in title.fact_types:
        data = resolved(DOCUMENT, member("GameEvent", fact.type)["properties"]["data"])
        assert set(data["properties"]) == fields(fact)


@pytest.mark.parametrize(
    ("title", "options", "is_valid"),
    [
        ("transamerica", {}, True),
        ("transamerica", {"max_rounds": 3, "track_supply": None}, True),
        ("transamerica", {"title": "transamerica", "completion": "manual"}, True),
        ("transamerica", {"max_rounds": 0}, False),
        ("transamerica", {"completion": "never"}, False),
        ("transamerica", {"locomotives": 6}, False),
        ("first-journey", {"locomotives": 6}, True),
        ("first-journey", {"locomotives": 7}, False),
        ("first-journey", {"title": "transamerica"}, False),
    ],
)
def test_the_document_and_the_server_agree_on_a_titles_options(title, options, is_valid, stack):
    game = {"title": title, "options": options, "seats": [ME, BOT]}
    ladder = {"title": title, "options": options, "name": "Club", "format": "rated"}
    for path, name, body in (("/v1/games", "NewGame", game), ("/v1/ladders", "NewLadder", ladder)):
        assert (not faults(body, named(name))) == is_valid
        assert stack.member().post(path, json=body).status_code == (201 if is_valid else 422)


def test_streams_name_their_items_and_they_alone_take_a_ticket():
    items = {}
    for label, operation in OPERATIONS.items():
        stream = operation["responses"].get("200", {}).get("content", {}).get("text/event-stream")
        assert ({"ticket": []} in operation["security"]) == bool(stream), label
        if stream:
            frame = resolved(DOCUMENT, stream["schema"])
            items[label] = frame["properties"]["data"]["contentSchema"]
    assert items["GET /v1/games/{game_id}/stream"] == named("GameEvent")
    assert items["GET /v1/me/stream"] == named("Notification")
    ticket = DOCUMENT["components"]["securitySchemes"]["ticket"]
    assert (ticket["type"], ticket["in"], ticket["name"]) == ("apiKey", "query", "ticket")
