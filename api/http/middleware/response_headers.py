"""States an answer's type and language, and keeps every answer out of shared caches."""

from litestar.enums import ScopeType
from litestar.types import ASGIApp, Message, Receive, Scope, Send

from dungeonlog.core.engine.text.languages import ENGLISH, language, language_tag

PRIVATE = "private, no-cache"
"""nginx stores an answer whatever `Authorization` obtained it, unless it is told not to."""

# The same for every route, so that none can forget one. nginx reads only the last `Vary` line.
_ALWAYS = (
    (b"vary", b"Accept, Accept-Encoding, Accept-Language, Authorization, Origin"),
    (b"x-content-type-options", b"nosniff"),
)


def with_response_headers(app: ASGIApp) -> ASGIApp:
    """Around the application, as Litestar's CORS and compression write a `Vary` of their own."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != ScopeType.HTTP:
            await app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = [line for line in message["headers"] if line[0] != b"vary"]
                stated = dict(headers)
                if b"cache-control" not in stated:
                    headers.append((b"cache-control", PRIVATE.encode()))
                if b"content-language" not in stated and (
                    spoken := _language_of(message["status"], scope["path"])
                ):
                    headers.append((b"content-language", language_tag(spoken).encode()))
                message["headers"] = [*headers, *_ALWAYS]
            await send(message)

        await app(scope, receive, send_with_headers)

    return serve


def _language_of(status: int, path: str) -> str | None:
    """A problem states its own, which leaves Litestar's refusal of a preflight."""
    if status >= 400:
        return ENGLISH
    return language.get() if status != 204 and path.startswith("/v1/") else None
