"""Where an app may have a browser sent back to, by RFC 8252 and RFC 9700."""

import re
from collections.abc import Iterable
from urllib.parse import urlsplit

from trunkline_engine.errors import Fault

MAX_LENGTH = 500

# Narrower than a URI may be, so that every browser reads one as it is read here.
_REST = r"[\w\-.~:/?@!$&'()+,;=%]*"
_PORT = r"(?::[0-9]{1,5})?"
_WEB = re.compile(rf"https://[a-zA-Z0-9][a-zA-Z0-9.-]*{_PORT}([/?]{_REST})?", re.ASCII)
_LOOPBACK = re.compile(rf"http://(127\.0\.0\.1|\[::1\]|localhost){_PORT}([/?]{_REST})?", re.ASCII)
# The dot keeps out `javascript:`, `data:` and every other scheme that a browser acts on.
_PRIVATE_USE = re.compile(rf"[a-z][a-z0-9-]*(\.[a-z0-9-]+)+:/{_REST}", re.ASCII)


def redirect_uri_fault(uri: str) -> Fault | None:
    if any(kind.fullmatch(uri) for kind in (_WEB, _LOOPBACK, _PRIVATE_USE)):
        return None
    return Fault(
        "not_a_redirect_uri",
        "Must be an https:// address, an http:// one on 127.0.0.1, or one in a scheme with a dot,"
        " such as com.example.app:/done. It can have no #fragment, wildcard, user name or space.",
    )


def is_among(uri: str, registered: Iterable[str]) -> bool:
    """Letter for letter, except that a program on the person's own machine takes any free port."""
    return _without_loopback_port(uri) in map(_without_loopback_port, registered)


def destination_of(uri: str) -> str | None:
    """The site that a person is told of. None if it is a program on their own device."""
    return urlsplit(uri).hostname if _WEB.fullmatch(uri) else None


def _without_loopback_port(uri: str) -> str:
    found = _LOOPBACK.fullmatch(uri)
    return f"http://{found[1]}{found[2] or ''}" if found else uri
