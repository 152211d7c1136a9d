"""Playing a match's deals on several cores."""

import multiprocessing
import random
import signal
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from functools import cache

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from trunkline_cli.arena.setting_up import Request
from trunkline_engine.arena.deals import BotFailed, DealResult, Match
from trunkline_engine.titles import TITLES


def play_deals(request: Request, deals: int, jobs: int) -> list[DealResult]:
    """In the order of their numbers, however many processes play them."""
    console, size = Console(stderr=True), len(request.bots)
    with console.status("Loading the expert. The first time, compiling takes up to a minute."):
        _ready(request)
    # Spawned, since the progress bar has a thread and a fork could copy its lock held.
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(min(jobs, deals), context, _leave_interrupts_to_the_parent)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    try:
        with Progress(
            *columns, console=console, transient=True, disable=not console.is_terminal
        ) as bar:
            task = bar.add_task("Games", total=deals * size)
            futures = [pool.submit(_play, request, number) for number in range(deals)]
            for future in as_completed(futures):
                future.result()
                bar.advance(task, size)
        return [future.result() for future in futures]
    except BotFailed as failure:
        raise click.ClickException(str(failure)) from failure
    except BrokenProcessPool as error:
        raise click.ClickException("A process died while a bot was playing.") from error
    finally:
        for process in multiprocessing.active_children():  # A bot that hangs must not hold us.
            process.kill()
        pool.shutdown(cancel_futures=True)


@cache
def _ready(request: Request) -> Match:
    match = request.match()
    if any(entrant.name == "expert" for entrant in match.entrants):
        from trunkline_engine.bots.warming import warm_up

        warm_up([TITLES[request.title]])
    return match


def _play(request: Request, number: int) -> DealResult:
    match = _ready(request)
    random.seed(f"{request.seed}:{number}")  # For a user's bot, so that its games repeat too.
    return match.play_deal(number)


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
