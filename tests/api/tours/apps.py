from tests.support.apps import BACK, App, approve, refused
from tests.support.client import ok


def tour_apps(bench, checked):
    ada = checked(bench.member())
    app = App(lambda: checked(bench.watcher()), ada)
    ok(app.http.get("/.well-known/oauth-authorization-server"))
    assert app.check(ada)["consent"]
    assert app.check(ada, scope="all")["unsound"]
    tokens, waiting = app.tokens_for(ada), app.start_device()
    refused(app.poll(waiting), "authorization_pending")
    ok(ada.post("/v1/oauth/device-checks", json={"user_code": waiting["user_code"]}))
    ok(approve(ada, waiting["user_code"]))
    ok(app.post("revoke", token=tokens["access_token"]))
    ok(ada.patch(f"/v1/me/apps/{app.id}", json={"redirect_uris": [BACK]}))
    for path in ("/v1/me/connected-apps", "/v1/me/apps"):
        assert ada.pages(path)
        ok(ada.delete(f"{path}/{app.id}"), 204)
