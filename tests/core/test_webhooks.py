"""Names go to a stand-in resolver, and requests only to the tests' own loopback servers."""

import ssl
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime
from ipaddress import ip_address

import pytest
import trustme

from tests.support.client import ME, ok, problem
from tests.support.receiver import Receiver
from tests.support.waiting import wait_for
from trunkline_core.notifications import delivery, webhooks
from trunkline_core.notifications.addresses import is_public, webhook_url
from trunkline_core.notifications.inbox import Notification
from trunkline_core.notifications.webhooks import DeliveryFailed, WebhookSender
from trunkline_engine.errors import InvalidInput

LOOPBACK = ip_address("127.0.0.1")
SECRET = "whsec_c2VjcmV0IGZvciB0ZXN0cw=="
NEWS = Notification("1", "your_turn", "account", "game", 1, None, datetime.now(UTC), False)


def to_loopback(_host):
    return [LOOPBACK]


def named(receiver, scheme="http"):
    return f"{scheme}://hooks.invalid:{receiver.port}/hook?to=ada"


def deliver_with(sender):
    return lambda backend, job: delivery.deliver(backend, job, sender)


@pytest.mark.parametrize(
    "address",
    [
        *("127.0.0.1", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.1.1"),
        *("100.64.0.1", "192.0.0.100", "198.18.0.1", "224.0.0.1", "255.255.255.255"),
        *("::", "::1", "fe80::1", "fd00::1", "fec0::1", "ff0e::1", "2001:db8::1", "2001::1"),
        *("::ffff:10.0.0.1", "::10.0.0.1", "64:ff9b::10.0.0.1", "64:ff9b:1::1", "2002:a00:1::"),
    ],
)
def test_an_address_that_is_not_public_is_known_as_such(address):
    assert not is_public(ip_address(address))


@pytest.mark.parametrize("address", ["11.0.0.1", "2a00::1", "::ffff:11.0.0.1", "64:ff9b::11.0.0.1"])
def test_a_public_address_is_known_as_such(address):
    assert is_public(ip_address(address))


@pytest.mark.parametrize(
    "host",
    ["127.0.0.1", "localhost", "LOCALHOST.", "app.localhost", "[::1]", "2130706433", "0x7f.1"],
)
def test_a_plainly_private_url_is_refused_at_once_unless_the_host_allows_it(host):
    with pytest.raises(InvalidInput, match="not public"):
        webhook_url(f"http://{host}/hook", allow_private=False)
    assert webhook_url(f"http://{host}/hook", allow_private=True)


@pytest.mark.parametrize(
    "url",
    [
        *("", "hooks.invalid/a", "ftp://hooks.invalid", "https://", "https://hooks.invalid:99999"),
        *(
            "https://a b.invalid",
            "https://a..invalid",
            "https://hooks.invalid/\r\nX: y",
            "http://[",
        ),
        "https://hooks.invalid/" + "é" * 1000,
    ],
)
def test_an_unusable_url_is_refused(url):
    with pytest.raises(InvalidInput):
        webhook_url(url, allow_private=True)


def test_by_default_the_api_refuses_a_private_webhook(bench, receiver):
    refusal = problem(bench.guest().register(receiver.url), 422, "validation_failed")
    assert "not public" in refusal["errors"]["url"][0]


def test_a_name_that_leads_to_a_private_address_gets_no_request(bench, receiver):
    ada, bob = bench.guest(), bench.guest()
    ok(bob.register(named(receiver)), 201)
    ada.create(ME, bob.invite)
    sender = WebhookSender(bench.settings.allow_private_webhooks, to_loopback)
    bench.run_jobs(deliver_with(sender))
    assert receiver.received == []
    assert "not public" in ok(bob.get("/v1/me/channels"))["items"][0]["last_error"]


def test_one_private_address_among_a_names_addresses_is_enough_to_refuse(receiver, monkeypatch):
    monkeypatch.setattr(webhooks, "is_public", lambda address: address == LOOPBACK)
    sender = WebhookSender(False, lambda _: [LOOPBACK, ip_address("127.0.0.2")])
    with pytest.raises(DeliveryFailed, match="not public"):
        sender.send(named(receiver), SECRET, NEWS)
    assert receiver.received == []


def test_the_request_goes_to_the_address_that_was_looked_up(receiver):
    asked = []
    nothing_listens = ip_address("127.0.0.2")
    sender = WebhookSender(True, lambda host: asked.append(host) or [nothing_listens, LOOPBACK])
    sender.send(named(receiver), SECRET, NEWS)
    (sent,) = receiver.received
    assert asked == ["hooks.invalid"]
    assert (sent.headers["host"], sent.path) == (f"hooks.invalid:{receiver.port}", "/hook?to=ada")


@pytest.mark.parametrize(("certified", "arrives"), [("hooks.invalid", True), ("127.0.0.1", False)])
def test_a_certificate_is_checked_against_the_name(certified, arrives, monkeypatch):
    authority = trustme.CA()
    serving = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert(certified).configure_cert(serving)
    trusting = ssl.create_default_context()
    authority.configure_trust(trusting)
    monkeypatch.setattr(webhooks, "_tls", lambda: trusting)
    with Receiver(serving) as receiver, suppress(DeliveryFailed):
        WebhookSender(True, to_loopback).send(named(receiver, "https"), SECRET, NEWS)
    assert bool(receiver.received) == arrives


def test_a_redirect_is_not_followed(receiver):
    with Receiver() as elsewhere:
        receiver.status, receiver.headers = 307, {"Location": elsewhere.url}
        with pytest.raises(DeliveryFailed, match="307"):
            WebhookSender(True, to_loopback).send(named(receiver), SECRET, NEWS)
    assert elsewhere.received == []


def test_an_answer_that_drips_for_ever_is_cut_off(receiver):
    def drip(handler):
        with suppress(OSError):
            handler.wfile.write(b"HTTP/1.1 200 OK\r\nX-Slow: ")
            while not receiver.closing.wait(0.02):
                handler.wfile.write(b"z")

    receiver.answer = drip
    with pytest.raises(DeliveryFailed, match="No answer within"):
        WebhookSender(True, to_loopback, seconds_allowed=0.3).send(named(receiver), SECRET, NEWS)


def test_a_dead_endpoint_is_switched_off_and_resumes_where_it_stopped(bench, receiver):
    ada, bob = bench.guest(), bench.guest()
    deliver = deliver_with(WebhookSender(True, to_loopback))
    ok(bob.register(named(receiver)), 201)
    ada.create(ME, bob.invite)
    receiver.status = 503
    while bench.job_keys():
        bench.run_jobs(deliver)
        bench.pass_time(3600)
        assert len(receiver.received) <= delivery.MAX_FAILURES
    assert ok(bob.get("/v1/me/channels"))["items"][0]["active"] is False
    ada.create(ME, bob.invite)
    assert bench.job_keys() == []

    receiver.status, receiver.received = 204, []
    ok(bob.register(named(receiver)), 201)
    bench.run_jobs(deliver)
    assert [sent.data["id"] for sent in receiver.received] == ["1", "2"]


def test_a_backlog_longer_than_a_batch_is_all_delivered(bench, receiver):
    ada, bob = bench.guest(), bench.guest()
    ok(bob.register(named(receiver)), 201)
    for _ in range(60):
        ada.create(ME, bob.invite)
    for _ in range(2):
        bench.run_jobs(deliver_with(WebhookSender(True, to_loopback)))
    assert [int(sent.data["id"]) for sent in receiver.received] == list(range(1, 61))
    assert bench.job_keys() == []


def test_registering_again_starts_no_second_delivery_beside_a_running_one(bench, receiver):
    ada, bob = bench.guest(), bench.guest()
    ok(bob.register(named(receiver)), 201)
    ada.create(ME, bob.invite)
    second_runs = []

    def register_meanwhile(*_):
        ok(bob.register(named(receiver)), 201)
        bench.run_jobs(lambda _, job: second_runs.append(job))

    bench.run_jobs(register_meanwhile)
    assert second_runs == []
    bench.run_jobs(deliver_with(WebhookSender(True, to_loopback)))
    assert len(receiver.received) == 1


def test_a_notification_that_races_a_registration_is_not_left_undelivered(bench, receiver):
    ada, bob = bench.guest(), bench.guest()

    def waiting_for_locks():
        waits = "SELECT wait_event_type FROM pg_stat_activity WHERE datname = current_database()"
        return bench.sql(waits).count(("Lock",))

    with ThreadPoolExecutor() as threads, bench.backend.transaction() as tx:
        tx.execute("SELECT FROM inboxes FOR NO KEY UPDATE")
        registering = threads.submit(bob.register, named(receiver))
        wait_for(lambda: waiting_for_locks() or registering.done())
        waiting = waiting_for_locks()
        threads.submit(ada.create, ME, bob.invite)
        wait_for(lambda: waiting_for_locks() > waiting)
    bench.run_jobs(deliver_with(WebhookSender(True, to_loopback)))
    assert bench.sql("SELECT delivered_seq FROM channels") == [(1,)]
