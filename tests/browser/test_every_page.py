"""Each page, with the longest names, passes axe-core and fits its screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hosting_pages import HOSTING_PAGES
from tests.browser.joining_pages import joining_pages
from tests.browser.tab import DESKTOP, PHONE, SMALL_PHONE
from tests.support.apps import BACK, App
from tests.support.client import BOT, DAY, ME, OPEN, Client, in_phase, ok, play, seat_all, unique
from tests.support.cup import knockout, round_robin, swiss
from tests.support.exercises import BLUNDERED_AT, daily_puzzle, game_with_a_blunder
from tests.support.live_cup import LiveCup
from tests.support.node import INSTALL, WEB_PROJECT, run_with_node
from tests.support.waiting import LONG_PATIENCE_SECONDS, wait_for
from trunkline_core.base.languages.catalogue import PSEUDO, catalogue_of
from trunkline_web.edition import CATALOGUES

pytestmark = pytest.mark.drill

_FINDINGS = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    const found = violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`);
    const tooWide = [...document.querySelectorAll("html, .dock, .panel, .players")]
        .filter((element) => element.scrollWidth > element.clientWidth + 1);
    return [...found, ...tooWide.map((element) => `too wide: ${element.className}`)];
}"""

# What is wider than the screen with no way to scroll to it, and controls that their words outgrow.
_CUT_OFF = """async () => {
    await document.fonts.ready;
    const isScroller = (one) => /auto|scroll/.test(getComputedStyle(one).overflowX);
    const scrolls = (one) =>
        one && one !== document.body && (isScroller(one) || scrolls(one.parentElement));
    const controls = "button, .button, nav a, label, select, summary, .pill, .page h1, h2";
    const cut = [...document.querySelectorAll(controls)].filter((one) => {
        const { left, right, width } = one.getBoundingClientRect();
        if (!one.checkVisibility() || width <= 1 || one.closest(".unseen, svg")) return false;
        const isOutside = left < -1 || right > document.documentElement.clientWidth + 1;
        const words = document.createRange();
        const parts = [one, ...one.querySelectorAll("span:not(.unseen, .count), small")];
        const spills = parts.some((part) =>
            [...part.childNodes].some((text) => {
                if (!text.data?.includes("«") || text.nodeType !== Node.TEXT_NODE) return false;
                words.selectNode(text);
                return [...words.getClientRects()].some((line) =>
                    line.width > 1 && (line.left < left - 1 || line.right > right + 1));
            }));
        return spills || (isOutside && !scrolls(one.parentElement));
    });
    const tooWide = [...document.querySelectorAll("html, .dock, .panel, .players, dialog")]
        .filter((element) => element.scrollWidth > element.clientWidth + 1);
    return [
        ...cut.map((one) => `cut off: ${one.tagName}.${one.className} ${one.innerText}`),
        ...tooWide.map((element) => `too wide: ${element.tagName}.${element.className}`),
    ];
}"""


@pytest.fixture(scope="module")
def axe():
    script = WEB_PROJECT / "node_modules" / "axe-core" / "axe.min.js"
    if not script.exists():
        run_with_node(WEB_PROJECT, INSTALL)
    return script.read_text()


def tournament_pages(stack, organiser):
    players = [f"{'W' * 23}{letter}" for letter in "abcde"]
    settings = {"organiser": organiser, "name": "W" * 100, "description": "W" * 200}
    cup = LiveCup(stack, players, swiss(1, advance=4), knockout(), **settings).start()
    cup.play_round()
    cup.order("announcements", text="W" * 200)
    league = LiveCup(stack, players, round_robin(group_size=3), league={}, **settings).start()
    views = ("standings&stage=1", "standings&stage=0", "rounds&stage=1", "bracket", "cross-table")
    return [
        *("/tournaments", "/tournaments/new", f"{cup.page}/settings", f"{league.page}/settings"),
        *(f"{cup.page}?view={view}" for view in (*views, "players", "news")),
        *(league.page, f"{league.page}?view=cross-table"),
    ]


def mistake_page(ada, bob):
    player, game = game_with_a_blunder([ada, bob])
    assert player is ada
    review = f"/v1/games/{game['id']}/review"
    wait_for(lambda: ok(ada.get(review))["status"] == "ready", LONG_PATIENCE_SECONDS)
    return f"/games/{game['id']}/mistakes/{BLUNDERED_AT}"


