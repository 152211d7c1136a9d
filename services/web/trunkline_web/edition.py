"""The client's files, under a name that changes with any of them.

A browser can then keep each for ever, and never runs a mix of two releases' modules.
"""

import gzip
import hashlib
import json
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from string import Template

STATIC = Path(__file__).parent / "static"

# Not from `mimetypes`, whose answers depend on the machine.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


@dataclass(frozen=True)
class File:
    content: bytes
    media_type: str

    @cached_property
    def zipped(self) -> bytes:
        return gzip.compress(self.content, mtime=0)


@dataclass(frozen=True)
class Edition:
    name: str
    files: dict[str, File]
    page: File
    service_worker: File
    changed_at: int


def current_edition() -> Edition:
    """Read again if a file has changed, so that editing the client needs only a reload."""
    if loaded_edition().changed_at != _last_change():
        loaded_edition.cache_clear()
    return loaded_edition()


@cache
def loaded_edition() -> Edition:
    changed_at = _last_change()
    files = {
        path.relative_to(STATIC).as_posix(): File(path.read_bytes(), _MEDIA_TYPES[path.suffix])
        for path in sorted(STATIC.rglob("*"))
        if path.suffix in _MEDIA_TYPES
    }
    page = (STATIC / "index.html").read_text("utf-8")
    everything = b"".join([page.encode(), *(file.content for file in files.values())])
    name = hashlib.sha256(everything).hexdigest()[:12]
    assets = f"/assets/{name}"
    worker = files.pop("service-worker.js")
    # Or a browser would learn of each module only from the one that imports it.
    preloads = "".join(
        f'<link rel="modulepreload" href="{assets}/{path}">'
        for path in files
        if path.endswith(".js")
    )
    page = Template(page).substitute(assets=assets).replace("<!-- modules -->", preloads)
    kept = {"name": name, "files": [f"{assets}/{path}" for path in files]}
    worker_code = f"const EDITION = {json.dumps(kept)};\n".encode() + worker.content
    return Edition(
        name,
        files,
        File(page.encode(), "text/html"),
        File(worker_code, worker.media_type),
        changed_at,
    )


def _last_change() -> int:
    edited = (path for path in STATIC.rglob("*") if path.suffix in (".css", ".html", ".js"))
    return max(path.stat().st_mtime_ns for path in edited)
