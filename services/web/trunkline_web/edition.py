"""The client's files, under a name that changes with any of them.

A browser can then keep each for ever, and never runs a mix of two releases' files.
"""

import gzip
import hashlib
import html
import json
from collections.abc import Mapping
from dataclasses import dataclass
from fnmatch import fnmatch
from functools import cache, cached_property
from pathlib import Path
from string import Template

STATIC = Path(__file__).parent / "static"
CATALOGUES = Path(__file__).parent / "catalogues"
MANIFEST = "manifest.webmanifest"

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
# The service worker keeps these, so that the client opens with no connection.
_ON_EVERY_PAGE = ("built/client.*", "built/chunk.js", "built/*-latin-wght-*", "icons/icon.svg")


@dataclass(frozen=True)
class File:
    content: bytes
    media_type: str

    @cached_property
    def zipped(self) -> bytes:
        return gzip.compress(self.content, mtime=0)


@dataclass(frozen=True, eq=False)
class Edition:
    name: str
    files: dict[str, File]
    page: Template
    worker_code: bytes
    changed_at: int

    def page_in(self, language: str, words: Mapping[str, str], catalogue: object) -> File:
        """The catalogue is within it, so that no language costs a request."""
        data = json.dumps(catalogue, ensure_ascii=False, separators=(",", ":")).replace(
            "<", "\\u003c"
        )
        held = (
            f'<script type="application/json" id="catalogue">{data}</script>' if catalogue else ""
        )
        texts = {name: html.escape(text) for name, text in words.items()}
        texts["in_language"] = f"?language={language}" if catalogue else ""
        page = self.page.substitute(texts, language=language, catalogue=held)
        return File(page.encode(), "text/html")

    def service_worker_in(self, language: str, news: str) -> File:
        """It differs by language, so a change of that makes a browser keep the page anew."""
        words = f"const WORDS = {json.dumps({'language': language, 'news': news})};\n"
        return File(words.encode() + self.worker_code, _MEDIA_TYPES[".js"])

    def manifest_in(self, language: str, description: str) -> File:
        plain = self.files[MANIFEST]
        manifest = json.loads(plain.content) | {"lang": language, "description": description}
        return File(json.dumps(manifest).encode(), plain.media_type)


def current_edition() -> Edition:
    """Read again if a file has changed, so that a new build needs only a reload."""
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
    worker, icons = files.pop("service-worker.js"), files.pop("built/icons.svg")
    page = Template(page).safe_substitute(assets=assets, icons=icons.content.decode())
    needed = [path for path in files if any(fnmatch(path, one) for one in _ON_EVERY_PAGE)]
    kept = {"name": name, "assets": assets, "needed": [f"{assets}/{path}" for path in needed]}
    worker_code = f"const EDITION = {json.dumps(kept)};\n".encode() + worker.content
    return Edition(name, files, Template(page), worker_code, changed_at)


def _last_change() -> int:
    edited = (path for path in STATIC.rglob("*") if path.suffix in (".css", ".html", ".js"))
    return max(path.stat().st_mtime_ns for path in edited)
