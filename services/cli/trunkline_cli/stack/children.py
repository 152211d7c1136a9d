"""The stack's child processes: starting them, restarting those that die, and stopping them."""

import json
import logging
import os
import signal
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from typing import Any

import psutil
from click import ClickException

from trunkline_cli.stack.folders import DataFolder

_RECORD = "processes.json"
_POLL_SECONDS = 0.05
_WATCH_SECONDS = 0.5
_START_SECONDS = 120
_STOP_SECONDS = 15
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


@dataclass
class _Running:
    child: Child
    process: subprocess.Popen[bytes]
    # A process id can be reused, but not with the same time of birth.
    born: float
    restart_gap: float


class Supervisor:
    """Each child leads a process group, so Ctrl-C reaches only us, and we choose the order."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._running: dict[str, _Running] = {}

    def __enter__(self) -> "Supervisor":
        self._stop_recorded()  # A stack that was killed outright left its children running.
        return self

    def __exit__(self, *_: object) -> None:
        self._stop_recorded()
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
            process = subprocess.Popen(
                [str(word) for word in child.command],
                stdin=subprocess.DEVNULL,
                stdout=log or subprocess.DEVNULL,  # Only Celery's greetings go there.
                stderr=log,
                start_new_session=True,
                **child.popen_options,
            )
        born = psutil.Process(process.pid).create_time()
        self._running[child.name] = _Running(child, process, born, restart_gap)
        self._record()

    def wait_until(self, name: str, is_ready: Callable[[], bool]) -> None:
        """A server gets a few tries: after a crash, its old processes can take a moment to go."""
        give_up_at = time.monotonic() + _START_SECONDS
        tries_left = 3 if self._running[name].child.is_server else 0
        while not is_ready():
            running = self._running[name]
            has_died = running.process.poll() is not None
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
                age = time.time() - running.born
                if running.process.poll() is None or abs(age) < running.restart_gap:
                    continue
                code = running.process.returncode
                logger.warning("%s ended with code %s. Restarting it.", running.child.name, code)
                _signal_group(running.process.pid, signal.SIGKILL)
                gap = min(2 * running.restart_gap + 1, _LONGEST_RESTART_GAP)
                self.start(running.child, gap if age < 2 * _LONGEST_RESTART_GAP else 0)

    def _record(self) -> None:
        record = {
            name: {
                "pid": running.process.pid,
                "born": running.born,
                "is_server": running.child.is_server,
                "stop_signal": running.child.stop_signal,
            }
            for name, running in self._running.items()
        }
        self._folder.write_privately(_RECORD, json.dumps(record, indent=2))

    def _stop_recorded(self) -> None:
        file = self._folder.path / _RECORD
        if not file.exists():
            return
        entries = json.loads(file.read_text()).values()
        for servers in (False, True):
            _stop([entry for entry in entries if entry["is_server"] == servers])
        for running in self._running.values():
            running.process.poll()
        file.unlink()

    def _log_tail(self, child: Child) -> str:
        if not child.is_server:
            return " Its own message is above."
        path = self._folder.log(child.name)
        lines = path.read_text(errors="replace").splitlines()[-5:]
        return "\n".join([f" The end of {path}:", *lines])


def _stop(entries: Sequence[Mapping[str, Any]]) -> None:
    alive = [entry for entry in entries if _is_alive(entry)]
    for entry in alive:
        with suppress(ProcessLookupError):
            os.kill(entry["pid"], entry["stop_signal"])
        _signal_group(entry["pid"], signal.SIGCONT)
    give_up_at = time.monotonic() + _STOP_SECONDS
    while any(map(_is_alive, alive)) and time.monotonic() < give_up_at:
        time.sleep(_POLL_SECONDS)
    for entry in alive:
        _signal_group(entry["pid"], signal.SIGKILL)


def _is_alive(entry: Mapping[str, Any]) -> bool:
    try:
        process = psutil.Process(entry["pid"])
        is_the_same = abs(process.create_time() - entry["born"]) < 2
        return bool(is_the_same and process.status() != psutil.STATUS_ZOMBIE)
    except psutil.Error:
        return False


def _signal_group(leader: int, signal_number: signal.Signals) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(leader, signal_number)
