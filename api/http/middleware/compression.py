"""Compresses large answers. A stream states no length, and so is never held back."""

import asyncio
import gzip
import re

from litestar.types import HTTPScope, Message, Receive, Send

from dungeonlog.api.http.middleware.asgi import Asked, Headers, HttpApp, answer, header

LARGE = 16 * 1024
_WORTH_A_THREAD = 256 * 1024
_TAKES_GZIP = re.compile(rb"(?:^|,)\s*gzip\s*(?:,|$|;\s*q=(?:1|0\.0*[1-9]))", re.IGNORECASE)


def compressed(app: HttpApp) -> HttpApp:
    async def serve(scope: HTTPScope, receive: Receive, send: Send) -> None:
        held: tuple[int, Headers] | None = None
        parts: list[bytes] = []

        async def send_packed(message: Message) -> None:
            nonlocal held
            if message["type"] == "http.response.start" and _is_large(message["headers"]):
                held = message["status"], list(message["headers"])
            elif message["type"] == "http.response.body" and held is not None:
                parts.append(message["body"])
                if not message.get("more_body"):
                    packed = await compressing(scope["headers"], held[1], b"".join(parts))
                    await answer(send, held[0], *packed)
            else:
                await send(message)

        await app(scope, receive, send_packed)

    return serve


def _is_large(headers: Asked) -> bool:
    return int(header(headers, b"content-length") or 0) > LARGE


async def compressing(asked: Asked, headers: Headers, body: bytes) -> tuple[Headers, bytes]:
    """A large answer's headers and body, in gzip if the client takes that."""
    headers = [*headers, (b"vary", b"Accept-Encoding")]
    if not _TAKES_GZIP.search(header(asked, b"accept-encoding")):
        return headers, body
    if len(body) > _WORTH_A_THREAD:
        body = await asyncio.to_thread(gzip.compress, body, 1)
    else:
        body = gzip.compress(body, 1)
    headers = [pair for pair in headers if pair[0] != b"content-length"]
    return [*headers, (b"content-encoding", b"gzip"), (b"content-length", b"%d" % len(body))], body
