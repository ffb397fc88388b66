"""States an answer's type and language, and keeps a game's answers out of shared caches."""

from litestar.types import Message, Scope

from dungeonlog.core.engine.languages import language


async def add_headers(message: Message, scope: Scope, *, by_origin: bool) -> None:
    if message["type"] != "http.response.start":
        return
    headers = message["headers"] = [*message["headers"], (b"x-content-type-options", b"nosniff")]
    if by_origin:
        # Litestar says so only to an origin that it allows.
        headers.append((b"vary", b"Origin"))
    # An answer with no content, as to a preflight, has no language.
    status = message["status"]
    if status >= 400 or (status != 204 and scope["path"].startswith("/v1/")):
        tag = language.get().replace("_", "-")
        headers += ((b"content-language", tag.encode()), (b"vary", b"Accept-Language"))
    if "/games" in scope.get("path_template", ""):
        headers.append((b"vary", b"Authorization"))
        if b"cache-control" not in dict(headers):
            headers.append((b"cache-control", b"private, no-cache"))
