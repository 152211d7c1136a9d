"""The client as an app: its manifest, its service worker, and Web Push."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.relay import Relay
from tests.support.browser import Browser
from tests.support.client import ME
from tests.support.waiting import wait_for

pytestmark = [pytest.mark.drill, pytest.mark.whole_browser]

_SHOWN = """async () => {
    const shown = await (await navigator.serviceWorker.ready).getNotifications();
    return shown.map(({ title, body, data }) => [title, body, data.page]);
}"""
# Chromium can forget a notification if asked for the list while it is being shown.
_NOTE_WHEN_SHOWN = """() => {
    const show = registration.showNotification.bind(registration);
    registration.showNotification = (...given) => show(...given).then(() => (self.isShown = true));
}"""
# A test cannot reach a browser's push service, or tap a notification.
_SUBSCRIBE = "PushManager.prototype.subscribe = async () => ({ toJSON: () => (%s) })"
_TAP = """async () => {
    const [notification] = await registration.getNotifications();
    return new Promise((resolve) => {
        clients.openWindow = resolve;
        const tap = new NotificationEvent("notificationclick", { notification });
        dispatchEvent(Object.assign(tap, { waitUntil() {} }));
    });
}"""


def test_chromium_would_install_it(chromium, stack, tmp_path, chromium_path):
    # It installs nothing from a private window, which every other test's is.
    context = chromium.browser_type.launch_persistent_context(
        tmp_path, executable_path=chromium_path
    )
    page = context.new_page()
    page.goto(stack.url)
    verdict = context.new_cdp_session(page).send("Page.getInstallabilityErrors")
    context.close()
    assert verdict["installabilityErrors"] == []


def test_it_opens_with_no_connection_and_goes_on_when_there_is_one(new_tab, stack):
    with Relay(stack.port) as relay:
        tab = new_tab(url=relay.url, service_workers="allow")
        tab.allow_error("net::")
        wait_for(lambda: tab.page.evaluate("navigator.serviceWorker.controller !== null"))
        tab.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
        relay.cut()
        tab.visit("/ladders")
        tab.shows("No connection")
        relay.mend()
        expect(tab.role("heading", "Ladders")).to_be_visible()


def test_a_push_is_shown_and_opens_its_game(new_tab, stack, ada, bob, receiver):
    keys = Browser()
    tab = new_tab(
        ada, "/settings/notifications", service_workers="allow", permissions=["notifications"]
    )
    tab.page.evaluate(f"() => {{ {_SUBSCRIBE % json.dumps(keys.subscription(receiver.url))} }}")
    tab.press("Turn on push")
    expect(tab.role("button", "Turn off push")).to_be_visible()
    game = bob.create(ME, ada.invite)
    (push,) = wait_for(lambda: receiver.received)

    devtools, registrations = tab.context.new_cdp_session(tab.page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda e: registrations.extend(e["registrations"]),
    )
    devtools.send("ServiceWorker.enable")
    wait_for(lambda: tab.page.evaluate("1") and registrations)
    message = {
        "origin": stack.url,
        "registrationId": registrations[0]["registrationId"],
        "data": json.dumps(keys.decrypt(push.body)),
    }
    (worker,) = tab.context.service_workers
    worker.evaluate(_NOTE_WHEN_SHOWN)
    devtools.send("ServiceWorker.deliverPushMessage", message)
    wait_for(lambda: worker.evaluate("self.isShown"))
    page = f"/games/{game['id']}"
    assert tab.page.evaluate(_SHOWN) == [
        ["You are invited to a game", f"TransAmerica with {bob.username}", page]
    ]
    assert worker.evaluate(_TAP) == page
