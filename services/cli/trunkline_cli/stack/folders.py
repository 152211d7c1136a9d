"""Where the local stack keeps things."""

import fcntl
import os
import secrets
import shlex
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import platformdirs
from click import ClickException

from trunkline_core.base.settings.variables import setting
from trunkline_core.base.syncing import move_into_place

_SERVER_URLS = "servers.env"


def default_data_folder() -> Path:
    # Not in root's home, which the user who runs Postgres for root cannot enter.
    if os.geteuid() == 0:
        return Path("/var/lib/trunkline")
    return platformdirs.user_data_path("trunkline")


def cache_folder() -> Path:
    if chosen := setting(os.environ, "CACHE_DIR"):
        return Path(chosen).expanduser().absolute()
    if os.geteuid() == 0:
        return Path("/var/cache/trunkline")
    return platformdirs.user_cache_path("trunkline")


@dataclass(frozen=True)
class DataFolder:
    path: Path

    def log(self, name: str) -> Path:
        return self.path / "logs" / f"{name}.log"

    def password(self, server: str) -> str:
        """Generated on first use."""
        file = self.path / f"{server}.password"
        if not file.exists():
            self.write_privately(file.name, secrets.token_hex(24))
        return file.read_text().strip()

    def record_server_urls(self, urls: Mapping[str, str]) -> None:
        """As a file that a shell can source."""
        lines = (f"export {name}={shlex.quote(url)}\n" for name, url in urls.items())
        self.write_privately(_SERVER_URLS, "".join(lines))

    @property
    def server_urls_file(self) -> Path:
        return self.path / _SERVER_URLS

    def server_urls(self) -> dict[str, str]:
        words = shlex.split(self.server_urls_file.read_text())
        return dict(word.split("=", 1) for word in words if "=" in word)

    def last_used_another_database(self) -> bool:
        file = self.server_urls_file
        return file.exists() and self.password("postgres") not in file.read_text()

    def write_privately(self, name: str, text: str) -> Path:
        """For the owner's eyes only, and either whole or not at all, even in a power cut."""
        draft = self.path / f"{name}.new"
        with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
            file.write(text)
        move_into_place(draft, self.path / name)
        return self.path / name


@contextmanager
def claim_data_folder(path: Path) -> Iterator[DataFolder]:
    """Hold the folder against a second stack. The system lets go of it if this process dies."""
    folder = DataFolder(path.expanduser().resolve())
    try:
        is_new = not folder.path.exists()
        (folder.path / "logs").mkdir(mode=0o700, parents=True, exist_ok=True)
        if is_new:  # It may be inside a checkout, and will hold passwords.
            (folder.path / ".gitignore").write_text("*\n")
        lock = (folder.path / "up.lock").open("a+")
    except OSError as error:
        raise ClickException(
            f"Cannot use {folder.path} for data: {error.strerror}. Choose a folder with --data."
        ) from error
    with lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            lock.seek(0)
            raise ClickException(
                f"Trunkline is already running on {folder.path} (process {lock.read() or '?'}). "
                "Stop it first, or choose another folder with --data."
            ) from None
        lock.truncate(0)
        lock.write(str(os.getpid()))
        lock.flush()
        yield folder
