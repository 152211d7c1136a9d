"""The client as an app: its manifest, its service worker, and Web Push."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.relay import Relay
from tests.support.browser import Browser
from tests.support.client import ME, ok
from tests.support.database.accounts import mark_email_verified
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
# A test cannot reach a browser's push service, or tap a notification. As the Push API specifies,
# this one refuses a second key.
_PUSH_SERVICE = """([subscription, heldKey]) => {
    const bytesOf = (key) => Uint8Array.fromBase64(key, { alphabet: "base64url" });
    const made = (key) => ({
        key,
        options: { applicationServerKey: bytesOf(key).buffer },
        toJSON: () => subscription,
        unsubscribe: async () => (held = null, window.hasUnsubscribed = true),
    });
    let held = heldKey && made(heldKey);
    PushManager.prototype.getSubscription = async () => held;
    PushManager.prototype.subscribe = async ({ applicationServerKey: key }) => {
        if (held && held.key !== key) throw new DOMException("Another key", "InvalidStateError");
        return (held ??= made(key));
    };
}"""
# As Safari does, it keeps every notification, whatever its tag.
_IGNORE_TAGS = """() => {
    self.screen = [];
    registration.getNotifications = async () => [...screen];
    registration.showNotification = async (title, { data }) => {
        const shown = { title, data, close: () => screen.splice(screen.indexOf(shown), 1) };
        screen.push(shown);
    };
}"""
_PUSH_AT_ONCE = """async (payloads) => {
    const handled = [];
    for (const data of payloads) {
        const push = new PushEvent("push", data === null ? {} : { data });
        dispatchEvent(Object.assign(push, { waitUntil: (work) => handled.push(work) }));
    }
    await Promise.all(handled);
    return screen.map(({ title }) => title);
}"""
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


@pytest.fixture
def tab(new_tab, ada):
    return new_tab(
        ada, "/settings/notifications", service_workers="allow", permissions=["notifications"]
    )


def turn_on_push(tab, subscription, held_key=None):
    tab.page.evaluate(_PUSH_SERVICE, [subscription, held_key])
    tab.press("Turn on push")
    expect(tab.role("button", "Turn off push")).to_be_visible()


@pytest.mark.parametrize("is_the_servers", [True, False])
def test_a_subscription_is_replaced_only_if_it_is_under_another_key(
    tab, ada, receiver, is_the_servers
):
    key = ok(ada.get("/v1/notification-options"))["vapid_public_key"]
    other_key = Browser().subscription("")["keys"]["p256dh"]
    turn_on_push(tab, Browser().subscription(receiver.url), key if is_the_servers else other_key)
    assert tab.page.evaluate("Boolean(window.hasUnsubscribed)") != is_the_servers


@pytest.mark.parametrize("active", [True, False])
def test_a_visit_renews_an_outdated_subscription_and_keeps_the_players_choices(
    tab, ada, receiver, active
):
    turn_on_push(tab, outdated := Browser().subscription(receiver.url))
    ok(ada.adjust(ada.channels()[0], types=["your_turn"], active=active))
    renewed = [Browser().subscription(f"{receiver.url}/new"), outdated["keys"]["p256dh"]]
    tab.page.add_init_script(f"({_PUSH_SERVICE})({json.dumps(renewed)})")
    tab.page.reload()
    urls = [f"{receiver.url}/new"]
    wait_for(lambda: tab.page.evaluate("1") and [c["url"] for c in ada.channels()] == urls)
    (channel,) = ada.channels()
    assert (channel["types"], channel["active"]) == (["your_turn"], active)


def test_push_that_was_turned_off_can_be_turned_on(tab, ada, receiver):
    turn_on_push(tab, Browser().subscription(receiver.url))
    tab.press("Turn off push")
    tab.press("Turn on push")
    expect(tab.role("button", "Turn off push")).to_be_visible()
    assert [channel["active"] for channel in ada.channels()] == [True]


def test_a_server_that_keeps_mail_for_its_host_promises_none(new_tab, stack):
    ok((ada := stack.member()).set_email(f"{ada.username}@example.org"))
    mark_email_verified(stack, ada)
    tab = new_tab(ada, "/settings/notifications")
    expect(section := tab.role("region", "By email")).to_contain_text("This server sends no mail")
    expect(section).not_to_contain_text("Hear when")
    tab.press("Turn on email")
    tab.press("Test")
    tab.shows("The last mail was kept for the host just now, and not sent.")


def test_a_push_test_shows_what_the_push_service_answered(tab, receiver):
    turn_on_push(tab, Browser().subscription(receiver.url))
    receiver.status = 400
    tab.press("Test")
    tab.shows("A test failed just now. The push service refused the message, with 400.")
    receiver.status = 201
    tab.press("Test")
    expect(tab.role("region", "On this device")).to_contain_text("The push service took a test")


def test_in_safari_pushes_about_a_game_do_not_pile_up_and_every_push_shows_something(tab):
    wait_for(lambda: tab.page.evaluate("navigator.serviceWorker.controller !== null"))
    (worker,) = tab.context.service_workers
    worker.evaluate(_IGNORE_TAGS)
    news = [
        json.dumps({"title": title, "page": f"/games/{title[0]}"}) for title in ("a1", "b1", "a2")
    ]
    assert worker.evaluate(_PUSH_AT_ONCE, news) == ["b1", "a2"]
    worker.evaluate("() => { registration.getNotifications = () => Promise.reject(new Error()) }")
    assert worker.evaluate(_PUSH_AT_ONCE, [None, "not JSON"]) == ["b1", "a2", *["Trunkline"] * 2]


def test_a_push_is_shown_and_opens_its_game(tab, stack, ada, bob, receiver):
    keys = Browser()
    turn_on_push(tab, keys.subscription(receiver.url))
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
