"""Clients that play on through anything, and remember what the server has acknowledged."""

import json
import random
import time
import uuid
from collections import Counter, defaultdict
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial

import httpx

from tests.support.client import BOT, ME, Client, clock, good_turn, ok, unique
from tests.support.waiting import PATIENCE_SECONDS, wait_for
from trunkline_engine.titles import TITLES

# For each turn. The long outages are longer.
BANK_SECONDS = 20
_CLOCK = {"clock": clock(BANK_SECONDS, BANK_SECONDS)}
_LEAGUE = {"break_seconds": 0}
_SHORT_GAMES = {"transamerica": {"options": {"max_rounds": 1}}}
_PAUSE_SECONDS = 0.1
_SHARE_SENT_AGAIN = _SHARE_LOOKED_BACK_AT = _SHARE_REGRETTED = 0.05


@dataclass
class Witness:
    """What the players saw."""

    turns: dict = field(default_factory=lambda: defaultdict(list))
    created_games: list = field(default_factory=list)
    recovered_replies: int = 0
    # Of the 503s.
    reasons: Counter = field(default_factory=Counter)
    unexplained: list = field(default_factory=list)
    takes_turns_back: bool = False
    games_with_take_backs: set = field(default_factory=set)
    usernames: list = field(default_factory=list)
    # One that was kept up all along, and one made at the end.
    copies: tuple = ({}, {})
    _expected: tuple = ()

    def count_turns(self):
        return sum(map(len, list(self.turns.values())))

    def wait_for_turns(self, number=15):
        enough = self.count_turns() + number
        wait_for(lambda: self.count_turns() >= enough)

    @contextmanager
    def expecting(self, *reasons):
        self._expected = reasons
        yield
        self._expected = ()

    def watch(self, request):
        """Its reply. A fault may begin or end while it is under way."""
        expected_before, reply = self._expected, request()
        if reply.status_code >= 500:
            status, reason = reply.status_code, reply.json().get("reason")
            self.reasons[reason] += status == 503
            if status != 503 or reason not in (*expected_before, *self._expected):
                self.unexplained.append((status, reason, time.strftime("%X"), reply.text))
        return reply


class Player:
    def __init__(self, urls, witness, seed):
        self._clients, self._witness = [Client(url) for url in urls], witness
        self._chance, self._hosts, self.is_winding_up = random.Random(seed), None, False
        name = {"username": unique("player"), "password": "a long way round"}
        credentials = ok(self._clients[0].post("/v1/accounts", json=name), 201)
        witness.usernames.append(name["username"])
        for client in self._clients:
            self.invite = client.holding(credentials).invite

    def host(self, title, *guests):
        """Begin such a game whenever the player has none."""
        self._hosts = {"title": title, "seats": [ME, *guests], **_CLOCK}

    def call(self, method, path, body=None, key=None):
        """Tries either API, with one idempotency key, until there is a definite answer."""
        headers = {"Idempotency-Key": key or str(uuid.uuid4())} if method == "POST" else {}
        give_up_at = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < give_up_at:
            with suppress(httpx.TransportError):
                client = self._chance.choice(self._clients)
                request = partial(client.request, method, path, json=body, headers=headers)
                reply = self._witness.watch(request)
                if reply.status_code < 500:
                    return reply
            time.sleep(_PAUSE_SECONDS)
        raise TimeoutError(f"{method} {path} was never answered")

    def play(self, stop):
        while not stop.wait(_PAUSE_SECONDS):
            games = ok(self.call("GET", "/v1/me/overview"))["games"]
            if self._hosts and not games and not self.is_winding_up:
                created = ok(self.call("POST", "/v1/games", self._hosts), 201)
                self._witness.created_games.append(created["id"])
            for game in games:
                if game["your_status"] == "invited":
                    ok(self.call("POST", f"/v1/games/{game['id']}/join"))
                elif game["your_turn"]:
                    self._take_turn(f"/v1/games/{game['id']}")

    def _take_turn(self, path):
        game = ok(self.call("GET", path))
        if (asked := game.get("take_back")) and game["you"] not in asked["agreed"]:
            self._take_back(path, only_to_agree=True)
            return
        if not game["legal_actions"]:
            return
        actions, key = json.loads(json.dumps(good_turn(game))), str(uuid.uuid4())
        request = ("POST", f"{path}/turns", {"version": game["version"], "actions": actions}, key)
        reply = self.call(*request)
        if reply.status_code == 409 and game["id"] in self._witness.games_with_take_backs:
            return
        game = ok(reply)
        self._witness.turns[game["id"], game["you"]].append(actions)
        self._witness.recovered_replies += "Idempotency-Replayed" in reply.headers
        if self._chance.random() < _SHARE_LOOKED_BACK_AT:  # A replica may answer this.
            ok(self.call("GET", f"{path}/versions/{game['version']}"))
        if self._chance.random() < _SHARE_SENT_AGAIN:
            assert self.call(*request).headers["Idempotency-Replayed"]
        may_regret = self._witness.takes_turns_back and game["can_take_back"]
        if may_regret and self._chance.random() < _SHARE_REGRETTED:
            self._witness.games_with_take_backs.add(game["id"])
            self._take_back(path)

    def _take_back(self, path, **body):
        """The rival may have moved meanwhile."""
        assert self.call("POST", f"{path}/take-back", body).status_code in (200, 409)


def start_leagues(urls, witness, seed):
    """For each title, four players whose two tables keep ending at about the same time.

    Returns them, and a function that makes the current seasons the last.
    """
    players, leagues = [], []
    for title in TITLES:
        host, *others = (Player(urls, witness, f"{seed} {title} league {n}") for n in range(4))
        stage = {"format": "round_robin", "table_size": 2, "group_size": 2, "duplicate": True}
        wanted = {"name": "Drill", "title": title, "stages": [stage], "league": _LEAGUE}
        wanted |= _CLOCK | _SHORT_GAMES.get(title, {})
        path = f"/v1/tournaments/{ok(host.call('POST', '/v1/tournaments', wanted), 201)['id']}"
        for player in (host, *others):
            ok(player.call("POST", f"{path}/join"))
        players += [host, *others]
        leagues.append((host, path))
    for host, path in leagues:
        ok(host.call("POST", f"{path}/start"))

    def wind_up():
        for host, path in leagues:
            ok(host.call("PATCH", path, {"league": _LEAGUE | {"seasons": 1}}))

    return players, wind_up


def seat_players(urls, witness, seed):
    """For each title: two friends, one who plays bots, and three in a ladder.

    Returns them, and a function that keeps any further game from starting.
    """
    players, ladders = [], []
    for title in TITLES:
        six = [Player(urls, witness, f"{seed} {title} {number}") for number in range(6)]
        host, friend, loner, *members = six
        host.host(title, friend.invite)
        loner.host(title, BOT, BOT)
        wanted = {"name": "Drill", "title": title, "format": "rated", "pairing_wait_seconds": 0}
        ladder = ok(host.call("POST", "/v1/ladders", wanted | _CLOCK), 201)
        ladders.append((host, f"/v1/ladders/{ladder['id']}", members))
        players += six
    for _, path, members in ladders:  # Last, since their clocks start at once.
        for member in members:
            ok(member.call("POST", f"{path}/join", {"max_games": 2}))

    def wind_up():
        for host, path, _ in ladders:
            host.call("PATCH", path, {"paused": True}).raise_for_status()
        for player in players:
            player.is_winding_up = True

    return players, wind_up
