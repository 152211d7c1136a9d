import pytest

from tests.support.apps import BACK, App, parameters_of, refused, register
from tests.support.client import at_once, ok, problem
from tests.support.database.apps import age_sign_ins


def test_a_person_is_told_who_asks_for_what_and_the_app_gets_their_account(app, ada):
    assert app.check(ada, scope="organise play")["consent"] == {
        "app": {"client_id": app.id, "name": "Pocket Rails", "owner": "author"},
        "scopes": ["play", "organise"],
        "site": "rails.example",
    }
    assert ada.pages("/v1/me/connected-apps") == []
    back = ok(app.answer(ada))["redirect_to"]
    told = parameters_of(back)
    assert (back.partition("?")[0], told["state"], told["iss"]) == (BACK, "a b&c", "http://bench")
    reply = app.redeem(told["code"])
    tokens = ok(reply)
    assert (tokens["token_type"], tokens["expires_in"], tokens["scope"]) == ("Bearer", 3600, "play")
    assert reply.headers["Cache-Control"] == "no-store"
    assert app.holding(tokens).me()["username"] == "ada"


def test_declining_tells_the_app_and_connects_nothing(app, ada):
    told = parameters_of(ok(app.answer(ada, allow=False))["redirect_to"])
    assert (told["error"], told["state"], told["iss"]) == ("access_denied", "a b&c", "http://bench")
    assert "code" not in told
    assert ada.pages("/v1/me/connected-apps") == []


def test_a_reused_code_revokes_what_it_gave(app, ada):
    code = app.code(ada)
    tokens = ok(app.refresh(ok(app.redeem(code))))
    refused(app.redeem(code, code_verifier="x" * 43), "invalid_grant")
    assert app.works(tokens), "whoever has only seen the code cannot sign the app out"
    refused(app.redeem(code), "invalid_grant")
    assert not app.works(tokens)
    refused(app.refresh(tokens), "invalid_grant")


def test_of_two_racing_for_one_code_neither_keeps_it(app, ada):
    code = app.code(ada)
    replies = at_once([lambda: app.redeem(code)] * 4)
    (winner,) = (reply.json() for reply in replies if reply.is_success)
    assert not app.works(winner)


def test_a_code_needs_its_verifier_its_redirect_and_its_app(bench, app, ada):
    code, other = app.code(ada), App(bench.watcher, ada)
    refused(app.redeem(code, code_verifier=other.verifier), "invalid_grant")
    refused(app.redeem(code, code_verifier=None), "invalid_request")
    refused(app.redeem(code, redirect_uri=f"{BACK}/"), "invalid_grant")
    refused(app.redeem(code, redirect_uri=None), "invalid_grant")
    refused(app.redeem(code, client_id=other.id), "invalid_grant")
    refused(app.redeem(code, client_id="nobody"), "invalid_client")
    refused(app.poll({"device_code": code}), "invalid_grant")
    refused(app.refresh({"refresh_token": code}), "invalid_grant")
    ok(app.redeem(code))


def test_a_code_that_is_not_claimed_ends_with_its_consent(bench, app, ada):
    code = app.code(ada)
    age_sign_ins(bench, minutes=10)
    refused(app.redeem(code), "invalid_grant")
    assert ada.pages("/v1/me/connected-apps") == []


def test_a_browser_is_never_sent_to_an_address_that_was_not_registered(app, ada):
    changed = (f"{BACK}/", f"{BACK}?x=1", f"{BACK}/../x", f"{BACK}#x", BACK.upper())
    elsewhere = ("https://rails.example:444/back", "https://rails.example.evil.example/back")
    for change in ({"client_id": "nobody"}, *({"redirect_uri": u} for u in changed + elsewhere)):
        for also in ({}, {"response_type": "token"}, {"scope": "all"}):
            checked = app.check(ada, **change, **also)
            assert (checked["consent"], checked["unsound"]["redirect_to"]) == (None, None)
        problem(app.answer(ada, **change), 409, "unsound_authorization")


def test_other_faults_are_explained_with_a_way_back(app, ada):
    for change, error in (
        ({"code_challenge": None, "code_challenge_method": None}, "invalid_request"),
        ({"code_challenge_method": "plain"}, "invalid_request"),
        ({"code_challenge_method": None}, "invalid_request"),
        ({"response_type": "token"}, "unsupported_response_type"),
        ({"scope": "play admin"}, "invalid_scope"),
    ):
        unsound = app.check(ada, **change)["unsound"]
        assert unsound["error"] == parameters_of(unsound["redirect_to"])["error"] == error
        problem(app.answer(ada, **change), 409, "unsound_authorization")
    for query in (f"{app.query()}&scope=read", "client_id=%00&response_type=code"):
        checked = ok(ada.post("/v1/oauth/authorization-checks", json={"query": query}))
        assert checked["unsound"]["error"] == "invalid_request"


def test_left_out_the_scope_is_read_and_the_redirect_is_the_only_one(app, ada):
    code = app.code(ada, scope=None, redirect_uri=None)
    assert ok(app.redeem(code, redirect_uri=None))["scope"] == "read"


def test_a_program_on_the_persons_own_device_may_take_any_port(bench, ada):
    app = App(bench.watcher, ada, "http://127.0.0.1/back?app=1", "org.example.rails:/back")
    for uri in ("http://127.0.0.1:50123/back?app=1", "org.example.rails:/back"):
        assert app.check(ada, redirect_uri=uri)["consent"]["site"] is None
        assert ok(app.answer(ada, redirect_uri=uri))["redirect_to"].startswith(uri)
    for uri in ("http://127.0.0.1:1/other", "http://127.0.0.1:1@evil.example/back?app=1", None):
        assert app.check(ada, redirect_uri=uri)["consent"] is None


@pytest.mark.parametrize("uri", ["com.example.app://done", "com.example.app:///done?a=b%20c"])
def test_a_browser_goes_back_to_the_very_address_that_was_registered(bench, ada, uri):
    back = ok(App(bench.watcher, ada, uri).answer(ada, redirect_uri=uri))["redirect_to"]
    assert back.partition("?")[0] == uri.partition("?")[0]
    assert parameters_of(back).items() >= parameters_of(uri).items()


def test_only_an_address_that_cannot_be_misread_or_overheard_is_registered(ada):
    for uri in (
        *("http://rails.example/back", "https://rails.example/#back", "https://*.example/"),
        *("https://a.example@b.example/", "https://a.example\\@b.example/", "https://ä.example/"),
        *("javascript:alert(1)", "javascript://a.b/%0aalert(1)", "data:/text", "rails:/back"),
        *("/back", "http://127.0.0.1.evil.example/", "rails.example:8080/back", "https://a/ b"),
    ):
        faults = problem(register(ada, BACK, uri), 422, "validation_failed")["faults"]
        assert faults["redirect_uris.1"]["code"] == "not_a_redirect_uri", uri
    assert ok(register(ada, f" {BACK}\n"), 201)["redirect_uris"] == [BACK]
