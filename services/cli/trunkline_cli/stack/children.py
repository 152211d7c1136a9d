"""The stack's child processes: starting them, restarting those that die, and stopping them."""

import logging
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from multiprocessing.context import ForkProcess
from typing import IO, Any

import psutil
from click import ClickException, echo

from trunkline_cli.stack.folders import DataFolder
from trunkline_cli.stack.forking import fork
from trunkline_cli.stack.processes import (
    Identity,
    birthmark,
    record,
    recorded_survivors,
    signal_group,
    stop,
)
from trunkline_core.base.logs import start_logging

# -P keeps the current folder, and whatever modules it holds, off the import path.
TRUNKLINE = (sys.executable, "-P", "-m", "trunkline_cli")

_POLL_SECONDS = 0.05
_WATCH_SECONDS = 0.5
_START_SECONDS = 120
_LONGEST_RESTART_GAP = 30
_LOG_BYTES_KEPT = 10_000_000

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Child:
    name: str
    command: Sequence[object]
    # Postgres and Redis. They log to a file, and stop only after the services that use them.
    is_server: bool = False
    stop_signal: signal.Signals = signal.SIGTERM
    popen_options: Mapping[str, Any] = field(default_factory=dict)

    def launch(self, log: IO[bytes] | None) -> subprocess.Popen[bytes] | ForkProcess:
        return subprocess.Popen(
            [str(word) for word in self.command],
            stdin=subprocess.DEVNULL,
            stdout=log or subprocess.DEVNULL,
            stderr=log,
            start_new_session=True,
            **self.popen_options,
        )

    def replacement(self) -> "Child":
        return self


@dataclass(frozen=True, kw_only=True)
class ForkedChild(Child):
    """Its command is the arguments with which `trunkline` does the same as `run`."""

    run: Callable[[], None]
    environment: Mapping[str, str]

    def launch(self, log: IO[bytes] | None) -> ForkProcess:
        return fork(self.name, self._run_with_its_log, self.environment)

    def _run_with_its_log(self) -> None:
        start_logging(str(self.command[0]), self.environment, as_a_service=True)
        self.run()

    def replacement(self) -> Child:
        """Not a fork: the code on disk may have changed, and must not be mixed with ours."""
        command = [*TRUNKLINE, *self.command]
        return Child(self.name, command, popen_options={"env": self.environment})


@dataclass
class _Running:
    child: Child
    process: subprocess.Popen[bytes] | ForkProcess
    identity: Identity
    started: float
    restart_gap: float

    def exit_code(self) -> int | None:
        return (
            self.process.exitcode if isinstance(self.process, ForkProcess) else self.process.poll()
        )


class Supervisor:
    """Each child leads a process group, so Ctrl-C reaches only us, and we choose the order."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._running: dict[str, _Running] = {}

    def __enter__(self) -> "Supervisor":
        if leftovers := recorded_survivors(self._folder):
            echo("Stopping the processes that an earlier run left behind.", err=True)
            stop(leftovers)
        return self

    def __exit__(self, *_: object) -> None:
        stop(self._identities().values())
        # The signal to stop can arrive between a child's start and its record.
        for unrecorded in psutil.Process().children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                unrecorded.kill()

    def start(self, child: Child, restart_gap: float = 0) -> None:
        with ExitStack() as files:
            log = None
            if child.is_server:
                path = self._folder.log(child.name)
                if path.exists() and path.stat().st_size > _LOG_BYTES_KEPT:
                    path.replace(path.with_suffix(".old"))
                log = files.enter_context(path.open("ab"))
            process = child.launch(log)
        assert process.pid is not None
        identity = Identity(process.pid, birthmark(process.pid), child.is_server, child.stop_signal)
        self._running[child.name] = _Running(
            child, process, identity, time.monotonic(), restart_gap
        )
        try:
            record(self._folder, self._identities())
        except OSError as error:  # On a full disk we must live on, to restart what it has stopped.
            logger.warning("Cannot note that %s has started: %s", child.name, error)

    def wait_until(self, name: str, is_ready: Callable[[], bool]) -> None:
        """A server gets a few tries: after a crash, its old processes can take a moment to go."""
        give_up_at = time.monotonic() + _START_SECONDS
        tries_left = 3 if self._running[name].child.is_server else 0
        while not is_ready():
            running = self._running[name]
            has_died = running.exit_code() is not None
            if has_died and tries_left:
                tries_left -= 1
                time.sleep(1)
                self.start(running.child)
            elif has_died or time.monotonic() > give_up_at:
                raise ClickException(f"{name} did not start.{self._log_tail(running.child)}")
            time.sleep(_POLL_SECONDS)

    def watch(self) -> None:
        """Restart whatever dies, more slowly if it keeps dying. Never returns."""
        while True:
            time.sleep(_WATCH_SECONDS)
            for running in list(self._running.values()):
                age = time.monotonic() - running.started
                if (code := running.exit_code()) is None or age < running.restart_gap:
                    continue
                logger.warning("%s ended with code %s. Restarting it.", running.child.name, code)
                signal_group(running.identity.pid, signal.SIGKILL)
                gap = min(2 * running.restart_gap + 1, _LONGEST_RESTART_GAP)
                self.start(
                    running.child.replacement(), gap if age < 2 * _LONGEST_RESTART_GAP else 0
                )

    def _identities(self) -> dict[str, Identity]:
        return {name: running.identity for name, running in self._running.items()}

    def _log_tail(self, child: Child) -> str:
        if not child.is_server:
            return " Its own message is above."
        path = self._folder.log(child.name)
        lines = path.read_text(errors="replace").splitlines()[-5:]
        return "\n".join([f" The end of {path}:", *lines])
