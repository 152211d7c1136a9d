"""A client that uses only the public API."""

import json
import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Barrier

import argon2
import httpx
import msgspec

from tests.engine.playthrough import boards_of
from tests.support.waiting import PATIENCE_SECONDS, wait_for
from trunkline_core.accounts.identity.usernames import username_key
from trunkline_engine.actions import read_actions
from trunkline_engine.bots.roster import BOTS
from trunkline_engine.bots.situation import Situation
from trunkline_engine.chance import Seed
from trunkline_engine.rules import Table
from trunkline_engine.titles import TITLES

ME, BOT, OPEN = {"kind": "me"}, {"kind": "bot", "level": "normal"}, {"kind": "open"}
PASSWORD = "correct horse"
MINUTE, HOUR, DAY = 60, 3600, 86400


_SIGN_UP = "UPDATE accounts SET username = %s, username_key = %s, password_hash = %s WHERE id = %s"
_CHEAP_HASH = argon2.PasswordHasher(time_cost=1, memory_cost=8, parallelism=1).hash(PASSWORD)


def unique(name):
    return f"{name}{secrets.token_hex(4)}"


def ok(reply, status=200):
    assert reply.status_code == status, reply.text
    return reply.json() if reply.content else None


def problem(reply, status, code):
    body = ok(reply, status)
    assert reply.headers["content-type"] == "application/problem+json"
    assert (body["status"], body["code"]) == (status, code), body
    assert body["detail"]
    return body


def at_once(calls):
    start = Barrier(len(calls))

    def run(call):
        start.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))


def good_turn(game, board=None):
    title = TITLES[game["title"]]
    options = msgspec.convert(game["options"], title.options_type)
    table = Table(options, board or boards_of(title)[options.map], len(game["seats"]))
    view = msgspec.convert(game["state"], title.view_type)
    offers = read_actions(title.action_types, game["legal_actions"])
    situation = Situation(table, game["you"], view, offers, Seed.from_text("tests"))
    return msgspec.to_builtins(BOTS[title.key]["normal"](situation))


