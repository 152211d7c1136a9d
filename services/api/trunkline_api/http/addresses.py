"""Whose address a request has, behind whatever proxies the host trusts."""

import logging
import re
from collections.abc import Sequence
from functools import cache, lru_cache
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address, ip_network

from trunkline_core.base.settings.network import Network

# Some proxies add the port.
_WITH_PORT = re.compile(r"\[(.+)\](?::[0-9]+)?|([0-9.]+):[0-9]+")
_THIS_MACHINE = tuple(map(ip_network, ("127.0.0.0/8", "::1")))
_PRIVATE = tuple(map(ip_network, ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7")))
_NEARBY = (*_THIS_MACHINE, *_PRIVATE)


def client_address(peer: str | None, forwarded_for: str, proxies: Sequence[Network]) -> str:
    """If the host has named no proxy, one on this machine is believed."""
    return _first_untrusted(peer, forwarded_for, proxies or _THIS_MACHINE)


def claimed_address(peer: str | None, forwarded_for: str, proxies: Sequence[Network]) -> str:
    """One on the host's own network is believed too, so this is no ground for a limit alone."""
    claimed = _first_untrusted(peer, forwarded_for, proxies or _NEARBY)
    if claimed != client_address(peer, forwarded_for, proxies):
        _warn_of_an_unnamed_proxy()
    return claimed


def may_be_a_silent_proxy(peer: str | None, forwarded_for: str, proxies: Sequence[Network]) -> bool:
    close_by = proxies or _NEARBY
    return not forwarded_for and any(_peer_address(peer) in network for network in close_by)


def _peer_address(peer: str | None) -> IPv4Address | IPv6Address:
    """Over a Unix socket there is none, and the peer is on this machine."""
    return _parsed(peer or "") or IPv4Address("127.0.0.1")


def _first_untrusted(peer: str | None, forwarded_for: str, proxies: Sequence[Network]) -> str:
    address = _peer_address(peer)
    # From the right, since a client can write whatever it likes on the left.
    for hop in reversed(forwarded_for.split(",")):
        if not any(address in proxy for proxy in proxies) or not (earlier := _parsed(hop.strip())):
            break
        address = earlier
    # One home or phone has a whole /64 to choose from.
    if isinstance(address, IPv6Address) and not address.is_loopback:
        return str(IPv6Network((int(address), 64), strict=False))
    return str(address)


@cache
def _warn_of_an_unnamed_proxy() -> None:
    logging.getLogger(__name__).warning(
        "A request has X-Forwarded-For. If there is a proxy, name it in "
        "TRUNKLINE_TRUSTED_PROXIES, or all callers will share one address's limits."
    )


@lru_cache(maxsize=1024)
def _parsed(text: str) -> IPv4Address | IPv6Address | None:
    found = _WITH_PORT.fullmatch(text)
    try:
        address = ip_address(found[1] or found[2] if found else text)
    except ValueError:
        return None
    return address.ipv4_mapped or address if isinstance(address, IPv6Address) else address
