"""Keeping webhooks and push endpoints away from the host's own network."""

import socket
from collections.abc import Callable, Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address
from typing import TypeAlias

import httpx

from trunkline_engine.errors import Fault, InvalidInput
from trunkline_engine.words import Words

Address: TypeAlias = IPv4Address | IPv6Address
Resolver: TypeAlias = Callable[[str], Sequence[Address]]

MAX_URL_LENGTH = 2000
NOT_PUBLIC = Words(
    "The address is not public. Use one that is, or ask the host to set "
    "TRUNKLINE_ALLOW_PRIVATE_WEBHOOKS=true."
)

# Older Pythons count some of these as global.
_PROTOCOL_ASSIGNMENTS = IPv4Network("192.0.0.0/24")
_GLOBAL_UNICAST = IPv6Network("2000::/3")
_NAT64 = IPv6Network("64:ff9b::/96")


def resolve(host: str) -> list[Address]:
    found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return list(dict.fromkeys(ip_address(address[0]) for *_, address in found))


def is_public(address: Address) -> bool:
    if isinstance(address, IPv4Address):
        return (
            address.is_global and not address.is_multicast and address not in _PROTOCOL_ASSIGNMENTS
        )
    if address in _NAT64:
        return is_public(IPv4Address(address.packed[-4:]))
    if wrapped := address.ipv4_mapped or address.sixtofour:
        return is_public(wrapped)
    return address in _GLOBAL_UNICAST and address.is_global


def webhook_url(typed: str, allow_private: bool, field: str = "url") -> str:
    """The URL in its plain form, if nothing that can be told without a look-up is wrong with it."""
    try:
        url = httpx.URL(typed.strip()).copy_with(fragment=None)
        host = url.raw_host.decode("ascii")
        host.encode("idna")
    except (httpx.InvalidURL, ValueError) as error:
        raise InvalidInput(
            {field: Fault("not_a_url", "Not a valid URL: {cause}", cause=str(error))}
        ) from error
    if url.scheme not in ("http", "https") or not host or "%" in host:
        why = Words("Must begin with https:// or http:// and a host.")
        raise InvalidInput({field: Fault("not_a_url", why)})
    if url.port is not None and not 0 < url.port < 2**16:
        raise InvalidInput({field: Fault("not_a_url", "The port must be from 1 to 65535.")})
    if len(str(url)) > MAX_URL_LENGTH:
        sentence = Words("Longer than {maximum} characters once encoded.", maximum=MAX_URL_LENGTH)
        raise InvalidInput({field: Fault("wrong_length", sentence)})
    if not allow_private and _is_plainly_private(host.rstrip(".")):
        raise InvalidInput({field: Fault("not_public", NOT_PUBLIC)})
    return str(url)


def _is_plainly_private(host: str) -> bool:
    try:
        # inet_aton also reads the old spellings that resolvers accept, such as 0x7f.1.
        return not is_public(ip_address(host if ":" in host else socket.inet_aton(host)))
    except OSError:
        return host.rpartition(".")[2] == "localhost"
