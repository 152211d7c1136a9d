import re

ASKING = {
    "Access-Control-Request-Method": "POST",
    "Access-Control-Request-Headers": "authorization, content-type, idempotency-key",
}


def allowed(bench, origin, path="/v1/tokens"):
    preflight = bench.watcher().options(path, headers=ASKING | {"Origin": origin})
    return preflight.headers.get("Access-Control-Allow-Origin")


def test_by_default_any_page_may_use_a_token_and_none_a_password_or_a_cookie(bench):
    origin = "https://app.example"
    for path in ("/v1/games", "/v1/oauth/token", "/v1/tokens/current", "/v1/nothing"):
        assert allowed(bench, origin, path) == origin
    for path in ("tokens", "tokens/", "tokens/remembered", "accounts", "guests", "exports"):
        assert allowed(bench, origin, f"/v1/{path}") is None
    for path in ("/v1/me", "/v1/server", "/.well-known/oauth-authorization-server"):
        headers = bench.watcher().get(path, headers={"Origin": origin}).headers
        assert headers["Access-Control-Allow-Origin"] == origin
        assert "Access-Control-Allow-Credentials" not in headers


def test_only_the_listed_origins_may_send_passwords(new_bench):
    bench = new_bench(TRUNKLINE_CORS_ORIGINS="https://App.example:443/, http://[::1]:5173")
    for origin in ("https://app.example", "http://[::1]:5173"):
        assert allowed(bench, origin) == allowed(bench, origin, "/v1/nothing") == origin
    for origin in ("https://app.example.evil", "https://appxexample", "http://1:5173", "null"):
        assert allowed(bench, origin) is None

    page = bench.watcher()
    page.headers["Origin"] = "https://app.example"
    preflight = page.options("/v1/games", headers=ASKING)
    assert preflight.is_success
    assert (
        preflight.headers["Access-Control-Allow-Headers"]
        == ASKING["Access-Control-Request-Headers"]
    )
    reply = page.as_guest().get("/v1/me/overview")
    assert {"Date", "ETag", "Retry-After"} < set(
        reply.headers["Access-Control-Expose-Headers"].split(", ")
    )
    assert set(reply.headers["Vary"].split(", ")) == {"Authorization", "Origin"}
    assert "Origin" in bench.watcher().get("/v1/titles/transamerica/maps/usa").headers["Vary"]


def test_a_star_lets_every_page_call(new_bench):
    assert allowed(new_bench(TRUNKLINE_CORS_ORIGINS="*"), "capacitor://localhost")


def test_one_cached_copy_of_a_clients_file_serves_its_pages_and_its_service_worker(bench):
    browser = bench.watcher()
    script = re.search(r'<script type="module" src="(.+?)"', browser.get("/").text)[1]
    assert browser.get(script).headers["Vary"] == "Accept-Encoding"
