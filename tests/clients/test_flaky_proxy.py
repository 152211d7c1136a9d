"""The SDKs' drills prove nothing unless the proxy really does what it counts."""

import httpx
import pytest

from tests.support.client import BOT, ME, Client, ok
from tests.support.flaky_proxy import FlakyProxy

pytestmark = pytest.mark.drill


@pytest.fixture
def proxy(stack):
    with FlakyProxy(stack.url, drop=0, repeat=0, cut=1) as running:
        yield running


def test_a_dropped_request_has_its_effect_and_a_repeated_one_has_it_twice(proxy):
    with Client(proxy.url) as ada:
        ada.as_guest()
        proxy.once("dropped", "/games")
        with pytest.raises(httpx.RemoteProtocolError):
            ada.create(ME, BOT)
        proxy.once("repeated", "/games")
        ada.create(ME, BOT)
        proxy.once("refused", "/games")
        assert ada.try_create(ME, BOT).status_code == 503
        assert len(ada.pages("/v1/games", mine=True)) == 3
    assert [proxy.count(fault, "/games") for fault in ("dropped", "repeated")] == [1, 1]


def test_a_stream_is_cut_inside_an_event(proxy, ada, bob):
    game = ada.create(ME, bob.invite)
    ok(bob.join(game))
    for _ in range(21):
        ok(ada.do(game, "messages", json={"text": "Hello"}), 201)
    with Client(proxy.url) as watcher:
        text = watcher.get(f"/v1/games/{game['id']}/stream").text
    assert "data: " in text
    assert not text.endswith("\n\n")
    assert proxy.count("cut") == 1
