import json
import time

import pytest
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, utils

from tests.support.browser import Browser, decoded, encoded, public_key
from tests.support.client import DAY, ME, ok, problem
from tests.support.waiting import wait_for


def verified_claims(header, key):
    """As a push service checks them (RFC 8292)."""
    scheme, _, parameters = header.partition(" ")
    given = dict(parameter.strip().split("=", 1) for parameter in parameters.split(","))
    head, claims, signature = given["t"].split(".")
    assert (scheme, given["k"], json.loads(decoded(head))["alg"]) == ("vapid", key, "ES256")
    r, s = (int.from_bytes(decoded(signature)[at : at + 32]) for at in (0, 32))
    public_key(decoded(key)).verify(
        utils.encode_dss_signature(r, s), f"{head}.{claims}".encode(), ec.ECDSA(hashes.SHA256())
    )
    return json.loads(decoded(claims))


def test_the_browser_decrypts_what_a_worker_sends_signed_with_the_advertised_key(
    ada, bob, receiver
):
    browser, options = Browser(), ok(bob.get("/v1/notification-options"))
    assert options["kinds"] == ["webhook", "email", "web_push"]
    assert ok(browser.subscribe(bob, receiver.url), 201)["secret"] is None
    game = ada.create(ME, bob.invite)
    (push,) = wait_for(lambda: receiver.received)

    message = browser.decrypt(push.body)
    assert message["data"] == bob.inbox()[0]
    assert message["title"] == "You are invited to a game"
    assert message["page"] == f"/games/{game['id']}"
    assert message["body"] == f"TransAmerica with {ada.username}"
    assert (push.headers["content-encoding"], int(push.headers["ttl"])) == ("aes128gcm", 3 * DAY)
    claims = verified_claims(push.headers["authorization"], options["vapid_public_key"])
    assert claims["aud"] == f"http://127.0.0.1:{receiver.port}"
    assert claims["sub"].startswith("mailto:")
    assert time.time() < claims["exp"] < time.time() + DAY


@pytest.mark.parametrize(
    ("status", "channels", "is_retried"),
    [(404, 0, False), (410, 0, False), (400, 1, False), (429, 1, True), (503, 1, True)],
)
def test_only_a_dead_subscription_is_dropped(open_bench, receiver, status, channels, is_retried):
    bob, receiver.status = open_bench.guest(), status
    ok(Browser().subscribe(bob, receiver.url), 201)
    open_bench.guest().create(ME, bob.invite)
    open_bench.run_jobs()
    assert (len(bob.channels()), bool(open_bench.job_keys())) == (channels, is_retried)


def test_subscribing_again_renews_the_keys_and_signing_out_ends_it(open_bench, receiver):
    bob, renewed = open_bench.member(), Browser()
    first = ok(Browser().subscribe(bob, receiver.url), 201)
    open_bench.guest().create(ME, bob.invite)
    phone = open_bench.device_of(bob)
    assert ok(renewed.subscribe(phone, receiver.url), 201)["id"] == first["id"]
    open_bench.settle()
    assert [renewed.decrypt(push.body)["type"] for push in receiver.received] == ["invited"]
    ok(phone.delete("/v1/tokens/current"), 204)
    assert bob.channels() == []


@pytest.mark.parametrize(
    ("name", "key"),
    [("p256dh", encoded(b"\4" + bytes(64))), ("p256dh", "é"), ("auth", encoded(bytes(15)))],
)
def test_a_key_that_could_not_be_used_is_refused_at_once(ada, receiver, name, key):
    refused = Browser().subscribe(ada, receiver.url, **{name: key})
    assert list(problem(refused, 422, "validation_failed")["errors"]) == [
        f"subscription.keys.{name}"
    ]
