"""An app that signs people in, step by step."""

import secrets
from base64 import urlsafe_b64encode
from hashlib import sha256
from urllib.parse import parse_qsl, urlencode, urlsplit

from tests.support.client import ok

BACK = "https://rails.example/back"
BY_DEVICE_CODE = "urn:ietf:params:oauth:grant-type:device_code"


def refused(reply, error):
    assert (reply.status_code, reply.json().get("error")) == (400, error), reply.text


def parameters_of(url):
    return dict(parse_qsl(urlsplit(url).query))


def register(owner, *redirect_uris, name="Pocket Rails"):
    return owner.post("/v1/me/apps", json={"name": name, "redirect_uris": redirect_uris})


class App:
    def __init__(self, new_client, owner, *redirect_uris, **fields):
        self._new_client, self.http, self.owner = new_client, new_client(), owner
        self.id = ok(register(owner, *(redirect_uris or [BACK]), **fields), 201)["client_id"]
        self.verifier = secrets.token_urlsafe(32)

    def query(self, **changes):
        challenge = urlsafe_b64encode(sha256(self.verifier.encode()).digest()).rstrip(b"=")
        usual = {"response_type": "code", "client_id": self.id, "redirect_uri": BACK}
        usual |= {"scope": "play", "state": "a b&c"}
        usual |= {"code_challenge": challenge, "code_challenge_method": "S256"}
        return urlencode({name: v for name, v in (usual | changes).items() if v is not None})

    def check(self, person, **changes):
        asked = {"query": self.query(**changes)}
        return ok(person.post("/v1/oauth/authorization-checks", json=asked))

    def answer(self, person, allow=True, **changes):
        answered = {"query": self.query(**changes), "allow": allow}
        return person.post("/v1/oauth/authorizations", json=answered)

    def code(self, person, **changes):
        return parameters_of(ok(self.answer(person, **changes))["redirect_to"])["code"]

    def post(self, endpoint, key=None, **form):
        headers = {"Idempotency-Key": key} if key else {}
        form = {name: v for name, v in ({"client_id": self.id} | form).items() if v is not None}
        return self.http.post(f"/v1/oauth/{endpoint}", data=form, headers=headers)

    def redeem(self, code, **changes):
        usual = {"code": code, "code_verifier": self.verifier, "redirect_uri": BACK}
        return self.post("token", grant_type="authorization_code", **usual | changes)

    def refresh(self, tokens, **more):
        token = tokens["refresh_token"]
        return self.post("token", grant_type="refresh_token", refresh_token=token, **more)

    def start_device(self, scope="play"):
        return ok(self.post("device-authorizations", scope=scope))

    def poll(self, waiting, **more):
        code = waiting["device_code"]
        return self.post("token", grant_type=BY_DEVICE_CODE, device_code=code, **more)

    def tokens_for(self, person, scope="play"):
        return ok(self.redeem(self.code(person, scope=scope)))

    def holding(self, tokens):
        client = self._new_client()
        client.headers["Authorization"] = f"Bearer {tokens['access_token']}"
        return client

    def acting_for(self, person, scope="play"):
        token = self.tokens_for(person, scope)["access_token"]
        return self._new_client().holding({"token": token, "account": person.me()})

    def works(self, tokens):
        return self.holding(tokens).get("/v1/me").status_code == 200


def approve(person, user_code, **fields):
    return person.post("/v1/oauth/device-approvals", json={"user_code": user_code} | fields)
