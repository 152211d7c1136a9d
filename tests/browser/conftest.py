import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.tab import PATIENCE_MILLISECONDS, Tab
from tests.support.chromium import NO_CHROMIUM, find_chromium

expect.set_options(timeout=PATIENCE_MILLISECONDS)


@pytest.fixture(scope="module", autouse=True)
def chromium_path(request, pytestconfig):
    if path := find_chromium(whole=request.node.get_closest_marker("whole_browser")):
        return path
    return (pytest.fail if pytestconfig.getoption("--require-browser") else pytest.skip)(
        NO_CHROMIUM
    )


# Playwright holds the thread's event loop while it runs, and other modules' tests need that.
@pytest.fixture(scope="module")
def chromium(chromium_path):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path)


@pytest.fixture
def new_tab(chromium, stack):
    """Each is a browser of its own. Any error in its console fails the test."""
    tabs = []

    def make(client=None, path="/", url=stack.url, **options):
        tabs.append(Tab(chromium, url, client, **options))
        tabs[-1].visit(path)
        return tabs[-1]

    yield make
    for tab in tabs:
        tab.context.close()
    assert [error for tab in tabs for error in tab.unexpected_errors()] == []
