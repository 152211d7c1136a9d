"""Playing a match's deals on several cores."""

import multiprocessing
import os
import random
import signal
import threading
from collections.abc import Generator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from functools import cache

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from trunkline_cli.arena.bot_processes import kill_with_descendants
from trunkline_cli.arena.setting_up import Request
from trunkline_engine.arena.deals import BotFailed, DealResult, Match


def play_deals(
    request: Request, numbers: Sequence[int], jobs: int | None
) -> Generator[tuple[int, DealResult]]:
    """Each with its number, as soon as it is finished."""
    console, size = Console(stderr=True), len(request.bots)
    with console.status("Loading the bots. The first time, compiling takes up to a minute."):
        _ready(request)
    # Spawned, since the progress bar has a thread and a fork could copy its lock held.
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(jobs or _cores(), context, _follow_the_parent)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    try:
        with Progress(
            *columns, console=console, transient=True, disable=not console.is_terminal
        ) as bar:
            task = bar.add_task("Games", total=len(numbers) * size)
            futures = {pool.submit(_play, request, number): number for number in numbers}
            for future in as_completed(futures):
                yield futures[future], future.result()
                bar.advance(task, size)
    except BotFailed as failure:
        raise click.ClickException(str(failure)) from failure
    except BrokenProcessPool as error:
        raise click.ClickException("A process died while a bot was playing.") from error
    finally:
        for process in multiprocessing.active_children():  # A bot that hangs must not hold us.
            assert process.pid
            kill_with_descendants(process.pid)
        pool.shutdown(cancel_futures=True)


def _cores() -> int:
    """Those that this process may use, where the system says."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@cache
def _ready(request: Request) -> Match:
    match = request.match()
    levels = match.title.bot_levels
    searching = levels[levels.index("normal") + 1 :]
    if any(entrant.name in searching for entrant in match.entrants):
        from trunkline_engine.bots.warming import warm_up

        warm_up([match.title])
    return match


def _play(request: Request, number: int) -> DealResult:
    match = _ready(request)
    random.seed(f"{request.seed}:{number}")  # For a user's bot, so that its games repeat too.
    return match.play_deal(number)


def _follow_the_parent() -> None:
    """Leave Ctrl-C to it, and do not outlive it even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent

    def end_with_it() -> None:
        parent.join()
        kill_with_descendants(os.getpid())

    threading.Thread(target=end_with_it, daemon=True).start()
