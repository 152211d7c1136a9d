import re

import pytest

from tests.support.node import WEB_PROJECT
from trunkline_web.edition import STATIC


def test_every_page_of_the_client_can_be_opened_by_its_address(watcher):
    patterns = re.findall(r'"(/[^"]*)": open', (WEB_PROJECT / "src" / "routes.js").read_text())
    assert len(patterns) > 15
    home = watcher.get("/").text
    for pattern in patterns:
        page = watcher.get(pattern.replace(":", ""))
        assert (page.status_code, page.text) == (200, home), pattern
        assert page.headers["cache-control"] == "no-cache"


def test_the_policy_allows_nothing_inline_and_nothing_from_elsewhere(watcher):
    header = watcher.get("/").headers["content-security-policy"]
    policy = {name: values for name, *values in map(str.split, header.split(";"))}
    assert policy["default-src"] == policy["frame-ancestors"] == policy["base-uri"] == ["'none'"]
    assert policy["require-trusted-types-for"] == ["'script'"]
    sources = {value for name in policy if name.endswith("-src") for value in policy[name]}
    assert sources == {"'none'", "'self'"}


@pytest.mark.slow
def test_only_the_current_editions_files_are_kept_for_ever(watcher):
    assets = re.findall(r'"(/assets/[^"]+)"', watcher.get("/").text)
    assert {"client.js", "client.css"} < {asset.rpartition("/")[2] for asset in assets}
    for asset in assets:
        reply = watcher.get(asset)
        assert reply.content == (STATIC / asset.split("/", 3)[3]).read_bytes()
        assert reply.headers["content-encoding"] == "gzip"
        assert "immutable" in reply.headers["cache-control"]
    other = watcher.get("/assets/another/built/client.js", headers={"Accept-Encoding": "identity"})
    assert other.headers["cache-control"] == "no-store"
    assert other.headers["content-type"].startswith("text/javascript")
    assert "content-encoding" not in other.headers


def test_no_other_file_is_served(watcher):
    for path in ("../edition.py", "%2e%2e/edition.py", "index.html", "built"):
        assert watcher.get(f"/assets/any/{path}").status_code == 404
