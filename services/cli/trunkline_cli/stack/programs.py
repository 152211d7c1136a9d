"""Finding a server's programs on this machine, or else downloading them."""

import os
import re
import shutil
import subprocess
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from click import ClickException

from trunkline_cli.stack.download import DownloadFailed, downloaded_programs


@dataclass(frozen=True)
class Server:
    name: str
    package: str
    # All are needed, and the first tells the version.
    programs: Sequence[str]
    url_setting: str
    usual_folders: Sequence[str] = ()


def find_programs(
    server: Server, accepted: Container[int], to_download: int, run_as: dict[str, Any]
) -> Path:
    """A folder with the server's programs at an accepted major version."""
    for folder in _candidate_folders(server):
        if _major_version(server, folder, run_as) in accepted:
            return folder
    alternative = f"install {server.name} {to_download}, or set {server.url_setting}"
    try:
        folder = downloaded_programs(server.package, to_download)
    except DownloadFailed as error:
        raise ClickException(
            f"Could not download {server.name} ({error}). Check the network and try again, "
            f"{alternative}."
        ) from error
    if _major_version(server, folder, run_as) is None:
        raise ClickException(
            f"The {server.name} in {folder} does not run. Set TRUNKLINE_CACHE_DIR to a folder that "
            f"every user may enter, {alternative}."
        )
    return folder


def _candidate_folders(server: Server) -> Iterator[Path]:
    for folder in os.get_exec_path():
        if program := shutil.which(server.programs[0], path=folder):
            yield Path(folder).absolute()
            # A link may stand alone, with the other programs beside the real file.
            yield Path(program).resolve().parent
    for pattern in server.usual_folders:
        yield from sorted(Path("/").glob(pattern), reverse=True)


def _major_version(server: Server, folder: Path, run_as: dict[str, Any]) -> int | None:
    if not all(os.access(folder / program, os.X_OK) for program in server.programs):
        return None
    command = [str(folder / server.programs[0]), "--version"]
    try:
        said = subprocess.run(command, capture_output=True, text=True, cwd="/", **run_as).stdout
    except OSError:
        return None
    found = re.search(r"\d+", said)
    return int(found[0]) if found else None
