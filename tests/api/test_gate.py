"""The gate, with requests as greenlets and a real application behind it."""

from collections import Counter
from functools import partial

import gevent
import pytest
from gevent.event import Event
from werkzeug.test import Client

from tests.support.client import at_once
from tests.support.database.clocks import age_last_refusal, downtime
from tests.support.waiting import PATIENCE_SECONDS
from trunkline_api.serving import gate
from trunkline_api.serving.admitting import Admitting
from trunkline_api.serving.gate import Gate
from trunkline_api.serving.heartbeat import Heartbeat
from trunkline_core.postgres import pool


class Door:
    def __init__(self, bench, patience_seconds):
        self.demand, self.served, self.may_answer = 0, [], Event()
        self.may_answer.set()
        self.heartbeat, self._app = Heartbeat(bench.backend), bench.app
        its_gate = Gate(lambda: self.demand, patience_seconds)
        self._client = Client(Admitting(self._serve, its_gate, self.heartbeat), use_cookies=False)

    def send(self, name, method="GET", token=None, path="/v1/me", **headers):
        headers |= {"X-Request-Id": name} | ({"Authorization": token} if token else {})
        request = gevent.spawn(self._client.open, path, method=method, headers=headers)
        gevent.sleep(0)
        return request

    def _serve(self, environ, start_response):
        self.served.append(environ["HTTP_X_REQUEST_ID"])
        self.may_answer.wait()
        return self._app(environ, start_response)


def token_of(player):
    return player.headers["Authorization"]


@pytest.fixture
def patient(bench, monkeypatch):
    monkeypatch.setattr(gate, "_LONGEST_NEGLECT_SECONDS", 600)
    return Door(bench, patience_seconds=600)


@pytest.fixture
def full(bench):
    door = Door(bench, patience_seconds=0)
    door.demand = 2 * pool.SIZE
    return door


def test_changes_go_before_reads_and_players_before_strangers(bench, patient):
    known, unknown = token_of(bench.guest()), token_of(bench.guest())
    assert patient.send("first", token=known).get().status_code == 200
    assert patient.send("forged", token="Bearer forged").get().status_code == 401
    patient.demand = 2 * pool.SIZE
    waiting = [
        patient.send("read"),
        patient.send("sign-in", "POST"),
        patient.send("forged-read", token="Bearer forged"),
        patient.send("known-read", token=known),
        patient.send("change", "POST", unknown),
        patient.send("known-change", "POST", known),
    ]
    patient.demand = 0
    gevent.joinall(waiting, raise_error=True)
    assert patient.served[2:] == [
        *("known-change", "change", "known-read", "forged-read", "sign-in", "read")
    ]


def test_in_a_crowd_some_connections_are_kept_for_changes(bench, patient):
    patient.demand = 2 * pool.SIZE
    read, change = patient.send("read"), patient.send("change", "POST", token_of(bench.guest()))
    patient.demand = pool.SIZE
    change.get()
    assert patient.served == ["change"]
    patient.demand = 0
    read.get()


def test_a_crowd_keeps_no_player_from_an_idle_connection(bench, patient):
    patient.demand = 2 * pool.SIZE
    stranger = patient.send("stranger")
    players = [patient.send("read", token=token_of(bench.guest())), patient.send("ask", "OPTIONS")]
    patient.demand = pool.SIZE - 1
    gevent.joinall(players, raise_error=True)
    assert patient.served == ["read", "ask"]
    patient.demand = 0
    stranger.get()


def test_a_server_that_stays_busy_with_turns_shuts_nobody_out(patient, monkeypatch):
    monkeypatch.setattr(gate, "_LONGEST_NEGLECT_SECONDS", 0)
    patient.demand = 2 * pool.SIZE
    stranger = patient.send("stranger")
    patient.demand = pool.SIZE + 1
    assert stranger.get(timeout=PATIENCE_SECONDS).status_code == 401


def test_one_token_cannot_fill_the_queue_ahead_of_others(bench, patient):
    greedy, most = token_of(bench.guest()), gate.MOST_WAITING_FOR_A_TOKEN
    patient.demand = 2 * pool.SIZE
    waiting = [patient.send("greedy", "POST", greedy) for _ in range(most + 5)]
    waiting.append(patient.send("modest", token=token_of(bench.guest())))
    patient.demand = 0
    gevent.joinall(waiting, raise_error=True)
    assert patient.served.index("modest") == most


def test_a_long_queue_serves_its_newest(patient, monkeypatch):
    monkeypatch.setattr(gate, "_LONG_QUEUE", 0)
    patient.demand = 2 * pool.SIZE
    waiting = [patient.send(name) for name in "abc"]
    patient.demand = 0
    gevent.joinall(waiting, raise_error=True)
    assert patient.served == list("cba")


def test_a_refusal_is_a_whole_problem_that_the_application_never_sees(full):
    reply = full.send("mine", **{"Accept-Language": "de-AT"}).get()
    assert (reply.status_code, reply.json["reason"], full.served) == (503, "overloaded", [])
    assert (reply.json["code"], reply.mimetype) == ("unavailable", "application/problem+json")
    assert reply.json["detail"] != full.send("english").get().json["detail"]
    told = ("Content-Language", "X-Request-Id", "Retry-After", "Access-Control-Allow-Origin")
    assert [reply.headers[name] for name in told] == ["de", "mine", "2", "*"]


def test_a_supervisors_probe_is_not_held_but_a_flood_of_them_is(full):
    full.may_answer.clear()
    probes = [full.send("probe", path="/readyz") for _ in range(3)]
    assert probes[2].get().status_code == 503
    full.may_answer.set()
    assert [probe.get().status_code for probe in probes[:2]] == [200, 200]


def test_time_is_given_back_while_any_process_refuses_players_but_not_strangers(bench, full):
    def gives_time_back(heartbeat):
        before = downtime(bench)
        heartbeat.write()
        return downtime(bench) > before

    another_process = Heartbeat(bench.backend)
    full.heartbeat.write()
    full.send("stranger").get()
    assert not gives_time_back(full.heartbeat)
    full.send("player", token=token_of(bench.guest())).get()
    assert gives_time_back(full.heartbeat)
    assert gives_time_back(another_process)
    age_last_refusal(bench, seconds=3)
    assert not gives_time_back(full.heartbeat)


@pytest.mark.drill
def test_a_hundred_who_sign_in_at_once_are_all_let_in(stack, new_client):
    names = [stack.member().username for _ in range(20)]
    replies = at_once([partial(new_client().sign_in, name) for name in names * 5])
    assert Counter(reply.status_code for reply in replies) == {201: 100}
