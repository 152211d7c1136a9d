"""As much of `Tab` as `moves.py` uses, for a browser that WebDriver drives."""

import json
import re
from dataclasses import dataclass, replace

from selenium.webdriver import ActionChains

from tests.browser.tab import CREDENTIALS
from tests.support.waiting import wait_for

_SELECTORS = {"button": "button", "dialog": "dialog[open]", "region": "section"}

_FIND = """
const nameOf = (one) =>
    (one.getAttribute("aria-label") ?? one.textContent).replace(/\\s+/g, " ").trim();
let found = [document];
for (const [selector, name] of arguments[0]) {
    found = found.flatMap((outer) => [...outer.querySelectorAll(selector)]).filter(
        (one) => one.getClientRects().length && new RegExp(name).test(nameOf(one)));
}
const element = found[arguments[1]];
"""

# Where to click, once it is enabled and nothing lies over it. A board's target is itself unseen.
_SPOT = f"""{_FIND}
if (!element || element.matches("[aria-disabled=true], [aria-busy]")) return null;
if (!element.ownerSVGElement) element.scrollIntoView({{block: "nearest", inline: "nearest"}});
const box = element.getBoundingClientRect();
const spot = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
const onTop = document.elementFromPoint(...spot);
return (element.ownerSVGElement ?? element).contains(onTop) ? spot : null;
"""

# WebKit's driver gives no access to the console, so the page keeps a list.
_NOTE_ERRORS = """
const note = (what) => window.errorsNoted.push(String(what));
window.errorsNoted = [];
addEventListener("error", ({message, target}) => note(message ?? `No ${target.outerHTML}`), true);
addEventListener("unhandledrejection", ({reason}) => note(`${reason} ${reason?.stack}`));
addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
window.console.error = (...words) => note(words.join(" "));
"""

_TURN_IS_ANSWERED = """
return performance.getEntriesByType("resource").some(({name}) => name.endsWith("/turns"));
"""


@dataclass(frozen=True)
class Locator:
    """Selectors, each with a pattern for the name, from the outermost in."""

    path: tuple = ()
    place: int = 0

    def within(self, selector, name=None):
        pattern = f"^{re.escape(name)}$" if isinstance(name, str) else name.pattern if name else ""
        return Locator((*self.path, (selector, pattern)))

    def get_by_role(self, role, name=None):
        return self.within(", ".join(filter(None, (_SELECTORS.get(role), f"[role={role}]"))), name)

    def nth(self, place):
        return replace(self, place=place)

    @property
    def first(self):
        return self.nth(0)


class DrivenTab:
    def __init__(self, driver, url, client):
        self.driver, self.url = driver, url
        token = client.headers["Authorization"].removeprefix("Bearer ")
        held = json.dumps({"token": token, "account": client.me()})
        # From a page that is not the client, which would write its last player back.
        driver.get(f"{url}/service-worker.js")
        driver.delete_all_cookies()
        driver.execute_script("localStorage.clear()")
        driver.execute_script("localStorage.setItem(...arguments)", CREDENTIALS, held)

    def open_game(self, game):
        """By its link on the home page, so that errors are being noted when it is first drawn."""
        self.driver.get(self.url)
        self.driver.execute_script(_NOTE_ERRORS)
        self.hit(Locator().within(f'a[href="/games/{game["id"]}"]'))

    def errors(self):
        """None if the page has been loaded again, and so has lost its list."""
        return self.driver.execute_script("return window.errorsNoted")

    def role(self, role, name=None):
        return Locator().get_by_role(role, name)

    def has(self, locator):
        return self._ask(f"{_FIND} return Boolean(element)", locator)

    def wait_to_see(self, locator):
        wait_for(lambda: self.has(locator))

    def shows(self, text):
        self.wait_to_see(Locator().within("body *", text))

    def hit(self, locator):
        def spot_at_rest():
            spot = self._ask(_SPOT, locator)
            self.driver.execute_async_script("requestAnimationFrame(arguments[0])")
            return spot == self._ask(_SPOT, locator) and spot

        mouse = ActionChains(self.driver, duration=0).w3c_actions
        mouse.pointer_action.move_to_location(*wait_for(spot_at_rest)).click()
        mouse.perform()

    def press(self, name):
        self.hit(self.role("button", name))

    def tap_board(self, name):
        target = Locator().within(f'[id="target-{name}"]')
        self.wait_to_see(target)
        if self.has(zoom_out := self.role("button", "Show the whole board")):
            self.hit(zoom_out)
        self.hit(target)

    def send(self, name):
        self.driver.execute_script("performance.clearResourceTimings()")
        self.press(name)
        wait_for(lambda: self.driver.execute_script(_TURN_IS_ANSWERED))

    def _ask(self, script, locator):
        return self.driver.execute_script(script, locator.path, locator.place)
