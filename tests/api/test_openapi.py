import json
import re

import jsonschema
import openapi_spec_validator
import pytest

from tests.support.client import (
    BOT,
    ME,
    PASSWORD,
    Client,
    good_turn,
    ok,
    play,
    problem,
    unique,
)


@pytest.fixture
def document(watcher):
    return ok(watcher.get("/openapi.json"))


def operations(document):
    for path, item in document["paths"].items():
        for method, operation in item.items():
            if method != "parameters":
                yield method.upper(), path, operation


def test_the_document_is_valid_and_covers_every_route(document, bench):
    openapi_spec_validator.validate(document)
    served = {
        (method, re.sub(r"<\w+:(\w+)>", r"{\1}", rule.rule))
        for rule in bench.app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
        if not rule.rule.startswith(("/docs", "/openapi.json")) and rule.rule != "/"
    }
    assert {(method, path) for method, path, _ in operations(document)} == served


def test_a_route_needs_a_token_exactly_if_the_document_says_so(document, watcher):
    for method, path, operation in operations(document):
        reply = watcher.request(method, re.sub(r"{\w+}", "0" * 26, path))
        assert (reply.status_code == 401) == (operation["security"] == [{"token": []}]), path


def test_the_docs_page_loads_nothing_from_elsewhere(watcher):
    page = watcher.get("/", follow_redirects=True)
    assert (page.url.path, page.status_code) == ("/docs", 200)
    assets = re.findall(r'(?:src|href)="([^"]+)"', page.text)
    assert len(assets) > 2
    for asset in assets:
        assert asset.startswith("/docs/")
        assert watcher.get(asset).status_code == 200


def test_requests_and_replies_are_as_documented(document, stack, receiver):
    called = set()

    def conforms(value, described):
        schema = described["schema"] | {"components": document["components"]}
        jsonschema.Draft202012Validator(schema).validate(value)

    def check(reply):
        reply.read()
        request = reply.request
        (operation,) = (
            operation
            for method, path, operation in operations(document)
            if method == request.method
            and re.fullmatch(re.sub(r"{\w+}", "[^/]+", path), request.url.path)
        )
        if reply.is_success:
            called.add(operation["operationId"])
            described = operation["responses"][str(reply.status_code)]
            if request.content:
                body = operation["requestBody"]["content"]["application/json"]
                conforms(json.loads(request.content), body)
        else:
            described = document["components"]["responses"]["DEFAULT_ERROR"]
        if reply.content:
            media_type = reply.headers["content-type"].partition(";")[0]
            value = reply.json() if media_type.endswith("json") else reply.text
            conforms(value, described["content"][media_type])

    def client():
        return Client(stack.url, event_hooks={"response": [check]}).as_guest()

    def slowly(game):
        offered = game["legal_actions"]
        if game["state"]["phase"] == "completing" and not game["state"]["completion_rails"]:
            return offered[:1]
        if game["state"]["budget"] == 1:
            return [{"type": "end_turn"}]
        return good_turn(game)[:1]

    ada, bob = client(), client()
    account = {"username": unique("ada"), "password": PASSWORD}
    ok(ada.post("/v1/accounts", json=account), 201)
    ok(ada.post("/v1/tokens", json=account), 201)
    channel = ok(ada.register(receiver.url), 201)
    ok(ada.get("/v1/me/channels"))
    ok(ada.delete(f"/v1/me/channels/{channel['id']}"), 204)
    options = {"completion": "manual", "track_supply": 20, "max_rounds": 2, "starting_points": 50}
    game = ok(bob.join(ada.create(ME, bob.invite, BOT, options=options, seed="documented")))
    problem(ada.try_create(ME), 422, "validation_failed")
    game = play([ada, bob], game, choose=slowly)
    seen = {event["type"] for event in ada.events(game)}
    for preset in ("standard", "published"):
        setup = {"title": "first-journey", "preset": preset, "options": {"coast_to_coast": "each"}}
        journey = play([ada], ada.create(ME, BOT, **setup, seed="documented"))
        seen |= {event["type"] for event in ada.events(journey)}
    for finished in (game, journey):
        ok(ada.get(finished["map_url"]))
        for part in ("record", "versions/9", "board.svg"):
            assert ada.get(f"/v1/games/{finished['id']}/{part}").is_success
    ok(ada.post("/v1/me/notifications/read", json={"through": ada.inbox()[0]["id"]}), 204)
    for path in (
        *("/healthz", "/readyz", "/v1/me", "/v1/titles", "/v1/games?mine=true"),
        "/v1/titles/transamerica/maps/usa",
    ):
        ok(ada.get(path))
    ok(ada.delete("/v1/tokens/current"), 204)

    assert called == {operation["operationId"] for *_, operation in operations(document)}
    documented = set(document["components"]["schemas"]["GameEvent"]["discriminator"]["mapping"])
    assert seen <= documented
    assert documented - seen <= {"passed", "deck_refilled", "coast_bonus_earned"}  # These are rare.


def test_the_document_admits_the_values_and_kinds_that_a_later_release_may_add(document):
    def is_valid(value, name):
        schema = {"$ref": f"#/components/schemas/{name}", "components": document["components"]}
        return jsonschema.Draft202012Validator(schema).is_valid(value)

    assert is_valid({"reason": "players_left", "ranks": [1], "scores": [1]}, "Result")
    assert is_valid({"type": "chat", "text": "hello"}, "GameEvent")
    assert not is_valid({"type": "rail_placed"}, "GameEvent")
