"""The client in a browser, used as a player does: by what things are called."""

import json
import re

from playwright.sync_api import expect

from tests.support.client import Client

PATIENCE_MILLISECONDS = 45_000
PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}
SIDEWAYS = PHONE | {"viewport": {"width": 760, "height": 360}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
CREDENTIALS = "trunkline.credentials"
_OVERLAPS = """async (selectors) => {
    await document.fonts.ready;
    const [covers, things] = selectors.map((selector) =>
        [...document.querySelectorAll(selector)].map((one) => one.getBoundingClientRect()));
    return things.filter(({ x, y, width, height }) => covers.some((cover) =>
        Math.abs(x + width / 2 - cover.x - cover.width / 2) < cover.width / 2 &&
        Math.abs(y + height / 2 - cover.y - cover.height / 2) < cover.height / 2)).length;
}"""


class Tab:
    def __init__(self, chromium, url, client, screen=PHONE, **options):
        stored = []
        if client:
            token = client.headers["Authorization"].removeprefix("Bearer ")
            held = json.dumps({"token": token, "account": client.me()})
            stored.append({"name": CREDENTIALS, "value": held})
        self.url, self.has_touch = url, screen.get("has_touch", False)
        self.context = chromium.new_context(
            base_url=url,
            storage_state={"origins": [{"origin": url, "localStorage": stored}]},
            **{"reduced_motion": "reduce", "service_workers": "block"} | screen | options,
        )
        self.context.set_default_timeout(PATIENCE_MILLISECONDS)
        self.page = self.context.new_page()
        self._errors, self._allowed = [], []
        self.page.on("pageerror", lambda error: self._errors.append(error.stack))
        self.page.on("console", lambda said: said.type == "error" and self._note(said))

    def _note(self, said):
        self._errors.append(f"{said.text} {said.location['url']}")

    def allow_error(self, pattern):
        """The browser itself logs every request that fails."""
        self._allowed.append(f"Failed to load resource.*{pattern}")

    def unexpected_errors(self):
        return [e for e in self._errors if not any(re.match(p, e) for p in self._allowed)]

    def visit(self, path):
        self.page.goto(f"/games/{path['id']}" if isinstance(path, dict) else path)
        expect(self.page.get_by_role("heading", level=1)).to_be_visible()

    def as_client(self):
        """The same account, through the API."""
        held = self.page.evaluate("name => localStorage.getItem(name)", CREDENTIALS)
        return Client(self.url).holding(json.loads(held))

    def role(self, role, name=None):
        return self.page.get_by_role(role, name=name, exact=True)

    def hit(self, locator):
        locator.tap() if self.has_touch else locator.click()

    def press(self, name):
        self.hit(self.role("button", name))

    def follow(self, name):
        self.hit(self.role("link", name).first)

    def confirm(self, name):
        self.hit(self.role("dialog").get_by_role("button", name=name, exact=True))
        expect(self.role("dialog")).to_have_count(0)

    def fill(self, label, text):
        self.page.get_by_label(label, exact=True).fill(str(text))

    def choose(self, label, text):
        self.role("combobox", label).select_option(label=text)

    def text(self, text):
        return self.page.get_by_text(text, exact=True)

    def shows(self, text):
        expect(self.text(text).first).to_be_visible()

    def is_at(self, pattern):
        expect(self.page).to_have_url(re.compile(f"{pattern}$"))

    @property
    def game(self):
        self.is_at("/games/[^/]+")
        return {"id": self.page.url.rpartition("/")[2]}

    def target(self, name):
        return self.page.locator(f'[id="target-{name}"]')

    def tap_board(self, name):
        """At the place where it is drawn, with the whole board in view."""
        # A new round zooms out by itself, so first wait for the position that has the target.
        expect(self.target(name)).to_be_attached()
        if self.role("button", "Show the whole board").count():
            self.press("Show the whole board")
        self.hit(self.target(name))

    def overlaps(self, covers, things):
        """How many of the things have their middle under one of the covers."""
        return self.page.evaluate(_OVERLAPS, [covers, things])

    def send(self, name):
        with self.page.expect_response("**/turns") as reply:
            self.press(name)
        assert reply.value.ok, reply.value.text()
