"""A first visit on a phone: how many requests it takes, and how soon it can be played.

./run exec python -m benchmarks.first_visit
"""

import asyncio
import json
import shutil
import statistics
import sys
from typing import NamedTuple

from playwright.async_api import Browser, async_playwright

from benchmarks.load import connected, played_table
from benchmarks.local_stack import settled_stack
from benchmarks.recording import recordings
from benchmarks.slow_link import Direction, SlowLink

VISITS = 5
# Lighthouse's "slow 4G".
ROUND_TRIP_SECONDS, DOWN_BITS, UP_BITS = 0.15, 1.6e6, 750e3
# For what comes after the page is usable: fonts, streams and the service worker's files.
AFTERWARDS_SECONDS = 3
TURNS_PLAYED = 20

_WHEN_SHOWN = """selector => {
    const look = () => document.querySelector(selector)
        ? requestAnimationFrame(() => (window.shownAt = performance.now()))
        : requestAnimationFrame(look);
    look();
}"""


class Page(NamedTuple):
    name: str
    path: str
    # What is there once it can be played.
    sign: str
    credentials: object = None


class Visit(NamedTuple):
    seconds: float
    requests: int
    kilobytes: float


async def visit(browser: Browser, port: int, page: Page) -> Visit:
    link = SlowLink(ROUND_TRIP_SECONDS, Direction(DOWN_BITS), Direction(UP_BITS))
    async with (
        link.to(port) as url,
        await browser.new_context(
            viewport={"width": 390, "height": 720}, is_mobile=True, has_touch=True
        ) as context,
    ):
        if page.credentials:
            held = json.dumps(json.dumps(page.credentials))
            await context.add_init_script(f"localStorage['trunkline.credentials'] = {held}")
        await context.add_init_script(f"({_WHEN_SHOWN})({json.dumps(page.sign)})")
        tab = await context.new_page()
        await tab.goto(url + page.path, wait_until="commit")
        await asyncio.sleep(AFTERWARDS_SECONDS)
        while not (shown_at := await tab.evaluate("window.shownAt")):
            if await tab.evaluate("performance.now() > 30_000"):
                sys.exit(f"{page.name} never became playable.")
        await asyncio.sleep(AFTERWARDS_SECONDS)
    return Visit(shown_at / 1000, len(link.requests), link.down.carried / 1000)


async def pages_on(url: str) -> list[Page]:
    pages = [Page("The home page", "/", ".shelf button")]
    async with connected(url) as connection:
        for title, recording in {one.title: one for one in recordings()}.items():
            table = await played_table(url, recording, TURNS_PLAYED)
            token = table.tokens[table.turns[0].seat]
            held = {"token": token, "account": await connection.call("GET /v1/me", token)}
            game = f"/games/{table.id}"
            pages += [
                Page(f"{title}, the lesson", f"/learn/{title}", ".board .name"),
                Page(f"{title}, watching", game, ".board .name"),
                Page(f"{title}, on my turn", game, ".board .target", held),
            ]
    return pages


async def main(url: str) -> None:
    chromium = shutil.which("chromium") or sys.exit("This needs Chromium on the PATH.")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium)
        for page in await pages_on(url):
            port = int(url.rpartition(":")[2])
            seconds, requests, kilobytes = zip(
                *[await visit(browser, port, page) for _ in range(VISITS)], strict=True
            )
            print(
                f"{page.name}: {max(requests)} requests, {max(kilobytes):.0f} kB, playable in "
                f"{statistics.median(seconds):.2f} s ({min(seconds):.2f} to {max(seconds):.2f})"
            )


if __name__ == "__main__":
    with settled_stack() as stack:
        asyncio.run(main(stack.url))
