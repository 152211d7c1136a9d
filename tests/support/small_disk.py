"""A file system in a file, which can be filled or lose its power with no harm to the machine."""

import fcntl
import os
import shutil
import struct
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

from trunkline_core.base.syncing import sync

_MKFS = shutil.which("mkfs.ext4", path=f"{os.environ['PATH']}:/usr/sbin")
CAN_MOUNT = bool(os.geteuid() == 0 and _MKFS and Path("/dev/loop-control").exists())

# ext4's way to stop as if the power had gone, with neither its data nor its journal flushed.
_SHUT_DOWN, _WITH_NO_FLUSH = 0x8004587D, struct.pack("I", 2)


class SmallDisk:
    def __init__(self, folder, megabytes):
        self._folder, self._image = folder, folder.with_suffix(".disk")
        self._megabytes = megabytes

    def __enter__(self):
        self._folder.mkdir(mode=0o700)
        _run(_MKFS, "-q", "-m0", self._image, f"{self._megabytes}M")
        self._mount()
        return self

    def __exit__(self, *_):
        _run("umount", "--lazy", self._folder)

    @contextmanager
    def full(self):
        ballast = self._folder / "ballast"
        with ballast.open("wb") as file:
            for size in (1 << 24, 1 << 18, 1 << 12):
                with suppress(OSError):
                    while True:
                        os.posix_fallocate(file.fileno(), ballast.stat().st_size, size)
        yield
        ballast.unlink()
        sync(self._folder)  # Or a power cut could bring it back.

    @contextmanager
    def without_power(self):
        """Whatever was not synced is lost. End every process that uses it before leaving."""
        descriptor = os.open(self._folder, os.O_RDONLY)
        fcntl.ioctl(descriptor, _SHUT_DOWN, _WITH_NO_FLUSH)
        os.close(descriptor)
        yield
        _run("umount", self._folder)
        self._mount()

    def _mount(self):
        _run("mount", "-o", "loop", self._image, self._folder)


def _run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
