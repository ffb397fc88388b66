"""Reads an ASGI request, and sends a whole answer."""

from collections.abc import Awaitable, Callable, Iterable
from typing import TypeAlias

from litestar.types import HTTPScope, Receive, Send

Headers: TypeAlias = list[tuple[bytes, bytes]]
Asked: TypeAlias = Iterable[tuple[bytes, bytes]]
Answer: TypeAlias = tuple[int, Headers, bytes]
HttpApp: TypeAlias = Callable[[HTTPScope, Receive, Send], Awaitable[None]]

NO_ROUTE = "none"


def header(headers: Asked, name: bytes) -> bytes:
    """Empty if there is none."""
    for given, value in headers:
        if given == name:
            return value
    return b""


def route_of(scope: HTTPScope) -> str:
    """The template, known once the request is routed. The path itself may hold a game's id."""
    return scope.get("path_template") or NO_ROUTE


async def answer(send: Send, status: int, headers: Headers, body: bytes = b"") -> None:
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body, "more_body": False})