@pytest.fixture(scope="module")
def world(stack):
    """A member, and each page's path with what to press there."""
    ada, bob = (stack.member(unique("W" * 24)) for _ in range(2))
    settings = {
        "name": "W" * 100,
        "description": "<h1>W</h1>" * 50,
        "seasons": {"length_seconds": DAY},
    }
    made = ada.post(
        "/v1/ladders", json={"title": "transamerica", "format": "challenge", **settings}
    )
    ladder = f"/ladders/{ok(made, 201)['id']}"
    for member in (bob, ada):
        ok(member.post(f"/v1{ladder}/join", json={}))
    ada.resign(
        ok(ada.post(f"/v1{ladder}/games", json={"usernames": [ada.username, bob.username]}), 201)
    )
    wait_for(lambda: ada.pages(f"/v1{ladder}/results"))
    ok(ada.new_token("read", name="W" * 100), 201)

    app = App(lambda: Client(stack.url), ada, BACK, f"{BACK}/{'w' * 400}", name="W" * 60)
    app.tokens_for(ada, "play organise")
    consent, device = (
        f"/oauth/authorize?{app.query(scope='play organise')}",
        f"/device?user_code={app.start_device()['user_code']}",
    )

    def game_at(until, *bots, **fields):
        return (
            "/games/"
            + play([ada, bob], seat_all([ada, bob], *bots, seed="browser", **fields), until)["id"]
        )

    def mine(phase):
        return lambda now: now["you"] == 0 and now["legal_actions"] and in_phase(phase)(now)

    rails, routes = (
        game_at(mine("building"), *[BOT] * 4),
        game_at(mine("playing"), BOT, title="first-journey"),
    )
    ok(bob.post(f"/v1{rails}/messages", json={"text": "W" * 1000}), 201)
    over = game_at(lambda _: False, title="first-journey")
    cup = {"name": "W" * 100, "title": "transamerica", "stages": [{"format": "knockout"}]}
    pages = [
        f"/tournaments/{ok(ada.post('/v1/tournaments', json=cup), 201)['id']}/organise",
        *("/", "/new", "/tables", "/ladders", "/ladders/new", "/inbox", "/settings"),
        *(
            f"/settings/{name}"
            for name in ("notifications", "privacy", "safety", "vacation", "apps", "tokens")
        ),
        *(consent, device, f"/oauth/authorize?{app.query(scope='all')}", "/about"),
        *("/sign-in", "/sign-up", "/forgot-password", "/rules/first-journey", "/records"),
        *("/records/replay", "/learn/first-journey", "/learn/transamerica"),
        *("/puzzles/first-journey", f"/puzzles/transamerica/{daily_puzzle(ada)['id']}"),
        mistake_page(ada, bob),
        *(
            ladder,
            f"{ladder}/organise",
            f"{ladder}/members/{ada.username}",
            f"/players/{bob.username}",
        ),
        f"/ladders/{ada.pages('/v1/ladders', bots_only=True)[-1]['id']}",
        f"/games/{ada.create(ME, OPEN)['id']}",
        bob.create(ME, OPEN)["join_url"].removeprefix("/v1"),
        *joining_pages(stack, ada),
        *tournament_pages(stack, ada),
        *(rails, routes, over, f"{over}/replay"),
        game_at(mine("confirming"), *[BOT] * 4),
        game_at(mine("playing"), BOT, BOT, title="first-journey", preset="published"),
        game_at(mine("choosing_tickets"), title="first-journey"),
    ]
    presses = {rails: ["Plan", re.compile("^Chat"), "Moves", "Game menu", "Resign"]}
    presses[device] = ["Go on"]
    presses |= {f"/learn/{title}": ["Start"] for title in ("first-journey", "transamerica")}
    return ada, {path: presses.get(path, []) for path in pages}


@pytest.mark.parametrize(
    ("screen", "colours"), [(PHONE, "light"), (DESKTOP, "dark")], ids=["phone", "desktop"]
)
def test_no_page_has_a_serious_finding_or_is_too_wide(new_tab, world, axe, screen, colours):
    ada, pages = world
    tab, findings = new_tab(ada, screen=screen, color_scheme=colours), {}
    for path, presses in pages.items():
        tab.visit(path)
        expect(tab.role("heading", re.compile("Nothing here|That did not work"))).to_have_count(0)
        tab.page.evaluate(axe)
        tab.page.locator(".folded").evaluate_all("all => all.forEach((one) => (one.open = true))")
        findings[path] = tab.page.evaluate(_FINDINGS)
        for name in presses:
            tab.press(name)
            findings[path] += tab.page.evaluate(_FINDINGS)
    assert {path: found for path, found in findings.items() if found} == {}


@pytest.mark.parametrize("screen", [SMALL_PHONE, DESKTOP], ids=["phone", "desktop"])
def test_no_page_breaks_in_a_long_language(new_tab, stack, world, screen):
    ada, pages = world
    staff = {path: [] for path in HOSTING_PAGES if path.startswith("/admin")}
    words, findings = catalogue_of(PSEUDO, CATALOGUES).forms, {}
    for person, tour in (
        (ada, pages),
        (stack.member().promoted(stack), staff),
        (None, {"/": [], "/sign-in": [], "/device": []}),
    ):
        tab = new_tab(person, screen=screen, locale=PSEUDO)
        for path, presses in tour.items():
            tab.visit(path.replace("{username}", ada.username))
            expect(tab.page.locator("main")).to_contain_text("«")
            tab.page.locator(".folded").evaluate_all(
                "all => all.forEach((one) => (one.open = true))"
            )
            found = findings.setdefault(path, [])
            found += tab.page.evaluate(_CUT_OFF)
            for name in presses:
                tab.press(_in_long_words(name, words))
                found += tab.page.evaluate(_CUT_OFF)
    assert {path: sorted(set(found)) for path, found in findings.items() if found} == {}


def _in_long_words(name, words):
    if isinstance(name, re.Pattern):
        return re.compile(words[name.pattern.removeprefix("^")][0].removesuffix("»"))
    return words[name][0]


def test_the_tour_leaves_out_no_page(world):
    patterns = re.findall(r'"(/[^"]*)": open', (WEB_PROJECT / "src" / "routes.js").read_text())
    assert len(patterns) > 15
    toured = [*world[1], *HOSTING_PAGES]
    for pattern in patterns:
        shape = re.sub(r":\w+", "[^/]+", pattern)
        assert any(re.fullmatch(shape, path.partition("?")[0]) for path in toured), pattern
