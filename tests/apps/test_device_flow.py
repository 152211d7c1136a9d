from tests.support.apps import App, approve, refused
from tests.support.client import at_once, ok, problem
from tests.support.database.apps import age_sign_ins


def test_an_app_waits_until_its_code_is_allowed_however_it_is_typed(bench, app, ada):
    waiting = app.start_device()
    assert waiting["verification_uri"] == "http://bench/device"
    refused(app.poll(waiting), "authorization_pending")
    age_sign_ins(bench, seconds=-60)
    refused(app.poll(waiting), "slow_down")
    age_sign_ins(bench, seconds=waiting["interval"])
    refused(app.poll(waiting), "authorization_pending")

    typed = waiting["user_code"].lower().replace("-", " \N{EN DASH} ")
    asked = ok(ada.post("/v1/oauth/device-checks", json={"user_code": typed}))
    assert (asked["app"]["name"], asked["scopes"]) == ("Pocket Rails", ["play"])
    assert ok(approve(ada, typed)) == ok(approve(ada, typed)) == asked
    tokens = ok(app.poll(waiting))
    refused(app.poll(waiting), "invalid_grant")
    assert app.holding(tokens).me()["username"] == "ada"
    assert [one["sign_ins"] for one in ada.pages("/v1/me/connected-apps")] == [1]


def test_a_code_is_answered_once(bench, app, ada):
    declined, raced = app.start_device(), app.start_device()
    ok(approve(ada, declined["user_code"], allow=False))
    problem(approve(ada, declined["user_code"]), 409, "already_answered")
    refused(app.poll(declined), "access_denied")

    people = [bench.member() for _ in range(4)]
    replies = at_once([lambda who=who: approve(who, raced["user_code"]) for who in people])
    (winner,) = (who for who, reply in zip(people, replies, strict=True) if reply.is_success)
    assert app.holding(ok(app.poll(raced))).me()["id"] == winner.id
    assert [who for who in people if who.pages("/v1/me/connected-apps")] == [winner]


def test_a_code_expires(bench, app, ada):
    waiting = app.start_device()
    age_sign_ins(bench, seconds=waiting["expires_in"])
    problem(approve(ada, waiting["user_code"]), 404, "not_found")
    refused(app.poll(waiting), "expired_token")


def test_a_device_code_serves_only_its_own_app_and_flow(bench, app, ada):
    waiting = app.start_device()
    ok(approve(ada, waiting["user_code"]))
    refused(App(bench.watcher, ada).poll(waiting), "invalid_grant")
    refused(app.poll({"device_code": waiting["user_code"]}), "invalid_grant")
    refused(app.redeem(waiting["device_code"]), "invalid_grant")
    refused(app.post("device-authorizations", scope="admin"), "invalid_scope")
    assert ok(app.poll(waiting, scope="play organise"))["scope"] == "play"


def test_guessing_is_stopped_by_account_and_by_address_even_with_rate_limits_off(new_bench):
    bench = new_bench(TRUNKLINE_RATE_LIMITS="off")
    bench.set_limits(user_codes=2, user_codes_from_an_address=3)
    app, guesser, accomplice = App(bench.watcher, bench.member()), bench.guest(), bench.guest()
    for _ in range(4):  # Right ones do not count.
        ok(approve(guesser, app.start_device()["user_code"]))
    right = app.start_device()["user_code"]
    replies = at_once([lambda: approve(guesser, "AAAA-AAAA")] * 5)
    assert sorted(reply.status_code for reply in replies) == [404, 404, 429, 429, 429]
    problem(approve(guesser, right), 429, "rate_limited")
    wrong = {"user_code": "AAAA-AAAA"}
    problem(accomplice.post("/v1/oauth/device-checks", json=wrong), 404, "not_found")
    problem(approve(accomplice, right), 429, "rate_limited")
    ok(approve(bench.watcher("203.0.113.9").as_guest(), right))
