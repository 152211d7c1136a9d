"""The example app, installed and exported as its README says, with no network but the registry."""

import re
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import chromium, chromium_path, new_tab  # noqa: F401
from tests.browser.tab import CREDENTIALS
from tests.clients.javascript import copy_of_checkout
from tests.support.apps import register
from tests.support.client import ok
from tests.support.node import recent_search_path, run_with_node

pytestmark = pytest.mark.drill

HERMES_BYTECODE = bytes.fromhex("c61fbc03c103191f")


@pytest.fixture(scope="module")
def exported(stack, tmp_path_factory):
    redirects = ("http://localhost/", "org.example.trunkline:/signed-in")
    client_id = ok(register(stack.member(), *redirects), 201)["client_id"]
    folder = tmp_path_factory.mktemp("expo")
    app = copy_of_checkout(folder, "examples/expo") / "examples/expo"
    run_with_node(
        app,
        "npm ci --prefer-offline --no-audit --no-fund --include=dev",
        "npm run types",
        "node_modules/.bin/expo export --platform all",
        patience=900,
        PATH=recent_search_path(),
        # Metro's cache would keep an earlier run's address and client id.
        TMPDIR=str(folder),
        CI="1",
        EXPO_OFFLINE="1",
        EXPO_NO_TELEMETRY="1",
        EXPO_PUBLIC_TRUNKLINE_URL=stack.url,
        EXPO_PUBLIC_TRUNKLINE_CLIENT_ID=client_id,
    )
    return app / "dist"


@contextmanager
def serving(folder):
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://localhost:{server.server_port}/"
        finally:
            server.shutdown()


@pytest.mark.parametrize("platform", ["android", "ios"])
def test_the_phones_bundles_compile_for_hermes(exported, platform):
    (bundle,) = exported.glob(f"_expo/static/js/{platform}/*.hbc")
    assert bundle.read_bytes().startswith(HERMES_BYTECODE)
    assert b"code_verifier" in bundle.read_bytes()


def test_the_web_build_signs_in_from_another_origin_and_plays_a_game(exported, new_tab, ada):  # noqa: F811
    tab = new_tab(ada)
    tab.allow_error("favicon")
    with serving(exported) as site:
        tab.page.goto(site)
        for answer in ("Decline", "Allow"):
            tab.press("Sign in")
            tab.shows("Pocket Rails")
            tab.press(answer)
            expect(tab.page).to_have_url(site)
            expect(tab.role("alert")).to_have_count(int(answer == "Decline"))
        tab.press("Play a bot")
        expect(tab.role("img", "The board").first).to_be_visible()
        assert tab.page.evaluate("name => localStorage.getItem(name)", CREDENTIALS) is None

        tab.page.reload()
        tab.press("Go on against a bot")
        moves = tab.page.get_by_role("button", name=re.compile("^(Claim|Keep|draw cards|pass)"))
        end, turns = tab.text(re.compile("^(You won|The game is over)")), 0
        while True:
            expect(moves.or_(end).first).to_be_visible()
            if end.count():
                break
            with tab.page.expect_response("**/turns") as reply:
                tab.hit(moves.last)
            assert reply.value.ok
            expect(tab.text("Sending your turn…")).to_have_count(0)
            turns += 1
        (game,) = ada.pages("/v1/games", mine=True)
        assert (game["status"], turns > 5) == ("finished", True)

        tab.press("My games")
        tab.press("Sign out")
        expect(tab.role("button", "Sign in")).to_be_visible()
        assert ada.pages("/v1/me/connected-apps") == []
