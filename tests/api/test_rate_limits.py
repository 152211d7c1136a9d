from tests.support.client import PASSWORD, at_once, ok, problem
from trunkline_api.rate_limits import NEW_ACCOUNTS_PER_MINUTE, SIGN_INS_PER_MINUTE


def test_an_address_may_make_only_so_many_accounts(new_bench):
    bench = new_bench()
    client = bench.watcher()
    for _ in range(NEW_ACCOUNTS_PER_MINUTE):
        ok(client.post("/v1/guests"), 201)
    refused = client.post("/v1/accounts", json={"username": "ada", "password": PASSWORD})
    problem(refused, 429, "rate_limited")
    assert 1 <= int(refused.headers["Retry-After"]) <= 61
    ok(bench.watcher(address="127.0.0.2").post("/v1/guests"), 201)


def test_a_burst_of_guesses_gets_no_further_than_the_limit(new_bench):
    bench = new_bench()
    ok(bench.watcher().post("/v1/accounts", json={"username": "ada", "password": PASSWORD}), 201)
    for _ in range(SIGN_INS_PER_MINUTE - 3):
        ok(bench.watcher().post("/v1/tokens", json={"username": "bob", "password": "guess"}), 401)
    guess = {"username": "ada", "password": "guess"}
    replies = at_once([lambda: bench.watcher().post("/v1/tokens", json=guess)] * 8)
    assert sorted(reply.status_code for reply in replies) == [401] * 3 + [429] * 5


def test_the_limits_can_be_switched_off(new_bench):
    client = new_bench(TRUNKLINE_RATE_LIMITS="off").watcher()
    for _ in range(SIGN_INS_PER_MINUTE + 1):
        ok(client.post("/v1/tokens", json={"username": "bob", "password": PASSWORD}), 401)
