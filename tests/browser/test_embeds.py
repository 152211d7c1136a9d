"""A club's own site, on another origin, with the snippets that the client gives."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.support.client import PASSWORD, ok, seat_all, unique
from tests.support.club import Club

pytestmark = pytest.mark.drill

READ_STORAGE = "() => { try { return localStorage.length } catch (error) { return error.name } }"


@contextmanager
def site_with(folder, page):
    (folder / "index.html").write_text(f'<!doctype html><link rel="icon" href="data:,">{page}')
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        # To a cookie, another port of the same host would be the same site.
        yield f"http://localhost:{server.server_port}/"
        server.shutdown()


def snippet_in(tab):
    tab.press("Embed")
    return tab.page.get_by_label("Code to paste").input_value()


def test_a_club_frames_standings_and_a_live_game_but_nothing_that_acts(
    stack, new_tab, ada, bob, tmp_path
):
    club, game = Club(stack, "a", name='Rails "&" <b>Ales</b>'), seat_all([ada, bob])
    tab = new_tab(ada, f"/ladders/{club.id}")
    snippets = snippet_in(tab)
    tab.visit(f"/games/{game['id']}")
    tab.press("Game menu")
    snippets += snippet_in(tab)
    requests = []
    with site_with(tmp_path, snippets) as site:
        tab.page.goto("about:blank")
        tab.page.on("request", lambda request: requests.append(request))
        tab.page.goto(site)
        standings, board = (tab.page.frame_locator("iframe").nth(n) for n in range(2))
        expect(standings.get_by_role("heading")).to_have_text('Rails "&" <b>Ales</b>')
        expect(standings.get_by_role("rowheader")).to_have_text(club["a"].username)
        expect(board.get_by_text("to move")).to_be_visible()
        bob.resign(game)
        expect(board.get_by_text("1st")).to_be_visible()
        assert requests
        assert not any({"authorization", "cookie"} & r.all_headers().keys() for r in requests)
        assert board.locator("main").evaluate(READ_STORAGE) == "SecurityError"
        with tab.context.expect_page() as opened:
            board.get_by_role("link").click()
        expect(opened.value.get_by_role("region", name="Result")).to_be_visible()

    page = tab.context.new_page()  # Its console will tell of the refusal.
    with site_with(tmp_path, f'<iframe src="{stack.url}/games/{game["id"]}"></iframe>') as site:
        with page.expect_event("requestfailed") as refused:
            page.goto(site)
        assert "BLOCKED_BY_RESPONSE" in refused.value.failure


def test_a_player_changes_their_name_in_settings(stack, new_tab):
    ada, name = stack.member(), unique("Grace")
    tab = new_tab(ada, "/settings")
    tab.fill("New username", name)
    tab.press("Take this name")
    expect(tab.role("heading", name)).to_be_visible()
    ok(ada.sign_in(name, PASSWORD), 201)
