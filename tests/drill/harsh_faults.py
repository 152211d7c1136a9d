"""Faults of the network, the clock and the disk, beside the deaths of processes."""

import time

from tests.drill.cluster import FIRST, SECOND
from tests.drill.faults import LONG_OUTAGE_SECONDS, UNREACHABLE, Faults, explaining
from tests.drill.harsh_cluster import FAKETIME
from tests.support.database.clocks import seconds_ahead_of
from tests.support.waiting import wait_for

# Longer than the API waits for Postgres, and than Postgres waits for a holder of locks.
_LONGEST_HANG = 12
_JUMPS = (90, 3600, 30 * 3600)


class HarshFaults(Faults):
    def usual(self):
        kinds = [*super().usual(), self.split_a_link, self.hang_a_link, self.slow_a_link]
        kinds += [self.set_the_clock_forward, self.set_the_clock_back] if FAKETIME else []
        return kinds + ([self.cut_the_power] if self._cluster.disk else [])

    def long_outages(self):
        return super().long_outages() + ([self.fill_the_disk] if self._cluster.disk else [])

    def left_out(self):
        needs = {
            "jumps of the clock, which need libfaketime": FAKETIME,
            "a full disk and power cuts, which need root and a loop device": self._cluster.disk,
        }
        return [what for what, is_met in needs.items() if not is_met]

    @explaining(*UNREACHABLE)
    def split_a_link(self):
        with self._a_link().split():
            self._linger()

    # Whoever is cut off may hold a lock, and requests queue for the connections that hang.
    @explaining(*UNREACHABLE, "statement_timeout", "overloaded")
    def hang_a_link(self):
        with self._a_link().hanging():
            time.sleep(self._chance.uniform(1, _LONGEST_HANG))

    @explaining("overloaded")
    def slow_a_link(self):
        with self._a_link().slow(self._chance.uniform(0.02, 0.2)):
            time.sleep(self._chance.uniform(1, 5))

    # Postgres times its statements by the clock that jumps.
    @explaining("statement_timeout", *UNREACHABLE)
    def set_the_clock_forward(self):
        self._jump_and_return(self._chance.choice(_JUMPS))

    @explaining("statement_timeout", *UNREACHABLE)
    def set_the_clock_back(self):
        self._jump_and_return(-self._chance.choice(_JUMPS))

    @explaining(*UNREACHABLE)
    def cut_the_power(self):
        everything = ("postgres", "redis", *FIRST, *SECOND)
        # Or it would live to see its writes fail.
        self._cluster.freeze("postgres")
        with self._cluster.disk.without_power():
            self._cluster.kill(*everything)
        self._cluster.revive(*everything)

    # Postgres stops altogether if it is its log that cannot grow.
    @explaining("disk_full", *UNREACHABLE)
    def fill_the_disk(self):
        def refusals():
            return sum(self._witness.reasons[reason] for reason in self.fill_the_disk.explains)

        before = refusals()
        with self._cluster.disk.full():
            wait_for(lambda: refusals() > before)
            time.sleep(LONG_OUTAGE_SECONDS)
        if "postgres" in self._cluster.dead():  # As any supervisor would.
            self._cluster.revive("postgres")

    def _a_link(self):
        return self._chance.choice(list(self._cluster.links.values()))

    def _jump_and_return(self, seconds):
        for offset in (seconds, 0):
            self._cluster.set_clock(offset)
            wait_for(lambda to=offset: abs(seconds_ahead_of(self._cluster, time.time()) - to) < 30)
            time.sleep(2)  # Until every process of Postgres's has looked at the file.
            self._witness.wait_for_turns()
