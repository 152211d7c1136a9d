from dataclasses import replace
from types import SimpleNamespace

import pytest

from tests.support.bench import Bench
from tests.support.client import BOT, ME, OPEN, PASSWORD, at_once, ok, problem
from trunkline_api import rate_limits
from trunkline_api.addresses import client_address
from trunkline_core.accounts import password_checks, signing_in
from trunkline_core.games import caps
from trunkline_core.settings.network import trusted_proxies


@pytest.fixture
def limited(new_bench):
    return new_bench(TRUNKLINE_TRUSTED_PROXIES="10.0.0.0/8")


@pytest.fixture
def clock(monkeypatch):
    still = SimpleNamespace(now=1000.0, monotonic=lambda: still.now)
    monkeypatch.setattr(rate_limits, "time", still)
    return still


def lower(monkeypatch, module, name, most):
    monkeypatch.setattr(module, name, replace(getattr(module, name), most=most, minutes=60))


def statuses(client, count, path="/v1/me"):
    return [client.get(path).status_code for _ in range(count)]


def test_an_address_may_make_only_so_many_accounts_across_processes(limited, monkeypatch):
    lower(monkeypatch, signing_in, "NEW_ACCOUNTS", 2)
    limited.guest(), limited.guest()
    second_process = Bench(limited.settings)
    wanted = {"username": "ada", "password": PASSWORD}
    refused = second_process.watcher().post("/v1/accounts", json=wanted)
    second_process.close()
    problem(refused, 429, "rate_limited")
    assert 1 <= int(refused.headers["Retry-After"]) <= 3600
    ok(limited.watcher(address="127.0.0.2").post("/v1/guests"), 201)
    limited.sql("UPDATE attempts SET resets_at = now()")
    limited.guest()


def test_an_address_may_try_to_sign_in_only_so_often(limited, monkeypatch):
    lower(monkeypatch, signing_in, "SIGN_INS", 3)
    replies = at_once([lambda n=n: limited.watcher().sign_in(f"name {n}") for n in range(8)])
    assert sorted(reply.status_code for reply in replies) == [401] * 3 + [429] * 5


def test_a_burst_of_guesses_stops_at_the_limit_and_does_not_lock_the_owner_out(limited):
    ada, stranger = limited.member(), limited.watcher("192.0.2.1")
    replies = at_once([lambda: stranger.sign_in(ada.username, "guess")] * 14)
    assert sorted(reply.status_code for reply in replies) == [401] * 10 + [429] * 4
    problem(stranger.sign_in(ada.username), 429, "rate_limited")
    for _ in range(12):
        ok(ada.sign_in(ada.username), 201)


def test_under_attack_from_many_places_each_has_one_guess_and_the_owner_gets_in(
    limited, monkeypatch
):
    lower(monkeypatch, password_checks, "GUESSES_IN_ALL", 3)
    ada = limited.member()
    attackers = [limited.watcher(f"2001:db8:0:{n}::1") for n in range(5)]
    guesses = [attacker.sign_in(ada.username, "guess").status_code for attacker in attackers]
    assert guesses == [401, 401, 401, 401, 429]
    for _ in range(2):
        ok(ada.sign_in(ada.username), 201)
    ok(ada.put("/v1/me/password", json={"password": PASSWORD, "new_password": "a new one"}), 204)
    ok(attackers[0].sign_in(ada.username, "a new one"), 201)


def test_a_stolen_token_cannot_be_used_to_guess_the_password(limited):
    ada = limited.member()
    guesses = [ada.post("/v1/me/delete", json={"password": "guess"}) for _ in range(11)]
    assert [reply.status_code for reply in guesses] == [422] * 10 + [429]


def test_an_accounts_allowance_refills_steadily_and_its_tools_cannot_use_it_up(
    limited, clock, monkeypatch
):
    ada, bob = limited.member(), limited.member()
    tool, other_tool = limited.tool_of(ada, "read"), limited.tool_of(ada, "read")
    monkeypatch.setattr(rate_limits, "AS_AN_ACCOUNT", 4)
    assert statuses(tool, 5) == [200] * 4 + [429]
    assert other_tool.get("/v1/me").headers["Retry-After"] == "15"
    assert statuses(ada, 1) + statuses(bob, 1) == [200, 200]
    clock.now += 15
    assert statuses(tool, 2) == [200, 429]


@pytest.mark.usefixtures("clock")
def test_an_address_is_limited_behind_a_proxy_and_bad_tokens_count(limited, monkeypatch):
    monkeypatch.setattr(rate_limits, "AS_NOBODY", 2)
    monkeypatch.setattr(rate_limits, "FROM_AN_ADDRESS", 4)
    proxy = limited.watcher("10.0.0.1")
    for client in ("192.0.2.1", "192.0.2.2"):
        proxy.headers["X-Forwarded-For"] = client
        assert statuses(proxy, 3, "/v1/games") == [200, 200, 429]
        assert statuses(proxy, 2) + statuses(proxy, 1, "/readyz") == [401, 429, 200]


@pytest.mark.parametrize(
    ("peer", "forwarded", "expected"),
    [
        ("192.0.2.1", "198.51.100.1", "192.0.2.1"),
        ("10.0.0.1", "", "10.0.0.1"),
        ("10.0.0.1", "198.51.100.9, 198.51.100.1", "198.51.100.1"),
        ("10.0.0.1", "198.51.100.9,198.51.100.1:4711, 10.0.0.2", "198.51.100.1"),
        ("10.0.0.1", "198.51.100.9, unknown", "10.0.0.1"),
        ("::ffff:10.0.0.1", "[2001:db8::1:2]:80", "2001:db8::/64"),
        ("", "198.51.100.1", "198.51.100.1"),
    ],
)
def test_only_what_a_trusted_proxy_wrote_is_believed(peer, forwarded, expected):
    proxies = trusted_proxies({"TRUNKLINE_TRUSTED_PROXIES": "10.0.0.0/8, 127.0.0.1"})
    assert client_address(peer, forwarded, proxies) == expected


def test_an_account_has_only_so_many_games_and_open_tables(limited, monkeypatch):
    for name, most in (("MAX_GAMES", 3), ("MAX_OPEN_TABLES", 2)):
        monkeypatch.setattr(caps, name, most)
    ada, bob = limited.guest(), limited.guest()
    replies = at_once([lambda: ada.try_create(ME, OPEN)] * 4)
    assert sorted(reply.status_code for reply in replies) == [201, 201, 409, 409]
    game, invitation = ada.create(ME, BOT), bob.create(ME, ada.invite)
    problem(ada.join(invitation), 409, "too_many_games")
    ada.resign(game)
    ok(ada.join(invitation))
    problem(ada.do(game, "rematch"), 409, "too_many_games")


def test_the_limits_can_be_switched_off(bench, monkeypatch):
    lower(monkeypatch, signing_in, "NEW_ACCOUNTS", 0)
    monkeypatch.setattr(rate_limits, "AS_AN_ACCOUNT", 1)
    monkeypatch.setattr(caps, "MAX_GAMES", 0)
    ada = bench.guest()
    ada.create(ME, BOT)
    assert statuses(ada, 2) == [200, 200]
