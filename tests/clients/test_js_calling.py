import json

import pytest

from tests.support.client import BOT, ME, next_to_move, ok, seat_all
from tests.support.flaky_proxy import FlakyProxy
from tests.support.waiting import wait_for

pytestmark = pytest.mark.drill


def test_a_request_that_takes_no_key_is_not_repeated_when_its_reply_is_lost(js, calm_proxy, stack):
    ada = stack.member()
    calm_proxy.once("dropped", "/v1/me/tokens")
    error = js.connect(calm_proxy.url, ada).error_of(
        "await trunkline.call('POST /v1/me/tokens', {}, { name: 'Tool', scopes: ['read'] })"
    )
    assert (error["status"], error["code"]) == (0, "no_answer")
    assert len(ada.pages("/v1/me/tokens")) == 1


@pytest.mark.parametrize(
    ("status", "wait", "route", "tries"),
    [
        (429, "1", "POST /v1/guests", 2),
        (503, "1", "POST /v1/guests", 1),
        (503, "1", "POST /v1/games", 2),
        (503, "3600", "POST /v1/games", 1),
        (503, "Fri, 01 Jan 2100 00:00:00 GMT", "GET /v1/games", 1),
        (500, "1", "GET /v1/games", 1),
    ],
)
def test_what_is_tried_again_depends_on_the_route_and_the_answer(
    js, receiver, status, wait, route, tries
):
    def answer(request):
        request.send_response(status if len(receiver.received) == 1 else 204)
        request.send_header("Retry-After", wait)
        request.end_headers()

    receiver.answer = answer
    outcome = js(
        "return new Trunkline(url).call(route, {}).then(() => 'ok', (error) => error.status)",
        url=receiver.url,
        route=route,
    )
    assert (outcome, len(receiver.received)) == ("ok" if tries == 2 else status, tries)
    assert len({one.headers.get("idempotency-key") for one in receiver.received}) == 1


def test_a_page_that_is_not_the_servers_counts_as_no_answer(js, receiver):
    receiver.status, receiver.body = 200, b"<h1>Welcome to the hotel</h1>"
    code = "await new Trunkline(url, { retryFor: 0 }).call('GET /v1/titles', {})"
    assert js.error_of(code, url=receiver.url)["code"] == "no_answer"


def test_refusals_have_their_code_rule_and_faults(js, stack, ada, bob):
    mover, game = next_to_move([ada, bob], seat_all([ada, bob], title="first-journey"))
    js.connect(f" {stack.url}/\n", mover)("live = await trunkline.openGame(id)", id=game["id"])
    error = js.error_of("await live.play([{ type: 'pass' }])")
    assert (error["name"], error["status"]) == ("TrunklineError", 422)
    assert (error["code"], error["rule"]) == ("illegal_action", "cannot_pass")
    assert error["problem"]["requestId"]
    wanted = {"title": "transamerica", "seats": [ME, {"kind": "invite", "username": "nobody"}]}
    error = js.error_of("await trunkline.call('POST /v1/games', {}, wanted)", wanted=wanted)
    assert error["faults"]["seats.1.username"]["code"] == "no_such_account"
    assert "http://" in js.error_of("new Trunkline('localhost:8080')")["message"]


def test_a_parameter_cannot_lead_to_another_route(js, calm_proxy, ada):
    js.connect(calm_proxy.url, ada)
    for name in ("..", "", None, "../../me", "a?b#c", "\ud83d"):
        call = "await trunkline.call('GET /v1/games/{game_id}', { game_id })"
        assert js.error_of(call, game_id=name)["code"] == "not_found"
    assert [one.path.count("/") for one in calm_proxy.passed] == [3, 3, 3]


def test_the_language_is_asked_for(js, calm_proxy):
    js(
        "await new Trunkline(url, { language: 'de' }).call('GET /v1/titles', {})",
        url=calm_proxy.url,
    )
    assert calm_proxy.passed[0].headers["accept-language"] == "de"


def test_lists_and_feeds_are_read_to_their_ends(js, stack, ada, bob):
    game = seat_all([ada, bob])
    for _ in range(4):
        ada.create(ME, {"kind": "open"}, BOT)
    read = """const all = [];
        for await (const item of trunkline.items(route, query)) all.push(item);
        return all;"""
    with FlakyProxy(stack.url, drop=0.3) as proxy:
        js.connect(proxy.url, ada)
        games = js(read, route="GET /v1/games", query={"mine": True, "limit": 2})
        query = {"game_id": game["id"], "limit": 2}
        events = js(read, route="GET /v1/games/{game_id}/events", query=query)
    assert (games, len(games)) == (ada.pages("/v1/games", mine=True), 5)
    assert events == ada.events(game)


def test_a_real_webhook_is_accepted_and_any_change_to_it_is_not(js, stack, bob, receiver):
    ada = stack.member()
    channel = ok(ada.register(receiver.url), 201)
    rotated = ok(ada.post(f"/v1/me/channels/{channel['id']}/rotate-secret"))
    bob.create(ME, ada.invite)
    sent = wait_for(lambda: receiver.received)[0]
    given = {"secret": channel["secret"], "body": sent.body.decode(), "headers": sent.headers}
    given["now"] = int(sent.headers["webhook-timestamp"]) * 1000
    message = json.loads(sent.body) | {"id": sent.headers["webhook-id"]}

    assert js("return verifyWebhook(secret, body, headers)", **given) == message
    as_fetch_gives_it = "return verifyWebhook(secret, Buffer.from(body), new Headers(headers))"
    assert js(as_fetch_gives_it, secret=rotated["secret"]) == message
    for change in (
        {"body": given["body"] + " "},
        {"secret": "whsec_b3RoZXI="},
        {"now": given["now"] + 301_000},
        {"now": given["now"] - 301_000},
        {"headers": sent.headers | {"webhook-id": "another"}},
        {"headers": sent.headers | {"webhook-timestamp": str(given["now"] // 1000 + 1)}},
        {"headers": sent.headers | {"webhook-signature": "v1,! v1, v2"}},
        {"headers": {}},
    ):
        error = js.error_of("await verifyWebhook(secret, body, headers, now)", **given | change)
        assert error["name"] == "WebhookError", change
    parsed = js.error_of("await verifyWebhook(secret, JSON.parse(body), headers)", **given)
    assert "not parsed" in parsed["message"]
