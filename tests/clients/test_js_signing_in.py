import json

import pytest

from tests.support.apps import BACK, approve, register
from tests.support.client import ok
from tests.support.database.apps import expire_access_tokens
from tests.support.waiting import wait_for

pytestmark = pytest.mark.drill

TOKEN = "/v1/oauth/token"
WHO_AM_I = "return (await trunkline.call('GET /v1/me', {})).id"


class Device:
    """An app's storage, and the processes that share it."""

    def __init__(self, stack, proxy, new_node, folder):
        self.stack, self.proxy, self.new_node, self.folder = stack, proxy, new_node, folder
        self.client_id = ok(register(stack.member(), BACK), 201)["client_id"]

    def start(self, *flags):
        js = self.new_node(*flags)
        js(
            """const crypto = globalThis.appsCrypto;
            const storage = fileStorage(folder);
            oauth = new OAuth(url, { clientId, issuer, crypto, storage, scopes: ["play"] });
            use = (token) => (trunkline = new Trunkline(url, { token: (session = token), crypto }));
            use(await oauth.restore());""",
            url=self.proxy.url,
            issuer=self.stack.url,
            clientId=self.client_id,
            folder=str(self.folder),
        )
        return js

    def answer(self, js, person, allow=True):
        page, _, query = js("return oauth.authorizationUrl(back)", back=BACK).partition("?")
        assert page == f"{self.stack.url}/oauth/authorize"
        answered = person.post("/v1/oauth/authorizations", json={"query": query, "allow": allow})
        return ok(answered)["redirect_to"]

    def signed_in(self, person, *flags):
        js = self.start(*flags)
        js("use(await oauth.finishSignIn(answer))", answer=self.answer(js, person))
        return js

    def held(self):
        return json.loads((self.folder / f"trunkline.tokens.{self.client_id}").read_text())

    def expire(self):
        expire_access_tokens(self.stack, self.client_id)

    def token_requests(self):
        return [one for one in self.proxy.passed if one.path == TOKEN]


@pytest.fixture
def device(stack, calm_proxy, new_node, tmp_path):
    return Device(stack, calm_proxy, new_node, tmp_path)


@pytest.mark.parametrize("flags", [(), ("--like-react-native",)])
@pytest.mark.parametrize("fault", ["dropped", "repeated"])
def test_a_code_and_a_refresh_each_outlast_a_fault(device, ada, fault, flags):
    device.proxy.once(fault, TOKEN)
    js = device.signed_in(ada, *flags)
    for _ in range(2):
        before = device.held()
        device.expire()
        device.proxy.once(fault, TOKEN)
        assert js(WHO_AM_I) == ada.id
        assert device.held()["refreshToken"] != before["refreshToken"]
    assert device.proxy.count(fault, TOKEN) == 3


def test_a_process_that_is_killed_during_a_refresh_stays_signed_in(device, ada):
    first = device.signed_in(ada)
    device.expire()
    device.proxy.once("held", TOKEN)
    first("trunkline.call('GET /v1/me', {})")
    wait_for(lambda: [one for one in device.token_requests() if one.fault and one.status == 200])
    first.kill()
    device.expire()
    assert device.start()(WHO_AM_I) == ada.id


def test_many_calls_and_two_processes_share_one_refresh(device, ada):
    processes = [device.signed_in(ada), device.start()]
    for _ in range(3):
        device.expire()
        before = len(device.token_requests())
        for js in processes:
            js("calls = Promise.all([1, 2, 3, 4].map(() => trunkline.call('GET /v1/me', {})))")
        for js in processes:
            assert {me["id"] for me in js("return calls")} == {ada.id}
        refreshes = device.token_requests()[before:]
        assert len(refreshes) <= len(processes)
        assert len({(one.body, one.headers["idempotency-key"]) for one in refreshes}) == 1


def test_the_device_flow_outlasts_the_loss_of_the_reply_with_its_tokens(device, ada):
    js = device.start()
    prompt = js("return new Promise((show) => (signingIn = oauth.signInByDevice(show)))")
    assert "device_code" not in prompt
    wait_for(lambda: [one for one in device.token_requests() if one.status == 400])
    device.proxy.once("dropped", TOKEN)
    assert approve(ada, prompt["user_code"]).is_success
    js("use(await signingIn)")
    assert js(WHO_AM_I) == ada.id
    assert [one.status for one in device.token_requests() if one.fault] == [200]


def test_an_answer_that_is_forged_or_a_refusal_fetches_no_token(device, ada):
    js, finish = device.start(), "await oauth.finishSignIn(answer)"
    good = device.answer(js, ada)
    for answer, code in (
        (good.replace("state=", "state=x"), "wrong_state"),
        (BACK, "wrong_state"),
        (good.replace("iss=http", "iss=https"), "wrong_issuer"),
        (good.replace("iss=", "other="), "wrong_issuer"),
    ):
        assert js.error_of(finish, answer=answer)["code"] == code
    assert js.error_of(finish, answer=device.answer(js, ada, False))["code"] == "access_denied"
    assert device.token_requests() == []


def test_signing_out_ends_the_sign_in_for_every_process(device, ada, new_client):
    js, other = device.signed_in(ada), device.start()
    copied = {"Authorization": f"Bearer {device.held()['accessToken']}"}
    js("await session.signOut()")
    assert new_client().get("/v1/me", headers=copied).status_code == 401
    assert other.error_of(WHO_AM_I)["status"] == 401
    assert list(device.folder.iterdir()) == []


def test_a_revoked_app_gets_a_401_and_forgets_its_tokens(device, ada):
    js = device.signed_in(ada)
    ok(ada.delete(f"/v1/me/connected-apps/{device.client_id}"), 204)
    assert js.error_of(WHO_AM_I)["code"] == "unauthenticated"
    assert js("return oauth.restore()") is None


def test_a_client_never_acts_for_whoever_signs_in_next(device, ada, bob):
    adas, bobs = device.signed_in(ada), device.signed_in(bob)
    assert adas.error_of(WHO_AM_I)["status"] == 401
    assert bobs(WHO_AM_I) == bob.id
