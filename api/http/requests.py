"""A request, and its headers."""

from ipaddress import IPv6Address
from typing import TypeAlias

from litestar import Request
from litestar.datastructures import State
from litestar.types import Scope

HttpRequest: TypeAlias = Request[object, object, State]


def header(scope: Scope, name: bytes) -> str | None:
    """Litestar would first build a mapping of them all."""
    for given, value in scope["headers"]:
        if given == name:
            return value.decode("latin-1")
    return None


def client_of(scope: Scope) -> str:
    """Whom a limit counts against. uvicorn has already heeded a trusted proxy."""
    return client_at(scope["client"][0] if scope["client"] else "")


def client_at(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to choose addresses from."""
    if ":" in address:
        try:
            parsed = IPv6Address(address)
        except ValueError:
            pass
        else:
            return str(parsed.ipv4_mapped or parsed.packed[:8].hex())
    # A proxy may pass on any text as an address.
    return address[:64]


def bearer_token(scope: Scope) -> str | None:
    scheme, _, token = (header(scope, b"authorization") or "").partition(" ")
    return token.strip() or None if scheme.lower() == "bearer" else None
