"""Starting the whole stack, and keeping it running."""

import os
import signal
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path

import click
import httpx

from trunkline_cli.environment import checked_settings
from trunkline_cli.stack.children import TRUNKLINE, Child, ForkedChild, Supervisor
from trunkline_cli.stack.folders import DataFolder, claim_data_folder, default_data_folder
from trunkline_cli.stack.ports import listen, url_of, urls_on_the_network
from trunkline_cli.stack.postgres import start_postgres
from trunkline_cli.stack.processes import STOP_SIGNALS
from trunkline_cli.stack.redis import start_redis, why_redis_is_silent
from trunkline_core.base.settings import Settings
from trunkline_core.base.settings.backups import BackupSettings
from trunkline_core.base.settings.mail import MailSettings, SmtpServer
from trunkline_core.base.settings.variables import setting
from trunkline_core.hosting.first_admin import new_setup_link
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import Queue
from trunkline_worker.scheduler import run_scheduler
from trunkline_worker.worker import run_worker

_MOST_PROCESSES = 4
_DELIVERIES_AT_ONCE = 128


def run_stack(host: str, port: int, data: Path | None) -> None:
    for signal_number in STOP_SIGNALS:
        # Under nohup, a hang-up is ignored, and must stay so.
        if signal_number != signal.SIGHUP or signal.getsignal(signal_number) != signal.SIG_IGN:
            signal.signal(signal_number, _begin_stopping)
    with suppress(KeyboardInterrupt), ExitStack() as held:
        folder = held.enter_context(claim_data_folder(data or default_data_folder()))
        supervisor = held.enter_context(Supervisor(folder))
        listener = held.enter_context(listen(host, port))
        url = url_of(listener)
        environment = _with_defaults(
            PUBLIC_URL=url,
            # Nothing stands between the API and its own address.
            WATCH_PUBLIC_URL="on" if setting(os.environ, "PUBLIC_URL") else "off",
            MAIL_DIR=str(folder.path / "mail"),
            BACKUP_DIR=str(folder.path / "backups"),
            LOG_FORMAT="text",
            LOG_LEVEL="warning",
        )
        settings = _checked(environment)
        environment |= _start_servers(supervisor, folder)
        if subprocess.run([*TRUNKLINE, "migrate", "--no-setup-link"], env=environment).returncode:
            sys.exit(1)  # It has said why.
        first_step = _first_step(environment)
        for child in _services(listener, environment):
            supervisor.start(child)
        supervisor.wait_until("api", lambda: _is_ready(url))
        click.echo(
            f"Trunkline is running at {url}\n"
            f"{first_step}\n"
            f"  API reference  {url}/docs\n"
            f"  Other devices  {_how_others_reach(listener, settings)}\n"
            f"  Data           {folder.path}\n"
            f"  Mail           {_where_mail_goes(settings.mail)}\n"
            f"  Backups        {_where_backups_go(settings.backups)}\n"
            "Press Ctrl-C to stop."
        )
        supervisor.watch()


def _begin_stopping(*_: object) -> None:
    for signal_number in STOP_SIGNALS:  # A second signal must not cut the stopping short.
        signal.signal(signal_number, signal.SIG_IGN)
    raise KeyboardInterrupt


def _with_defaults(**defaults: str) -> dict[str, str]:
    chosen = {name: setting(os.environ, name) or value for name, value in defaults.items()}
    return {**os.environ, **{f"TRUNKLINE_{name}": value for name, value in chosen.items()}}


def _checked(environment: dict[str, str]) -> Settings:
    """Before anything slow is started, with stand-ins for the URLs that are yet to come."""
    stand_ins = _url_settings(
        setting(environment, "DATABASE_URL") or "postgresql://",
        setting(environment, "REDIS_URL") or "redis://",
    )
    return checked_settings(environment | stand_ins)


def _how_others_reach(listener: socket.socket, settings: Settings) -> str:
    urls = settings.shareable_url or " or ".join(urls_on_the_network(listener))
    return urls or "cannot reach it, unless you start it with --host 0.0.0.0"


def _where_mail_goes(mail: MailSettings | None) -> str:
    assert mail is not None
    if isinstance(mail.destination, SmtpServer):
        return f"sent through {mail.destination.host}, with links to {mail.public_url}"
    return f"written to {mail.destination}, as TRUNKLINE_SMTP_URL is not set"


def _where_backups_go(backups: BackupSettings) -> str:
    return f"daily, in {backups.folder}" if backups.kept else "off, as TRUNKLINE_BACKUPS_KEPT is 0"


def _first_step(environment: dict[str, str]) -> str:
    with closing(Backend(checked_settings(environment))) as backend:
        link = new_setup_link(backend)
    play = "  Open that address in a browser to play."
    return (
        f"{play}\n  To become its first admin, open this link. It works once:\n    {link}"
        if link
        else play
    )


def _start_servers(supervisor: Supervisor, folder: DataFolder) -> dict[str, str]:
    """Start those that the host has not supplied, and return the settings that name both."""
    database_url = setting(os.environ, "DATABASE_URL")
    redis_url = setting(os.environ, "REDIS_URL")
    if redis_url and (reason := why_redis_is_silent(redis_url)):
        raise click.ClickException(f"The Redis at TRUNKLINE_REDIS_URL does not answer: {reason}")
    urls = _url_settings(
        database_url or start_postgres(supervisor, folder),
        redis_url or start_redis(supervisor, folder),
    )
    folder.record_server_urls(urls)
    return urls


def _url_settings(database_url: str, redis_url: str) -> dict[str, str]:
    return {"TRUNKLINE_DATABASE_URL": database_url, "TRUNKLINE_REDIS_URL": redis_url}


def _services(listener: socket.socket, environment: dict[str, str]) -> Iterator[Child]:
    cores = os.cpu_count() or 1
    # Postgres needs a core too. Processes that take turns on one only slow each other down.
    processes = min(max(1, cores - 1), _MOST_PROCESSES)
    api = ["api", f"--bind=fd://{listener.fileno()}", f"--processes={processes}"]
    # Not forked, since gevent must patch the standard library before anything uses it.
    options = {"env": environment, "pass_fds": [listener.fileno()]}
    yield Child("api", [*TRUNKLINE, *api], popen_options=options)
    settings = checked_settings(environment)
    for queues, concurrency in (
        ([Queue.SCORING], 1),
        ([Queue.BOTS], 1),
        ([Queue.EXPERTS], min(cores, _MOST_PROCESSES)),
        ([Queue.ANALYSIS], 1),
        ([Queue.LADDERS], 2),
        ([Queue.MAINTENANCE], 2),
        ([Queue.NOTIFICATIONS], _DELIVERIES_AT_ONCE),
    ):
        command = ["worker", *queues, f"--concurrency={concurrency}"]
        work = partial(run_worker, settings, queues, concurrency)
        yield ForkedChild(queues[0].value, command, run=work, environment=environment)
    schedule = partial(run_scheduler, settings)
    yield ForkedChild("scheduler", ["scheduler"], run=schedule, environment=environment)


def _is_ready(url: str) -> bool:
    try:
        # It is plain HTTP, so no certificates need loading.
        return httpx.get(f"{url}/readyz", timeout=2, trust_env=False, verify=False).is_success
    except httpx.HTTPError:
        return False
