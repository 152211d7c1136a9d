"""Readying a worker whose jobs search, so that they are quick."""

import logging
from collections.abc import Collection
from contextlib import suppress
from functools import cache
from multiprocessing import get_context

from trunkline_core.transactions.job_kinds import Queue
from trunkline_engine.titles import TITLES
from trunkline_worker.giving_back import give_back_the_compiler

_SEARCHING = {Queue.EXPERTS, Queue.ANALYSIS}

logger = logging.getLogger(__name__)


def prepare_to_search(queues: Collection[Queue]) -> None:
    if _SEARCHING.isdisjoint(queues):
        return
    try:
        from trunkline_engine.bots.warming import is_compiled, warm_up

        if not is_compiled(TITLES.values()):
            # Apart, since compiling takes memory that is never given back.
            compiler = get_context("fork").Process(target=warm_up, args=[TITLES.values()])
            compiler.start()
            compiler.join()
        _load_kernels()
    except Exception:  # Each turn will then fall back on `normal`, which is better than no worker.
        logger.exception("The experts could not be made ready.")


def share_experts() -> None:
    """Before workers are forked. Compiling is slow, and is left to them, as is any failure."""
    with suppress(Exception):
        from trunkline_engine.bots.warming import is_compiled

        if is_compiled(TITLES.values()):
            _load_kernels()


@cache
def _load_kernels() -> None:
    from trunkline_engine.bots.warming import warm_up

    warm_up(TITLES.values())
    give_back_the_compiler()
