"""Where tokens and unanswered turns outlast the program."""

import os
import tempfile
from collections.abc import Iterator, MutableMapping
from pathlib import Path
from urllib.parse import quote, unquote

_SUFFIX = ".json"


class FileStorage(MutableMapping[str, str]):
    """A folder of files that only their owner can read. Each is replaced whole or not at all."""

    def __init__(self, folder: str | os.PathLike[str]) -> None:
        self._folder = Path(folder).expanduser()
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)

    def __getitem__(self, name: str) -> str:
        try:
            return self._file(name).read_text("utf-8")
        except FileNotFoundError:
            raise KeyError(name) from None

    def __setitem__(self, name: str, value: str) -> None:
        with tempfile.NamedTemporaryFile(dir=self._folder, delete=False) as draft:
            draft.write(value.encode())
            draft.flush()
            os.fsync(draft.fileno())
        Path(draft.name).replace(self._file(name))

    def __delitem__(self, name: str) -> None:
        self._file(name).unlink(missing_ok=True)

    def __iter__(self) -> Iterator[str]:
        return iter([unquote(file.stem) for file in self._folder.glob(f"*{_SUFFIX}")])

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _file(self, name: str) -> Path:
        return self._folder / (quote(name, safe="") + _SUFFIX)
