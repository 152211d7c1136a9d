from tests.support.client import PASSWORD, ok, problem
from trunkline_api.rate_limits import FAILED_SIGN_INS_PER_MINUTE, NEW_ACCOUNTS_PER_MINUTE


def test_an_address_may_make_only_so_many_accounts(new_bench):
    bench = new_bench()
    client = bench.watcher()
    for _ in range(NEW_ACCOUNTS_PER_MINUTE):
        ok(client.post("/v1/guests"), 201)
    refused = client.post("/v1/accounts", json={"username": "ada", "password": PASSWORD})
    problem(refused, 429, "rate_limited")
    assert 1 <= int(refused.headers["Retry-After"]) <= 61
    ok(bench.watcher(address="127.0.0.2").post("/v1/guests"), 201)


def test_only_failed_sign_ins_count_towards_their_limit(new_bench):
    client = new_bench().watcher()
    right = {"username": "ada", "password": PASSWORD}
    ok(client.post("/v1/accounts", json=right), 201)
    ok(client.post("/v1/tokens", json=right), 201)
    for _ in range(FAILED_SIGN_INS_PER_MINUTE):
        ok(client.post("/v1/tokens", json=right | {"username": "bob"}), 401)
    problem(client.post("/v1/tokens", json=right), 429, "rate_limited")


def test_the_limits_can_be_switched_off(new_bench):
    client = new_bench(TRUNKLINE_RATE_LIMITS="off").watcher()
    for _ in range(FAILED_SIGN_INS_PER_MINUTE + 1):
        ok(client.post("/v1/tokens", json={"username": "bob", "password": PASSWORD}), 401)
