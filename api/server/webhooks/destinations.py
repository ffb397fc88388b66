"""Where a webhook may lead, so that no app can use the server to reach its private network."""

from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from dungeonlog.core.engine.errors import Code, Refusal

NOT_PUBLIC = "is not a public address, and the server's --webhook-networks does not list it"

_UNICAST, _NAT64 = ip_network("2000::/3"), ip_network("64:ff9b::/96")
# Some Pythons call these global: protocol assignments, 6to4, documentation, Azure's host services.
_SPECIAL = tuple(
    map(
        ip_network,
        ("192.0.0.0/24", "192.88.99.0/24", "2002::/16", "3fff::/20", "168.63.129.16/32"),
    )
)


def is_allowed(address: str, networks: Iterable[str]) -> bool:
    found = ip_address(address)
    if isinstance(found, IPv6Address):
        found = found.ipv4_mapped or found
    return _is_public(found) or any(found in ip_network(one, strict=False) for one in networks)


def _is_public(address: IPv4Address | IPv6Address) -> bool:
    if address in _NAT64:
        return _is_public(IPv4Address(address.packed[-4:]))
    if address.is_multicast or (address.version == 6 and address not in _UNICAST):
        return False
    return address.is_global and not any(address in network for network in _SPECIAL)


def checked_url(text: str, networks: Iterable[str]) -> str:
    """In ASCII. A name is not looked up here, as it may lead elsewhere by the time of sending."""
    # The client is slow to import, and most runs do without it.
    import httpx

    try:
        url = httpx.URL(text)
        host = url.raw_host.decode("ascii")
        host.encode("idna")
        usable = url.scheme in ("http", "https") and url.host and "%" not in host
    except (httpx.InvalidURL, ValueError) as error:
        raise _wrong("is no URL. Give one such as https://example.org/hook") from error
    if not usable or not (url.port is None or 0 < url.port < 2**16):
        raise _wrong("needs http or https, a host and a possible port, as https://example.org/hook")
    if url.userinfo:
        raise _wrong("cannot hold a user or password. Check each delivery's signature instead")
    with suppress(ValueError):
        if not is_allowed(host, networks):
            raise _wrong(NOT_PUBLIC)
    return str(url)


def _wrong(why: str) -> Refusal:
    return Refusal(Code.MALFORMED_REQUEST, f"The `url` {why}.")
