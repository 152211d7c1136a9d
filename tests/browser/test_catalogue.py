"""A catalogue made from the template changes the client's words."""

import json
import re

import pytest
from babel.messages.pofile import read_po
from playwright.sync_api import expect

from tests.browser.moves import on_adas_turn
from tests.support.node import WEB_PROJECT

pytestmark = pytest.mark.drill

# Polish has three forms for whole numbers: for 1, for 2 to 4, and for 5 and most others.
FORMS = ("one", "few", "many")


def made_up_catalogue():
    with (WEB_PROJECT / "messages.pot").open("rb") as template:
        messages = [message for message in read_po(template) if message.id]
    return {
        "\4".join(filter(None, (one.context, one.id[0] if one.pluralizable else one.id))): (
            [f"«{form}: {one.id[1]}»" for form in FORMS] if one.pluralizable else [f"«{one.id}»"]
        )
        for one in messages
    }


def test_the_controls_speak_the_pages_language_with_its_plurals(new_tab, ada, bob):
    catalogue = json.dumps(made_up_catalogue()).replace("<", "\\u003c")

    def translated(route):
        reply = route.fetch()
        page = reply.text().replace('lang="en"', 'lang="pl"')
        held = f'<script type="application/json" id="catalogue">{catalogue}</script></head>'
        route.fulfill(response=reply, body=page.replace("</head>", held))

    game, tab = on_adas_turn(ada, bob), new_tab(ada)
    for path in ("/", "/inbox", "/settings", "/ladders/new", "/tables", f"/games/{game['id']}"):
        tab.page.route(tab.url + path, translated)
        tab.visit(path)
        names = tab.page.locator("button, .button, nav a").evaluate_all(
            "all => all.map((one) => one.ariaLabel ?? one.textContent)"
        )
        assert names
        assert [name for name in names if "«" not in name] == [], path
    me = tab.page.locator(".players .me")
    expect(me.get_by_role("img", name="«few: 4 cards»")).to_be_visible()
    expect(me.get_by_role("img", name=re.compile("«many: 20 trains"))).to_be_visible()
