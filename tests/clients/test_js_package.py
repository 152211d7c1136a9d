import json
import re

import pytest

from tests.clients.javascript import CHECKOUT
from tests.support.node import run_with_node

pytestmark = pytest.mark.drill


def test_the_package_brings_nothing_else_with_it(js_app):
    installed = json.loads((js_app / "package-lock.json").read_text())["packages"]
    assert set(installed) == {"", "node_modules/trunkline-client"}


def test_an_app_type_checks_strictly_and_its_mistakes_do_not(js_app):
    tools = js_app.parent / "js-source/clients/js"
    run_with_node(
        js_app,
        f"{tools}/node_modules/.bin/tsc --strict --noEmit"
        " --module nodenext --target es2022 usage.ts",
    )


def test_the_source_is_formatted(js_app):
    run_with_node(js_app.parent / "js-source/clients/js", "node_modules/.bin/prettier --check .")


def test_the_documented_client_is_short_and_plays_a_game(js_app, stack):
    page = (CHECKOUT / "docs/building/javascript.md").read_text()
    program = re.search(r"```js\n(.*?)```", page, re.DOTALL)[1]
    assert len(program.splitlines()) <= 20
    assert program in (CHECKOUT / "clients/js/README.md").read_text()
    (js_app / "documented.js").write_text(program.replace("http://127.0.0.1:8080", stack.url))
    assert re.search(r"ranks: \[ [12], [12] \]", run_with_node(js_app, "node documented.js"))


def test_the_browser_client_ships_only_the_parts_that_it_uses():
    built = CHECKOUT / "services/web/trunkline_web/static/built"
    bundle = "".join(file.read_text() for file in built.glob("*.js"))
    assert "Idempotency-Key" in bundle
    assert not re.search("code_verifier|refreshKey|webhook-", bundle)