class Client(httpx.Client):
    """A watcher, until it becomes a guest."""

    def __init__(self, url, **options):
        # No certificate is ever checked, and loading the trusted ones is slow.
        super().__init__(base_url=url, timeout=30, trust_env=False, verify=False, **options)

    def as_guest(self):
        return self.holding(ok(self.post("/v1/guests", json={}), 201))

    def holding(self, credentials):
        self.headers["Authorization"] = f"Bearer {credentials['token']}"
        self.id, self.username = credentials["account"]["id"], credentials["account"]["username"]
        self.invite = {"kind": "invite", "username": self.username}
        return self

    def sign_in(self, username, password=PASSWORD, **fields):
        return self.post("/v1/tokens", json={"username": username, "password": password, **fields})

    def set_email(self, address, password=PASSWORD):
        return self.put("/v1/me/email", json={"email": address, "password": password})

    def me(self):
        return ok(self.get("/v1/me"))

    def new_token(self, *scopes, **fields):
        return self.post("/v1/me/tokens", json={"name": "Tool", "scopes": scopes, **fields})

    def try_create(self, *seats, headers=None, **fields):
        body = {"title": "transamerica", "seats": seats, **fields}
        return self.post("/v1/games", json=body, headers=headers)

    def create(self, *seats, **fields):
        return ok(self.try_create(*seats, **fields), 201)

    def join(self, game, **options):
        return self.post(f"/v1/games/{game['id']}/join", **options)

    def fetch(self, game):
        return ok(self.get(f"/v1/games/{game['id']}"))

    def move(self, game, actions, **options):
        body = {"version": game["version"], "actions": actions}
        return self.post(f"/v1/games/{game['id']}/turns", json=body, **options)

    def do(self, game, verb, **options):
        return self.post(f"/v1/games/{game['id']}/{verb}", **options)

    def resign(self, game):
        return ok(self.do(game, "resign"))

    def plan(self, game, steps):
        return self.put(f"/v1/games/{game['id']}/plan", json={"steps": steps})

    def report(self, player, reason="Rude", headers=None, **fields):
        body = {"username": player.username, "reason": reason, **fields}
        return self.post("/v1/reports", json=body, headers=headers)

    def sanction(self, player, kind, message="Be kind", **fields):
        body = {"sanction": kind, "message": message, **fields}
        return self.post(f"/v1/admin/accounts/{player.username}/sanctions", json=body)

    def register(self, url=None, kind="webhook", **fields):
        address = {"url": url} if url else {}
        return self.post("/v1/me/channels", json={"kind": kind, **address, **fields})

    def channels(self):
        return self.pages("/v1/me/channels")

    def deliveries(self, channel):
        return self.pages(f"/v1/me/channels/{channel['id']}/deliveries")

    def adjust(self, channel, **changes):
        return self.patch(f"/v1/me/channels/{channel['id']}", json=changes)

    def feed(self, path):
        items, after = [], None
        while (page := ok(self.get(path, params={"after": after})))["items"]:
            items, after = items + page["items"], page["next"]
        return items

    def events(self, game):
        return self.feed(f"/v1/games/{game['id']}/events")

    def inbox(self):
        return self.feed("/v1/me/notifications")

    @contextmanager
    def listen(self, path, **options):
        """A stream's events, as they come."""
        with self.stream("GET", path, **options) as reply:
            assert reply.status_code == 200, reply.read()
            lines = reply.iter_lines()
            assert next(lines).startswith("retry:")
            yield _events_in(lines)

    def told(self):
        return [notification["type"] for notification in self.inbox()]

    def pages(self, path, **params):
        items, after = [], None
        while True:
            page = ok(self.get(path, params=params | {"after": after}))
            items, after = items + page["items"], page["next"]
            if after is None:
                return items

    def signed_up(self, server, username=None):
        """Turn a guest into a full account, without the cost of hashing a password."""
        self.username = username or unique("member")
        self.invite = {"kind": "invite", "username": self.username}
        server.sql(_SIGN_UP, self.username, username_key(self.username), _CHEAP_HASH, self.id)
        return self

    def promoted(self, server):
        server.sql("UPDATE accounts SET admin = true WHERE id = %s", self.id)
        return self

    def made_moderator(self, server):
        server.sql("UPDATE accounts SET moderator = true WHERE id = %s", self.id)
        return self


def _events_in(lines):
    give_up_at = time.monotonic() + PATIENCE_SECONDS
    for line in lines:
        assert time.monotonic() < give_up_at, "only heartbeats came"
        if line.startswith("id: "):
            item = json.loads(next(lines).removeprefix("data: "))
            assert line == f"id: {item.get('seq') or item['id']}"
            yield item


def seat_all(players, *further_seats, **fields):
    """A running game, in which each player has the seat of its place in the list."""
    game = players[0].create(ME, *[OPEN] * (len(players) - 1), *further_seats, **fields)
    for player in players[1:]:
        game = ok(player.join(game))
    return game


def next_to_move(players, game):
    """Wait for the server, then return a player and their copy of the game, which may be over."""

    def is_due():
        now = players[0].fetch(game)
        awaited = [seat for seat in now["waiting_on"] if seat < len(players)]
        if awaited and awaited[0] != 0:
            return players[awaited[0]], players[awaited[0]].fetch(now)
        return (players[0], now) if awaited or now["result"] else None

    return wait_for(is_due)


def play(players, game, until=lambda game: False, choose=good_turn):
    """Play the players' seats until the game ends, or until a copy of it satisfies `until`."""
    while True:
        player, game = next_to_move(players, game)
        if game["result"] or until(game):
            return game
        game = ok(player.move(game, choose(game)))
        if until(game):
            return game


def in_phase(phase):
    return lambda game: game["state"]["phase"] == phase


def clock(bank, increment=0, cap=None):
    return {"bank_seconds": bank, "increment_seconds": increment, "max_seconds": cap or bank}


def by_seat(game, field):
    return [seat[field] for seat in game["seats"]]


def take_turn(players, game):
    mover, game = next_to_move(players, game)
    return ok(mover.move(game, good_turn(game)))
