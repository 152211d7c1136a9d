from importlib.metadata import version

from tests.support.client import ME, OPEN, ok, problem


def described(bench):
    return ok(bench.watcher().get("/v1/server"))


def test_the_features_are_those_that_work_here(bench, mail_bench):
    server = described(bench)
    assert server["version"] == version("trunkline")
    assert {"oauth", "guests", "sign_up", "chat", "embeds"} <= set(server["features"])
    assert not {"mail", "fcm"} & set(server["features"])
    assert "mail" in described(mail_bench)["features"]
    bench.set_site(private=True, chat=False, registration="closed", contact="host@example.org")
    now = described(bench)
    lost = set(server["features"]) - set(now["features"])
    assert (lost, now["contact"]) == ({"guests", "sign_up", "chat", "embeds"}, "host@example.org")


def test_the_limits_are_those_that_hold(bench, new_bench):
    assert described(bench)["limits"]["rates"] is None
    limited = new_bench()
    limited.set_limits(max_open_tables=1, player_searches=1)
    limits, ada = described(limited)["limits"], limited.guest()
    assert limits["max_open_tables"] == 1
    assert limits["rates"]["player_searches"] == {"most": 1, "seconds": 3600}
    ada.create(ME, OPEN)
    assert ada.try_create(ME, OPEN).status_code == 409
    ok(ada.get("/v1/players?q=a"))
    problem(ada.get("/v1/players?q=a"), 429, "rate_limited")
    ok(limited.guest().get("/v1/players?q=a"))
