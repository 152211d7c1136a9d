"""Making files outlast a power cut."""

import os
from contextlib import suppress
from pathlib import Path


def sync(path: Path) -> None:
    """A file's content, or a folder's list of names."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def move_into_place(draft: Path, place: Path) -> None:
    """After a power cut, the place has what it had or the whole draft. On return, the draft."""
    sync(draft)
    draft.replace(place)
    with suppress(OSError):  # Some network file systems cannot sync a folder.
        sync(place.parent)
