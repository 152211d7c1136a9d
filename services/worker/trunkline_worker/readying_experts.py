"""Readying a worker whose jobs search, so that they are quick."""

import logging
from collections.abc import Collection
from multiprocessing import get_context

from trunkline_core.transactions.job_kinds import Queue
from trunkline_engine.titles import TITLES

_SEARCHING = {Queue.EXPERTS, Queue.ANALYSIS}

logger = logging.getLogger(__name__)


def prepare_to_search(queues: Collection[Queue]) -> None:
    if _SEARCHING.isdisjoint(queues):
        return
    try:
        from trunkline_engine.bots.compiled import CACHE_FOLDER
        from trunkline_engine.bots.warming import warm_up

        if not any(CACHE_FOLDER.rglob("*.nbi")):
            # Apart, since compiling takes memory that is never given back.
            compiler = get_context("fork").Process(target=warm_up, args=[TITLES.values()])
            compiler.start()
            compiler.join()
        warm_up(TITLES.values())
    except Exception:  # Each turn will then fall back on `normal`, which is better than no worker.
        logger.exception("The experts could not be made ready.")
