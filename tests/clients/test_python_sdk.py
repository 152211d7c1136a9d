"""The Python SDK against a real server, through a proxy that loses and repeats."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, suppress

import httpx
import pytest

from tests.support.apps import BACK, approve, parameters_of, register
from tests.support.client import BOT, ME, OPEN, good_turn, ok, seat_all
from tests.support.database.apps import age_sign_ins
from tests.support.flaky_proxy import FlakyProxy
from tests.support.waiting import wait_for
from trunkline_client import (
    AsyncTrunkline,
    Conflict,
    FileStorage,
    ForgedWebhook,
    IllegalAction,
    InvalidRequest,
    NotFound,
    SignInFailed,
    Trunkline,
    TrunklineError,
    Unauthenticated,
    Unavailable,
    verify_webhook,
    waiting,
    webhooks,
)

pytestmark = pytest.mark.drill

DRAW = [{"type": "draw_cards"}]


def token_of(player):
    return player.headers["Authorization"].removeprefix("Bearer ")


@pytest.fixture
def proxy(stack):
    """It spoils only what a test tells it to."""
    with FlakyProxy(stack.url, drop=0, repeat=0, cut=0) as running:
        yield running


@pytest.fixture
def pauses(monkeypatch):
    asked = []

    async def note(_self, seconds):
        asked.append(seconds)

    monkeypatch.setattr(waiting.Blocking, "sleep", note)
    return asked


@pytest.fixture
def client_id(stack):
    return ok(register(stack.member(), BACK), 201)["client_id"]


def answer_page(person, url, allow=True):
    answered = {"query": url.partition("?")[2], "allow": allow}
    return ok(person.post("/v1/oauth/authorizations", json=answered))["redirect_to"]


def signed_in(stack, url, client_id, person, **options):
    client = Trunkline(url, client_id=client_id, **options)
    back = answer_page(person, client.start_browser_sign_in(BACK, "play"))
    client.finish_browser_sign_in(back, issuer=stack.url)
    return client


def my_turn(player, rival):
    game = ok(rival.join(player.create(ME, OPEN, title="first-journey")))
    if game["legal_actions"]:
        ok(rival.move(game, DRAW))
    return player.fetch(game)


def test_two_async_clients_play_each_other_through_every_fault(stack, ada, bob):
    game, chosen = seat_all([ada, bob], title="first-journey"), []

    async def choose(game):
        chosen.append(game["version"])
        return good_turn(game)

    async def play_as(player):
        async with AsyncTrunkline(proxy.url, token_of(player)) as client:
            ended = await client.play_game(game["id"], choose)
            paged = [
                event async for event in client.items(client.list_events, game["id"], limit=40)
            ]
            streamed = client.events(game["id"])
            assert [await anext(streamed) for _ in paged] == paged == player.events(game)
            await streamed.aclose()
            return ended["status"]

    async def both():
        return await asyncio.gather(play_as(ada), play_as(bob))

    with FlakyProxy(stack.url, cut=1) as proxy:
        assert asyncio.run(both()) == ["finished"] * 2
    assert (
        len(chosen)
        == len(set(chosen))
        == sum(one.method == "POST" and one.fault != "dropped" for one in proxy.passed)
    )
    assert min(proxy.count(fault, "/turns") for fault in ("dropped", "repeated")) > 0
    assert proxy.count("cut") > 0


def test_an_unanswered_turn_is_played_once_by_the_next_run(proxy, tmp_path, ada, bob):
    def run(player=ada):
        return Trunkline(proxy.url, token_of(player), storage=storage, retry_seconds=0)

    storage = FileStorage(tmp_path)
    stored, unsent, overtaken = (my_turn(ada, bob) for _ in range(3))
    for game, fault in ((stored, "dropped"), (unsent, "refused"), (overtaken, "refused")):
        proxy.once(fault, "/turns")
        with pytest.raises(Unavailable):
            run().play(game, DRAW)
    ok(ada.move(overtaken, [{"type": "draw_tickets"}]))
    assert (run(bob).flush_outbox(), len(storage)) == ({}, 3)
    assert {file.stat().st_mode & 0o077 for file in tmp_path.iterdir()} == {0}

    assert next(run().follow(unsent["id"]))["version"] == unsent["version"] + 1
    refused = run().flush_outbox()
    assert {game_id: error.code for game_id, error in refused.items()} == {
        overtaken["id"]: "stale_version"
    }
    assert (ada.fetch(stored)["version"], len(storage)) == (stored["version"] + 1, 0)


def test_a_turn_outlasts_what_only_a_network_says_and_may_be_given_again(
    proxy, monkeypatch, ada, bob
):
    storage, game = {}, my_turn(ada, bob)
    client = Trunkline(proxy.url, token_of(ada), storage=storage, retry_seconds=0)
    for status, code in ((302, "not_trunkline"), (200, "not_trunkline"), (522, "unavailable")):

        async def intercept(_self, request, status=status):
            return httpx.Response(status, html="<p>Welcome</p>", request=request)

        monkeypatch.setattr(waiting.Blocking, "send", intercept)
        with pytest.raises(TrunklineError) as failure:
            client.play(game, DRAW)
        assert (failure.value.code, len(storage)) == (code, 1)
    monkeypatch.undo()
    proxy.once("dropped", "/turns")
    with pytest.raises(Unavailable):
        client.play(game, DRAW)
    assert (client.play(game, DRAW)["version"], storage) == (game["version"] + 1, {})


def test_the_export_is_read_whole_through_cuts_and_limits(stack, proxy, pauses, monkeypatch, ada):
    def wanted(lines):
        return [line["record"]["id"] for line in lines if line["type"] == "game"]

    def cut_after_a_game(chunks):
        async def cut(self, request):
            sent = b""
            async with aclosing(chunks(self, request)) as whole:
                async for chunk in whole:
                    sent += chunk
            yield sent[: sent.index(b"\n", max(0, sent.find(b'{"type":"game"'))) + 20]

        return cut

    async def read_async():
        async with AsyncTrunkline(proxy.url) as client:
            return [line async for line in client.export_games(after=start)]

    client = Trunkline(proxy.url)
    start = list(client.export_games())[-1]["next"]
    games = [ada.resign(seat_all([ada], BOT))["id"] for _ in range(3)]
    wait_for(lambda: wanted(client.export_games(after=start)) == games)
    whole = list(client.export_games(after=start))
    assert [line["type"] for line in whole] == ["map", "game", "game", "game", "end"]
    assert list(client.export_games(after=start, limit=1)) == whole
    assert wanted(client.export_games(after=whole[1]["cursor"])) == games[1:]
    assert wanted(client.export_games(after=start, title="first-journey")) == []

    for kind in (waiting.Blocking, waiting.Awaiting):
        monkeypatch.setattr(kind, "chunks", cut_after_a_game(kind.chunks))
    faults, before = ["none", "refused", "dropped"], len(proxy.passed)
    proxy.plan = lambda _method, _path: faults.pop(0) if faults else None
    assert list(client.export_games(after=start)) == whole
    assert len(proxy.passed) - before == 6
    assert asyncio.run(read_async()) == whole
    proxy.plan = lambda _method, _path: "refused"
    with pytest.raises(Unavailable):
        next(Trunkline(proxy.url, retry_seconds=0).export_games())


def test_a_followed_game_shows_a_take_back_and_what_happened_in_a_gap(proxy, ada, bob):
    before, client = my_turn(ada, bob), Trunkline(proxy.url, token_of(ada))
    copies = client.follow(before["id"])
    client.play(next(copies), DRAW)
    drawn = next(copies)
    assert drawn["state"] != before["state"]
    proxy.cut_streams()
    ada.resign(drawn)
    assert list(copies)[-1] == ada.fetch(drawn)

    game = seat_all([ada, bob])
    mover, other = sorted((ada, bob), key=lambda one: not one.fetch(game)["legal_actions"])
    client = Trunkline(proxy.url, token_of(mover))
    copies = client.follow(game["id"])
    before = next(copies)
    client.play(before, before["legal_actions"][:1])
    assert not next(copies)["legal_actions"]
    client.take_back(game["id"])
    ok(other.do(game, "take-back"))
    assert next(copies)["state"] == before["state"]
    with pytest.raises(Conflict):
        client.play(before, before["legal_actions"][:1])


def test_only_what_cannot_count_twice_is_repeated_and_never_too_soon(proxy, pauses, ada):
    client = Trunkline(proxy.url, token_of(ada))
    proxy.once("dropped", "/games")
    proxy.once("refused", "/games")
    client.create_game({"title": "transamerica", "seats": [ME, OPEN]})
    assert len(ada.pages("/v1/games", mine=True)) == 1
    assert pauses[0] > 1 > pauses[1], "the 503 asks for a second"
    proxy.once("dropped", "/tokens")
    with pytest.raises(Unavailable):
        client.create_personal_token({"name": "One", "scopes": ["read"]})
    assert len(list(client.items(client.list_personal_tokens))) == 1


def test_refusals_have_types_and_codes(stack, ada, bob):
    client = Trunkline(f" {stack.url}/docs/ ", f"{token_of(ada)}\n", language="de")
    with pytest.raises(IllegalAction) as illegal:
        client.play(my_turn(ada, bob), [{"type": "pass"}])
    assert illegal.value.rule == illegal.value.problem["rule"] != ""
    with pytest.raises(InvalidRequest) as invalid:
        client.list_games(limit=0)
    assert invalid.value.faults["limit"]["code"] == "out_of_range"
    for name in ("..", "../me", "a?b"):
        with pytest.raises(NotFound):
            client.get_profile(name)
    with pytest.raises(ValueError, match="slash"):
        client.request("GET", "@elsewhere.invalid/")
    with pytest.raises(Unauthenticated):
        next(Trunkline(stack.url, "wrong").inbox("0"))


def test_a_list_is_read_page_by_page(stack, ada):
    made = {ada.create(ME, OPEN)["id"] for _ in range(5)}
    client = Trunkline(stack.url, token_of(ada))
    assert sorted(g["id"] for g in client.items(client.list_games, mine=True, limit=2)) == sorted(
        made
    )


def test_a_sign_in_outlasts_lost_replies_restarts_and_races(stack, proxy, client_id, pauses, ada):
    storage = {}
    proxy.once("dropped", "/oauth/token")
    signed_in(stack, proxy.url, client_id, ada, storage=storage)
    age_sign_ins(stack, hours=1)
    proxy.once("dropped", "/oauth/token")
    with pytest.raises(Unavailable):
        Trunkline(proxy.url, client_id=client_id, storage=storage, retry_seconds=0).get_me()

    client, before = Trunkline(proxy.url, client_id=client_id, storage=storage), len(proxy.passed)
    with ThreadPoolExecutor(6) as threads:
        assert set(threads.map(lambda _: client.get_me()["id"], range(6))) == {ada.id}
    assert sum(one.path.endswith("/token") for one in proxy.passed[before:]) == 1
    assert not Trunkline(stack.url, client_id=client_id, storage=storage).is_signed_in

    age_sign_ins(stack, hours=1)
    game = ada.create(ME, BOT)
    assert next(client.events(game["id"]))["seq"] == 1
    ok(ada.delete(f"/v1/me/connected-apps/{client_id}"), 204)
    with pytest.raises(Unauthenticated):
        client.get_me()
    assert (client.is_signed_in, storage) == (False, {})


def test_a_slow_refresh_leaves_alone_what_was_stored_meanwhile(
    stack, client_id, monkeypatch, ada, bob
):
    storage, send = {}, waiting.Blocking.send
    slow, quick = (signed_in(stack, stack.url, client_id, ada, storage=storage) for _ in range(2))

    def during_the_next_refresh(happening):
        async def late(self, request):
            reply = await send(self, request)
            if request.url.path.endswith("/token"):
                monkeypatch.setattr(waiting.Blocking, "send", send)
                happening()
            return reply

        age_sign_ins(stack, hours=1)
        monkeypatch.setattr(waiting.Blocking, "send", late)

    def refresh_twice():
        quick.get_me()
        age_sign_ins(stack, hours=1)
        quick.get_me()

    during_the_next_refresh(refresh_twice)
    assert slow.get_me()["id"] == ada.id
    ok(ada.delete(f"/v1/me/connected-apps/{client_id}"), 204)
    during_the_next_refresh(lambda: signed_in(stack, stack.url, client_id, bob, storage=storage))
    with suppress(Unauthenticated):
        slow.get_me()
    assert quick.get_me()["id"] == bob.id


def test_signing_out_works_when_the_app_is_gone_and_ends_no_other_sign_in(stack, ada, bob):
    client_id, storage = ok(register(bob, BACK), 201)["client_id"], {}
    client = signed_in(stack, stack.url, client_id, ada, storage=storage)
    ok(bob.delete(f"/v1/me/apps/{client_id}"), 204)
    client.sign_out()
    assert storage == {}
    guest = Trunkline(stack.url, storage=storage)
    guest.sign_in_as_guest()
    Trunkline(stack.url, token_of(ada), storage=storage).sign_out()
    assert guest.get_me()["guest"]


def test_a_browser_sign_in_takes_only_its_own_answer(stack, client_id, ada):
    client = Trunkline(stack.url, client_id=client_id)
    url = client.start_browser_sign_in(BACK, "read")
    back = answer_page(ada, url)
    for returned, code in (
        (back.replace(parameters_of(back)["state"], "planted"), "wrong_state"),
        (back.replace("iss=", "iss=x"), "wrong_issuer"),
        (answer_page(ada, url, allow=False), "access_denied"),
    ):
        with pytest.raises(SignInFailed) as failure:
            client.finish_browser_sign_in(returned)
        assert failure.value.code == code
    client.finish_browser_sign_in(back)
    assert client.get_current_token()["scopes"] == ["read"]
    client.sign_out()
    assert (client.is_signed_in, ada.pages("/v1/me/connected-apps")) == (False, [])


def test_a_device_sign_in_slows_down_when_told_and_hears_a_refusal(
    proxy, client_id, monkeypatch, ada
):
    client, pauses = Trunkline(proxy.url, client_id=client_id), []
    asked = client.start_device_sign_in("play")

    async def note(_self, seconds):
        pauses.append(seconds)
        if seconds > asked["interval"]:
            ok(approve(ada, asked["user_code"], allow=False))

    monkeypatch.setattr(waiting.Blocking, "sleep", note)
    with pytest.raises(SignInFailed) as failure:
        client.finish_device_sign_in(asked)
    assert (failure.value.code, pauses[-1]) == ("access_denied", asked["interval"] + 5)


def test_a_real_webhook_is_verified_and_any_change_to_it_is_not(receiver, monkeypatch, ada, bob):
    secret = ok(ada.register(receiver.url), 201)["secret"]
    game = bob.create(ME, ada.invite)
    sent = wait_for(lambda: receiver.received)[0]
    message = verify_webhook(secret, sent.headers, sent.body)
    assert (message["type"], message["data"]["game_id"]) == ("invited", game["id"])
    for headers, body in (
        (sent.headers, json.dumps(json.loads(sent.body), indent=1).encode()),
        (sent.headers | {"webhook-id": "another"}, sent.body),
        (sent.headers | {"webhook-signature": "v1,ü"}, sent.body),
        ({}, sent.body),
    ):
        with pytest.raises(ForgedWebhook, match="signature"):
            verify_webhook(secret, headers, body)
    later = int(sent.headers["webhook-timestamp"]) + 301
    monkeypatch.setattr(webhooks, "time", type("Clock", (), {"time": lambda: later}))
    with pytest.raises(ForgedWebhook, match="too old"):
        verify_webhook(secret, sent.headers, sent.body)
