"""Counting each try at a delivery in the metrics."""

from collections.abc import Iterator
from contextlib import contextmanager

from trunkline_core.monitoring.instruments import DELIVERIES
from trunkline_core.notifications.channels import ChannelKind
from trunkline_core.notifications.failures import ServerAtFault
from trunkline_core.refusals import Unavailable


@contextmanager
def counted(kind: ChannelKind) -> Iterator[None]:
    try:
        yield
    except Unavailable:  # Nothing was tried.
        raise
    except Exception as error:
        outcome = "server_fault" if isinstance(error, ServerAtFault) else "failed"
        DELIVERIES.labels(kind, outcome).inc()
        raise
    DELIVERIES.labels(kind, "delivered").inc()
