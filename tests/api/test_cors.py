ASKING = {
    "Access-Control-Request-Method": "POST",
    "Access-Control-Request-Headers": "authorization, content-type, idempotency-key",
}


def allowed(bench, origin, path="/v1/me"):
    return (
        bench.watcher()
        .get(path, headers={"Origin": origin})
        .headers.get("Access-Control-Allow-Origin")
    )


def test_by_default_no_other_page_may_call(bench):
    assert allowed(bench, "https://app.example") is None


def test_only_the_listed_origins_may_call_and_read_refusals_too(new_bench):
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
    assert {"ETag", "Retry-After"} < set(reply.headers["Access-Control-Expose-Headers"].split(", "))
    assert set(reply.headers["Vary"].split(", ")) == {"Authorization", "Origin"}
    assert "Origin" in bench.watcher().get("/v1/titles/transamerica/maps/usa").headers["Vary"]


def test_a_star_lets_every_page_call(new_bench):
    assert allowed(new_bench(TRUNKLINE_CORS_ORIGINS="*"), "capacitor://localhost")
