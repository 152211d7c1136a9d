import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import gevent
import gevent.event

from tests.support.waiting import PATIENCE_SECONDS, wait_for
from trunkline_core.base import fair_queue as module
from trunkline_core.base.fair_queue import FairQueue


def test_places_go_in_order_of_arrival_and_a_full_queue_refuses_without_waiting():
    queue, served = FairQueue(places=1, most_waiting=5), []

    def visit(number):
        assert queue.enter(PATIENCE_SECONDS)
        served.append(number)
        queue.leave()

    assert queue.enter(0)
    with ThreadPoolExecutor(5) as threads:
        for number in range(5):
            threads.submit(visit, number)
            wait_for(lambda number=number: len(queue._waiting) > number)
        assert not queue.enter(seconds=10**6)
        queue.leave()
    assert served == [0, 1, 2, 3, 4]


def test_one_who_gives_up_takes_no_place():
    queue = FairQueue(places=1, most_waiting=1)
    assert [queue.enter(0) for _ in range(3)] == [True, False, False]
    queue.leave()
    assert [queue.enter(0) for _ in range(2)] == [True, False]


def test_a_greenlet_killed_just_as_it_is_let_in_passes_its_place_on(monkeypatch):
    for_gevent = SimpleNamespace(Event=gevent.event.Event, Lock=threading.Lock)
    monkeypatch.setattr(module, "threading", for_gevent)
    queue = FairQueue(places=1, most_waiting=1)
    assert queue.enter(0)
    waiter = gevent.spawn(queue.enter, PATIENCE_SECONDS)
    gevent.sleep(0)
    waiter.kill(block=False)
    queue.leave()
    assert isinstance(waiter.get(), gevent.GreenletExit)
    assert queue.enter(0)
