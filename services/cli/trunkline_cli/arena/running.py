"""Playing a match's deals on several cores."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import NamedTuple

import click
import msgspec
from rich.console import Console

from trunkline_cli.arena.bot_processes import kill_with_descendants
from trunkline_cli.arena.records import record_of
from trunkline_cli.arena.setting_up import Request
from trunkline_cli.progress import progress_bar
from trunkline_engine.arena.deals import BotFailed, DealResult, Match, result_of
from trunkline_engine.title import Map


class Deal(NamedTuple):
    number: int
    # The bots' places in the request.
    table: tuple[int, ...]


class Played(NamedTuple):
    deal: Deal
    result: DealResult
    # Of its games, as JSON, if the request keeps them.
    records: list[bytes]


def play_deals(request: Request, deals: Sequence[Deal], jobs: int | None) -> Generator[Played]:
    """Each as soon as it is finished. Close the generator to stop early."""
    console, size = Console(stderr=True), request.table_size
    with console.status("Loading the bots. The first time, compiling takes up to a minute."):
        request.check_own_bots()
        _ready(request)
    # Spawned, since the progress bar has a thread and a fork could copy its lock held.
    context, jobs = multiprocessing.get_context("spawn"), jobs or _cores()
    pool = ProcessPoolExecutor(jobs, context, _follow_the_parent)
    try:
        with progress_bar() as bar:
            task = bar.add_task("Games", total=len(deals) * size)
            waiting = (pool.submit(_play, request, deal) for deal in deals)
            running = set(islice(waiting, jobs))
            while running:
                done, running = wait(running, return_when=FIRST_COMPLETED)
                running.update(islice(waiting, len(done)))
                bar.advance(task, len(done) * size)
                yield from (future.result() for future in done)
    except BotFailed as failure:
        raise click.ClickException(str(failure)) from failure
    except BrokenProcessPool as error:
        raise click.ClickException("A process died while a bot was playing.") from error
    finally:
        # A bot that hangs must not hold us.
        kill_with_descendants(*(worker.pid for worker in multiprocessing.active_children()))
        # A process may have been killed halfway through a result, whose end would never come.
        pool._result_queue._writer.close()  # type: ignore[attr-defined]
        pool.shutdown(cancel_futures=True)


def in_order(deals: Sequence[Deal], finished: Iterator[Played]) -> Iterator[Played]:
    """Quick deals end first, so a test that took them as they came would be biased."""
    early: dict[Deal, Played] = {}
    for deal in deals:
        while deal not in early:
            played = next(finished)
            early[played.deal] = played
        yield early.pop(deal)


def _cores() -> int:
    """Those that this process may use, where the system says."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@cache
def _ready(request: Request) -> tuple[Match, Map]:
    match = request.match()
    if any(entrant.name in match.title.trained_levels for entrant in match.entrants):
        from trunkline_engine.bots.warming import warm_up

        warm_up([match.title])
    return match, request.source()


def _play(request: Request, deal: Deal) -> Played:
    match, source = _ready(request)
    seated = replace(match, entrants=[match.entrants[place] for place in deal.table])
    games = seated.play_games(deal.number)
    kept = games if request.keeps_records else []
    records = [msgspec.json.encode(record_of(match.title, source, game)) for game in kept]
    return Played(deal, result_of(games), records)


def _follow_the_parent() -> None:
    """Leave Ctrl-C to it, and do not outlive it even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent

    def end_with_it() -> None:
        parent.join()
        kill_with_descendants(os.getpid())

    threading.Thread(target=end_with_it, daemon=True).start()
