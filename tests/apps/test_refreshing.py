from tests.support.apps import App, approve, refused
from tests.support.client import at_once, ok, problem
from tests.support.database.apps import age_sign_ins, stored_for_apps
from tests.support.database.clocks import set_clock_back_a_day


def test_an_access_token_lasts_an_hour_and_an_idle_sign_in_half_a_year(bench, app, ada):
    tokens = app.tokens_for(ada)
    age_sign_ins(bench, hours=1)
    problem(app.holding(tokens).get("/v1/me"), 401, "unauthenticated")
    for _ in range(2):
        age_sign_ins(bench, days=179)
        tokens = ok(app.refresh(tokens))
        assert app.works(tokens)
    age_sign_ins(bench, days=180)
    refused(app.refresh(tokens), "invalid_grant")


def test_a_reused_refresh_token_ends_that_sign_in_however_old_it_is(bench, app, ada):
    elsewhere, first = app.tokens_for(ada), app.tokens_for(ada)
    tokens = ok(app.refresh(first))
    assert app.works(first), "a request may be under way"
    sizes = []
    for _ in range(8):
        tokens = ok(app.refresh(tokens))
        sizes.append(len(stored_for_apps(bench)))
    assert sizes[-1] == sizes[-4]
    refused(app.refresh(first), "invalid_grant")
    assert not app.works(tokens)
    refused(app.refresh(tokens), "invalid_grant")
    assert app.works(elsewhere)


def test_a_lost_reply_can_be_asked_for_again_only_with_its_key(app, ada):
    code, waiting = app.code(ada), app.start_device()
    ok(approve(ada, waiting["user_code"]))
    assert ok(app.poll(waiting, key="k")) == ok(app.poll(waiting, key="k"))
    first = ok(app.redeem(code, key="one"))
    assert ok(app.redeem(code, key="one")) == first
    second, *repeats = map(ok, at_once([lambda: app.refresh(first, key="two")] * 4))
    assert repeats == [second] * 3
    assert app.works(second)
    refused(app.refresh(first, key="a thief's"), "invalid_grant")
    assert not app.works(second)


def test_a_key_is_no_use_once_the_new_token_has_been_used(app, ada):
    first = app.tokens_for(ada)
    third = ok(app.refresh(ok(app.refresh(first, key="same")), key="same"))
    refused(app.refresh(first, key="same"), "invalid_grant")
    assert not app.works(third)


def test_a_refresh_can_ask_for_less_and_never_for_more(app, ada):
    tokens = app.tokens_for(ada, "read play")
    refused(app.refresh(tokens, scope="play organise"), "invalid_scope")
    less = ok(app.refresh(tokens, scope="read"))
    assert ok(app.holding(less).get("/v1/tokens/current"))["scopes"] == ["read"]
    problem(app.holding(less).try_create(), 403, "forbidden")
    assert ok(app.refresh(less))["scope"] == "read play"


def test_a_token_serves_only_its_own_purpose_and_app(bench, app, ada):
    tokens, other = app.tokens_for(ada), App(bench.watcher, ada)
    refused(other.refresh(tokens), "invalid_grant")
    refused(other.post("revoke", token=tokens["refresh_token"]), "invalid_grant")
    refused(app.refresh({"refresh_token": tokens["access_token"]}), "invalid_grant")
    for not_one in (tokens["refresh_token"], tokens["refresh_token"].partition(".")[0]):
        assert not app.works({"access_token": not_one})
    ok(app.refresh(tokens))


def test_either_token_signs_the_app_out(app, ada):
    for name in ("access_token", "refresh_token"):
        tokens = app.tokens_for(ada)
        for _ in range(2):
            ok(app.post("revoke", token=tokens[name], token_type_hint="refresh_token"))
        assert not app.works(tokens)
        refused(app.refresh(tokens), "invalid_grant")
    ok(app.post("revoke", token=ada.headers["Authorization"].split()[1]))
    assert ada.me()


def test_the_database_holds_no_code_or_token(bench, app, ada):
    code, waiting = app.code(ada), app.start_device()
    tokens = ok(app.redeem(code, key="the key"))
    held = [code, waiting["device_code"], tokens["access_token"], "the key"]
    stored = "".join(stored_for_apps(bench))
    assert app.id in stored
    for secret in (*held, *tokens["refresh_token"].split(".")):
        assert secret not in stored
        assert secret.encode().hex() not in stored


def test_a_request_that_is_no_sound_form_is_refused_in_oauths_way(app):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    refused(app.http.post("/v1/oauth/token", json={"client_id": app.id}), "invalid_request")
    for content in (b"scope=a&scope=b", b"client_id=%00"):
        refused(app.http.post("/v1/oauth/token", content=content, headers=form), "invalid_request")
    for kind in ("password", "client_credentials", '"ü', None):
        refused(app.post("token", grant_type=kind), "unsupported_grant_type")


def test_a_new_token_works_after_the_clock_is_set_back(bench, app, ada):
    tokens = app.tokens_for(ada)
    for _ in range(8):
        tokens = ok(app.refresh(tokens))
    set_clock_back_a_day(bench)
    assert app.works(ok(app.refresh(tokens)))
