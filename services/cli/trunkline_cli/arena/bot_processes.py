"""A bot in a process of its own, which knows only what it is sent, and can be stopped."""

import math
import os
import select
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, ClassVar

import msgspec
import psutil

from trunkline_engine.arena.deals import BotFailed


class _Reply(msgspec.Struct):
    answer: Any = None
    failure: str | None = None
    # Of the processor's time.
    seconds: float = 0


class BotProcess:
    """A Python program that answers each line of JSON with a `_Reply` on one line."""

    seconds_of_all: ClassVar[float] = 0

    def __init__(self, name: str, arguments: Sequence[str]) -> None:
        self._name = name
        self._process = subprocess.Popen(
            [sys.executable, "-P", *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # So that a set of strings has the same order every time, and games repeat.
            env={"PYTHONHASHSEED": "0", **os.environ},
        )

    @property
    def is_running(self) -> bool:
        return self._process.poll() is None

    def ask(self, question: object, within: float = math.inf) -> Any:
        """If no answer comes within that many seconds, kill it and raise `TimeoutError`."""
        assert self._process.stdin
        with suppress(BrokenPipeError):  # Reading will tell of its death.
            self._process.stdin.write(msgspec.json.encode(question) + b"\n")
            self._process.stdin.flush()
        reply = msgspec.json.decode(self._read_line(time.monotonic() + within), type=_Reply)
        BotProcess.seconds_of_all += reply.seconds
        if reply.failure is not None:
            raise BotFailed(f"{self._name} failed:\n{reply.failure}")
        return reply.answer

    def stop(self) -> None:
        with suppress(BrokenPipeError), self._process:  # This closes its pipes, and reaps it.
            if self.is_running:
                kill_with_descendants(self._process.pid)

    def _read_line(self, deadline: float) -> bytes:
        assert self._process.stdout
        line, pipe = b"", self._process.stdout.fileno()
        while not line.endswith(b"\n"):
            left = deadline - time.monotonic()
            if left <= 0:
                self.stop()
                raise TimeoutError
            is_ready = select.select([pipe], [], [], min(left, 1))[0]
            line += (part := os.read(pipe, 65536) if is_ready else b"")
            # A process that it has started may hold the pipe open after its death.
            if not part and (is_ready or not self.is_running):
                self.stop()
                status = self._process.returncode
                raise BotFailed(f"the process of {self._name} died, with status {status}.")
        return line


def processor_seconds() -> float:
    """Those of this process, and of the bots that have answered it."""
    return time.process_time() + BotProcess.seconds_of_all


def kill_with_descendants(*pids: int | None) -> None:
    """All are stopped first, so that none starts a child, or leaves one behind, unnoticed."""
    processes = []
    try:
        for pid in filter(None, pids):
            with suppress(psutil.Error):
                processes.append(psutil.Process(pid))
                if pid != os.getpid():
                    processes[-1].suspend()
        for process in processes:
            with suppress(psutil.Error):
                kill_with_descendants(*(child.pid for child in process.children()))
    finally:
        for process in processes:
            with suppress(psutil.Error):
                process.kill()
