"""Knowing the stack's processes again, even after `up` was killed, and stopping only those."""

import os
import signal
import time
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

import msgspec
import psutil

from trunkline_cli.stack.folders import DataFolder

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)

_RECORD = "processes.json"
_BOOT_ID = Path("/proc/sys/kernel/random/boot_id")
_STOP_SECONDS = 15


class Identity(msgspec.Struct, frozen=True):
    pid: int
    birthmark: str | None
    is_server: bool
    stop_signal: signal.Signals


class _Record(msgspec.Struct):
    # Device and inode. A copy of a live data folder must not stop the original's processes.
    folder: tuple[int, int]
    processes: dict[str, Identity]


def birthmark(pid: int) -> str | None:
    """What tells a process from a later one with the same id. None once it has ended."""
    try:
        process = psutil.Process(pid)
        if process.status() == psutil.STATUS_ZOMBIE:
            return None
        if not _BOOT_ID.exists():
            return str(process.create_time())
        # On Linux the time of creation moves when the clock is set. Ticks since boot do not.
        ticks = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[19]
        return f"{_BOOT_ID.read_text().strip()}/{ticks}"
    except (psutil.Error, OSError):
        return None


def record(folder: DataFolder, processes: dict[str, Identity]) -> None:
    content = msgspec.json.encode(_Record(_identity_of(folder), processes))
    folder.write_privately(_RECORD, content.decode())


def recorded_survivors(folder: DataFolder) -> list[Identity]:
    try:
        earlier = msgspec.json.decode((folder.path / _RECORD).read_bytes(), type=_Record)
    except (FileNotFoundError, msgspec.DecodeError):
        return []
    if earlier.folder != _identity_of(folder):
        return []
    return list(filter(_is_alive, earlier.processes.values()))


def stop(processes: Collection[Identity]) -> None:
    """The services first, and then the servers that they use."""
    for servers in (False, True):
        alive = [one for one in processes if one.is_server == servers and _is_alive(one)]
        for process in alive:
            with suppress(ProcessLookupError):
                os.kill(process.pid, process.stop_signal)
            signal_group(process.pid, signal.SIGCONT)
        give_up_at = time.monotonic() + _STOP_SECONDS
        while any(map(_is_alive, alive)) and time.monotonic() < give_up_at:
            time.sleep(0.05)
        for process in alive:
            signal_group(process.pid, signal.SIGKILL)


def signal_group(leader: int, signal_number: signal.Signals) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(leader, signal_number)


def _is_alive(process: Identity) -> bool:
    return process.birthmark is not None and birthmark(process.pid) == process.birthmark


def _identity_of(folder: DataFolder) -> tuple[int, int]:
    status = folder.path.stat()
    return status.st_dev, status.st_ino
