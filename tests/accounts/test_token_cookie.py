"""The spare copy of a browser's token."""

from tests.support.client import ME, OPEN, ok

REMEMBERED = "/v1/tokens/remembered"
TOKEN, HINT = "trunkline-token", "trunkline-remembered"


def remembered_guest(bench):
    """A browser with nothing left but its cookies."""
    browser = bench.watcher()
    return browser, ok(browser.post("/v1/guests", json={"remember": True}), 201)


def test_a_cookie_is_set_only_on_request_and_gives_the_token_back(bench):
    assert not bench.guest().cookies
    browser, credentials = remembered_guest(bench)
    reply = browser.get(REMEMBERED)
    assert (ok(reply), reply.headers["Cache-Control"]) == ({"credentials": credentials}, "no-store")


def test_the_cookie_lets_nobody_in_and_no_other_site_can_read_or_remove_it(still_bench):
    browser, credentials = remembered_guest(still_bench(TRUNKLINE_CORS_ORIGINS="*"))
    assert browser.try_create(ME, OPEN).status_code == 401
    assert browser.put(REMEMBERED).status_code == 401
    for site in ("cross-site", "same-site", "none"):
        elsewhere = {"Sec-Fetch-Site": site, "Origin": "https://elsewhere.invalid"}
        reply = browser.get(REMEMBERED, headers=elsewhere)
        assert ok(reply) == {"credentials": None}
        assert "Access-Control-Allow-Credentials" not in reply.headers
        ok(browser.delete(REMEMBERED, headers=elsewhere), 204)
    as_a_form = {"content": '{"remember": true}', "headers": {"Content-Type": "text/plain"}}
    assert browser.post("/v1/guests", **as_a_form).status_code == 415
    assert ok(browser.get(REMEMBERED))["credentials"] == credentials


def test_over_https_the_cookie_is_bound_to_the_host_and_hidden_from_scripts(bench):
    reply = bench.guest().put(REMEMBERED, headers={"X-Forwarded-Proto": "https"})
    token, hint = (set(cookie.split("; ")) for cookie in reply.headers.get_list("Set-Cookie"))
    assert any(part.startswith(f"__Host-{TOKEN}=tl_") for part in token)
    assert {"Secure", "HttpOnly", "SameSite=Lax", "Path=/", "Max-Age=34560000"} <= token
    assert f"{HINT}=yes" in hint


def test_a_page_brings_back_the_hint_and_never_carries_the_token(bench):
    assert "Set-Cookie" not in bench.watcher().get("/").headers
    browser, _ = remembered_guest(bench)
    browser.cookies.delete(HINT)
    assert list(browser.get("/").cookies) == [HINT]


def test_signing_out_ends_the_copy_too(bench):
    browser, credentials = remembered_guest(bench)
    ok(bench.watcher().holding(credentials).delete("/v1/tokens/current"), 204)
    assert ok(browser.get(REMEMBERED)) == {"credentials": None}
    assert not browser.cookies

    browser, _ = remembered_guest(bench)
    ok(browser.delete(REMEMBERED), 204)
    assert not browser.cookies
