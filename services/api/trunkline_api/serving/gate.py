"""Letting requests into the application no faster than it can serve them, the most urgent first.

A request that waits here has cost only the reading of its headers, and so does its refusal.
"""

import time
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import IntEnum

import gevent
from gevent.event import AsyncResult

from trunkline_core.postgres import pool

# A lap of the event loop must stay short, since each step of a request under way waits for one.
_LET_IN_A_LAP, _REFUSED_A_LAP = 16, 64
_LOOK_SECONDS = 0.001
# In a queue this long, the newest go first. Or all would wait the longest time.
_LONG_QUEUE = 250
# Every rank gets one in this often, so that a server which is merely busy shuts nobody out.
_LONGEST_NEGLECT_SECONDS = 0.05
# Any more of one token's wait with those who have none.
MOST_WAITING_FOR_A_TOKEN = 64


class Rank(IntEnum):
    """A known token is one that this process has lately found to be valid."""

    CHANGE_WITH_KNOWN_TOKEN = 0
    CHANGE_WITH_TOKEN = 1
    READ_WITH_KNOWN_TOKEN = 2
    READ_WITH_TOKEN = 3
    # Such as a sign-in.
    CHANGE = 4
    READ = 5


# So many may have or await a connection to Postgres. In a crowd, strangers leave some for players.
_MOST_DEMAND = pool.SIZE + pool.SIZE // 2
_MOST_DEMAND_IN_A_CROWD = {
    **dict.fromkeys((Rank.CHANGE_WITH_KNOWN_TOKEN, Rank.CHANGE_WITH_TOKEN), _MOST_DEMAND),
    **dict.fromkeys((Rank.READ_WITH_KNOWN_TOKEN, Rank.READ_WITH_TOKEN, Rank.CHANGE), pool.SIZE),
    Rank.READ: pool.SIZE // 2,
}


@dataclass
class _Waiter:
    since: float = field(default_factory=time.monotonic)
    is_let_in: "AsyncResult[bool]" = field(default_factory=AsyncResult)


class Gate:
    def __init__(self, demand: Callable[[], int], patience_seconds: float) -> None:
        self._demand, self._patience_seconds = demand, patience_seconds
        self._queues = [deque[_Waiter]() for _ in Rank]
        self._last_served_at = dict.fromkeys(Rank, 0.0)
        self._by_token = Counter[int]()
        self._lap, self._let_in = 0, 0
        self.is_crowded = False

    def lets_in_at_once(self) -> bool:
        return not self.is_crowded and self._take_a_place(_MOST_DEMAND)

    @contextmanager
    def fair_rank(self, rank: Rank, token: int) -> Iterator[Rank]:
        self._by_token[token] += 1
        is_greedy = rank < Rank.CHANGE and self._by_token[token] > MOST_WAITING_FOR_A_TOKEN
        try:
            yield Rank.READ if is_greedy else rank
        finally:
            self._by_token[token] -= 1
            if not self._by_token[token]:
                del self._by_token[token]

    def wait(self, rank: Rank) -> bool:
        """False if its turn has not come in time."""
        self._queues[rank].append(waiter := _Waiter())
        if not self.is_crowded:
            self.is_crowded = True
            gevent.spawn(self._work_off_the_crowd)
        return bool(waiter.is_let_in.get())

    def _take_a_place(self, most_demand: int) -> bool:
        if (lap := gevent.get_hub().loop.iteration) != self._lap:
            self._lap, self._let_in = lap, 0
        if self._let_in == _LET_IN_A_LAP or self._demand() >= most_demand:
            return False
        self._let_in += 1
        return True

    def _work_off_the_crowd(self) -> None:
        while any(self._queues):
            gevent.sleep(_LOOK_SECONDS)
            for rank in Rank:
                self._refuse_the_overdue(self._queues[rank])
                if self._is_neglected(rank):
                    self._let_one_in(rank, _MOST_DEMAND)
            for rank in Rank:
                while self._let_one_in(rank, _MOST_DEMAND_IN_A_CROWD[rank]):
                    pass
        self.is_crowded = False

    def _refuse_the_overdue(self, queue: deque[_Waiter]) -> None:
        too_early = time.monotonic() - self._patience_seconds
        for _ in range(_REFUSED_A_LAP):
            if not queue or queue[0].since > too_early:
                return
            queue.popleft().is_let_in.set(False)

    def _is_neglected(self, rank: Rank) -> bool:
        queue, long_ago = self._queues[rank], time.monotonic() - _LONGEST_NEGLECT_SECONDS
        return bool(queue) and max(queue[0].since, self._last_served_at[rank]) < long_ago

    def _let_one_in(self, rank: Rank, most_demand: int) -> bool:
        queue = self._queues[rank]
        if not (queue and self._take_a_place(most_demand)):
            return False
        self._last_served_at[rank] = time.monotonic()
        (queue.pop() if len(queue) > _LONG_QUEUE else queue.popleft()).is_let_in.set(True)
        gevent.sleep(0)  # Until it has asked for its connection.
        return True
