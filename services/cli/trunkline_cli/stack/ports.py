"""Sockets for the local stack."""

import errno
import socket
from ipaddress import ip_address
from itertools import chain

import psutil
from click import ClickException

LOOPBACK = "127.0.0.1"


def listen(host: str, port: int) -> socket.socket:
    """The stack holds the API's socket itself, so callers queue while the API restarts."""
    try:
        family, *_ = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server((host, port), family=family, backlog=2048)
        # The API sets this too, but not in time for callers who were already queueing.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listener
    except (OSError, UnicodeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            advice = "Stop what is using it, or choose another with --port."
            raise ClickException(f"Port {port} is already in use. {advice}") from error
        raise ClickException(
            f"Cannot listen on {host}, port {port}: {error}. Check --host and --port."
        ) from error


def url_of(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    host = {"0.0.0.0": LOOPBACK, "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def urls_on_the_network(listener: socket.socket) -> list[str]:
    """At which other devices may reach it."""
    host, port, *_ = listener.getsockname()
    if not ip_address(host).is_unspecified:
        return [] if ip_address(host).is_loopback else [url_of(listener)]
    found = chain.from_iterable(psutil.net_if_addrs().values())
    hosts = (one.address for one in found if one.family == socket.AF_INET)
    return [f"http://{host}:{port}" for host in hosts if not ip_address(host).is_loopback]


def free_port() -> int:
    with listen(LOOPBACK, 0) as probe:
        return int(probe.getsockname()[1])
