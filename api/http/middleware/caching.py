"""Keeps a game's answers out of shared caches, and spares a client the view that it has."""

from hashlib import sha256

from litestar.types import HTTPScope, Message, Receive, Send

from dungeonlog.api.http.middleware.asgi import Headers, HttpApp, answer, header, route_of


def privately_cached(app: HttpApp) -> HttpApp:
    async def serve(scope: HTTPScope, receive: Receive, send: Send) -> None:
        held: Headers | None = None

        async def send_marked(message: Message) -> None:
            nonlocal held
            if message["type"] == "http.response.start" and "/games" in (route := route_of(scope)):
                headers = [*message["headers"], (b"vary", b"Authorization")]
                if not header(headers, b"cache-control"):
                    headers.append((b"cache-control", b"private, no-cache"))
                if message["status"] == 200 and route.endswith("/games/{id}"):
                    held = headers
                    return
                message["headers"] = headers
            elif message["type"] == "http.response.body" and held is not None:
                await _send_view(
                    send, header(scope["headers"], b"if-none-match"), held, message["body"]
                )
                return
            await send(message)

        await app(scope, receive, send_marked)

    return serve


async def _send_view(send: Send, known: bytes, headers: Headers, view: bytes) -> None:
    # From the body, as callers see one version differently; weak, as it may be compressed.
    tag = b'"%s"' % sha256(view).hexdigest()[:32].encode()
    headers.append((b"etag", b"W/" + tag))
    if tag in known or known == b"*":
        await answer(send, 304, [pair for pair in headers if not pair[0].startswith(b"content-")])
    else:
        await answer(send, 200, headers, view)
