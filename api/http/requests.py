"""A request, and its headers."""

import re
from ipaddress import IPv6Address
from typing import TypeAlias

from litestar import Request
from litestar.datastructures import State
from litestar.types import Scope

HttpRequest: TypeAlias = Request[object, object, State]

_WEIGHTED = re.compile(r"\s*([\w*-]+)\s*(?:;\s*q=([01](?:\.\d*)?)\s*)?", re.ASCII)
_MOST_WEIGHTED = 64


def header(scope: Scope, name: bytes) -> str | None:
    """Litestar would first build a mapping of them all."""
    for given, value in scope["headers"]:
        if given == name:
            return value.decode("latin-1")
    return None


def list_header(scope: Scope, name: bytes) -> str:
    """One whose value is a list, which may come on several lines (RFC 9110, 5.3)."""
    return b",".join(value for given, value in scope["headers"] if given == name).decode("latin-1")


def weights(scope: Scope, name: bytes) -> dict[str, float]:
    """The `q` of each language or coding, in lower case. What cannot be read is passed over.

    Litestar's `Accept` is for media types, and takes `q=0` for a yes.
    """
    members = list_header(scope, name).lower().split(",")[:_MOST_WEIGHTED]
    return {one[1]: float(one[2] or 1) for one in map(_WEIGHTED.fullmatch, members) if one}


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
