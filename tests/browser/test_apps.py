"""Both flows through the real pages, by an OAuth library that the server does not use."""

import re

import httpx
import pytest
from oauthlib.oauth2 import DeviceClient, OAuth2Error
from playwright.sync_api import expect
from requests_oauthlib import OAuth2Session

from tests.support.apps import App, register
from tests.support.client import PASSWORD, Client, ok

pytestmark = pytest.mark.drill


@pytest.fixture
def endpoints(stack, monkeypatch):
    monkeypatch.setenv("OAUTHLIB_INSECURE_TRANSPORT", "1")
    return httpx.get(f"{stack.url}/.well-known/oauth-authorization-server").json()


def test_signing_in_and_allowing_sends_the_browser_back_with_a_code(
    new_tab, stack, endpoints, receiver
):
    ada = stack.member()
    client_id = ok(register(ada, receiver.url, name="<i>Rails</i>"), 201)["client_id"]
    app = OAuth2Session(client_id, redirect_uri=receiver.url, scope=["play"], pkce="S256")
    tab = new_tab(path=app.authorization_url(endpoints["authorization_endpoint"])[0])
    tab.hit(tab.role("main").get_by_role("link", name="Sign in"))
    tab.fill("Username", ada.username)
    tab.fill("Password", PASSWORD)
    tab.press("Sign in")
    tab.shows("<i>Rails</i>")
    tab.shows(re.compile("^Play as you"))
    expect(tab.text(re.compile("^Create, run"))).to_have_count(0)
    with tab.page.expect_request(f"{receiver.url}?*") as back:
        tab.press("Allow")
    tab.allow_error("")

    first = app.fetch_token(endpoints["token_endpoint"], authorization_response=back.value.url)
    second = app.refresh_token(endpoints["token_endpoint"], client_id=client_id)
    assert first["refresh_token"] != second["refresh_token"]
    assert app.get(f"{stack.url}/v1/me").json()["id"] == ada.id
    url, headers, body = app._client.prepare_token_revocation_request(
        endpoints["revocation_endpoint"], second["refresh_token"], client_id=client_id
    )
    ok(httpx.post(url, headers=headers, content=body))
    assert app.get(f"{stack.url}/v1/me").status_code == 401


def test_a_newcomer_lets_a_terminal_in_as_a_guest_and_disconnects_it(new_tab, stack, endpoints):
    client_id = ok(register(stack.member()), 201)["client_id"]
    asked = {"client_id": client_id, "scope": "play"}
    waiting = ok(httpx.post(endpoints["device_authorization_endpoint"], data=asked))
    app = OAuth2Session(client=DeviceClient(client_id))

    def poll():
        return app.fetch_token(endpoints["token_endpoint"], device_code=waiting["device_code"])

    with pytest.raises(OAuth2Error, match="authorization_pending"):
        poll()
    tab = new_tab(path=waiting["verification_uri_complete"])
    tab.press("Go on as a guest")
    tab.press("Go on")
    tab.shows(re.compile(waiting["user_code"]))
    tab.press("Allow")
    tab.shows("You can go back to the app now.")
    poll()
    assert app.get(f"{stack.url}/v1/me").json()["id"] == tab.as_client().id

    tab.visit("/settings/apps")
    tab.press("Disconnect Pocket Rails")
    tab.confirm("Disconnect")
    tab.shows("No app can use your account.")
    assert app.get(f"{stack.url}/v1/me").status_code == 401


def test_a_faulty_request_is_explained_and_leads_nowhere(new_tab, stack, ada):
    app = App(lambda: Client(stack.url), ada)
    tab = new_tab(ada, f"/oauth/authorize?{app.query(redirect_uri='https://evil.example/')}")
    tab.shows(re.compile("Redirect URI is not supported"))
    expect(tab.role("main").locator("a, button")).to_have_count(0)


def test_an_author_registers_an_app_in_settings(new_tab, ada):
    tab = new_tab(ada, "/settings/apps")
    tab.allow_error("422")
    tab.fill("Name", "Mine")
    tab.fill("Redirect addresses, one on each line", "https://a.example/\r\n\nhttp://b.example/")
    tab.press("Register app")
    tab.shows(re.compile("^Each line must be"))
    tab.fill("Redirect addresses, one on each line", "https://a.example/\n\n org.example.a:/b ")
    tab.press("Register app")
    shown = tab.role("textbox", "Client ID of Mine").input_value()
    (app,) = ada.pages("/v1/me/apps")
    assert (app["client_id"], app["redirect_uris"]) == (
        shown,
        ["https://a.example/", "org.example.a:/b"],
    )
