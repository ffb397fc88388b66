"""Compresses large answers. A stream states no length, and so is never held back."""

import asyncio
import gzip
import re

from litestar.types import HTTPScope, Message, Receive, Send

from dungeonlog.api.edge.asgi import Headers, HttpApp, answer, header

LARGE = 16 * 1024
_WORTH_A_THREAD = 256 * 1024
_TAKES_GZIP = re.compile(rb"(?:^|,)\s*gzip\s*(?:,|$|;\s*q=(?:1|0\.0*[1-9]))", re.IGNORECASE)


def compressed(app: HttpApp) -> HttpApp:
    async def serve(scope: HTTPScope, receive: Receive, send: Send) -> None:
        held: tuple[int, Headers] | None = None
        parts: list[bytes] = []

        async def send_packed(message: Message) -> None:
            nonlocal held
            if message["type"] == "http.response.start" and _is_large(list(message["headers"])):
                headers = message["headers"] = [*message["headers"], (b"vary", b"Accept-Encoding")]
                if _TAKES_GZIP.search(header(scope["headers"], b"accept-encoding")):
                    held = message["status"], headers
                    return
            elif message["type"] == "http.response.body" and held is not None:
                parts.append(message["body"])
                if not message.get("more_body"):
                    await _send_gzip(send, *held, b"".join(parts))
                return
            await send(message)

        await app(scope, receive, send_packed)

    return serve


def _is_large(headers: Headers) -> bool:
    length = int(header(headers, b"content-length") or 0)
    return length > LARGE and not header(headers, b"content-encoding")


async def _send_gzip(send: Send, status: int, headers: Headers, body: bytes) -> None:
    if len(body) > _WORTH_A_THREAD:
        body = await asyncio.to_thread(gzip.compress, body, 1)
    else:
        body = gzip.compress(body, 1)
    headers = [pair for pair in headers if pair[0] != b"content-length"]
    headers += [(b"content-encoding", b"gzip"), (b"content-length", b"%d" % len(body))]
    await answer(send, status, headers, body)
