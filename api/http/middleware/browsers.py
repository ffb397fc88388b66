"""The headers that browsers need. Any origin is safe, as no cookie ever names a caller."""

from litestar.types import HTTPScope, Message, Receive, Send

from dungeonlog.api.http.middleware.asgi import Asked, Headers, HttpApp, answer, header

_NO_SNIFFING = (b"x-content-type-options", b"nosniff")
_EXPOSED = (b"access-control-expose-headers", b"ETag, Retry-After, X-Request-Id")
_BY_ORIGIN = (b"vary", b"Origin")
_PREFLIGHT = [
    (b"access-control-allow-methods", b"GET, POST"),
    (
        b"access-control-allow-headers",
        b"Authorization, Content-Type, Idempotency-Key, If-None-Match, Last-Event-ID, X-Request-Id",
    ),
    (b"access-control-max-age", b"7200"),
]


def browser_headers(origins: tuple[str, ...], asked: Asked) -> Headers:
    if "*" in origins:
        return [_NO_SNIFFING, _EXPOSED, (b"access-control-allow-origin", b"*")]
    origin = header(asked, b"origin")
    if origin.decode("latin-1") in origins:
        return [_NO_SNIFFING, _EXPOSED, _BY_ORIGIN, (b"access-control-allow-origin", origin)]
    return [_NO_SNIFFING, _BY_ORIGIN]


def open_to_browsers(app: HttpApp, origins: tuple[str, ...]) -> HttpApp:
    async def serve(scope: HTTPScope, receive: Receive, send: Send) -> None:
        asked = scope["headers"]
        added = browser_headers(origins, asked)

        async def send_marked(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *added]
            await send(message)

        if scope["method"] == "OPTIONS" and header(asked, b"access-control-request-method"):
            await answer(send, 204, added + _PREFLIGHT)
        else:
            await app(scope, receive, send_marked)

    return serve
