"""Lowering the priority of a worker that computes for long, so that it holds up nothing else."""

import os
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from trunkline_core.transactions.job_kinds import Queue

# People's turns and scoring come first, then live bots and imports. The coach has what is left.
_NICENESS = {Queue.EXPERTS: 10, Queue.MAINTENANCE: 10, Queue.ANALYSIS: 19}


def give_way(queues: Collection[Queue]) -> None:
    if niceness := min(_NICENESS.get(queue, 0) for queue in queues):
        os.nice(niceness)
        # Where Linux shares the processor out by session, a process's niceness counts for little.
        if os.getsid(0) == os.getpid():
            with suppress(OSError):
                Path("/proc/self/autogroup").write_text(str(niceness))
