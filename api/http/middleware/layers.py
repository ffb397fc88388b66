"""The order in which a request meets the edge."""

from litestar.enums import ScopeType
from litestar.types import ASGIApp, Receive, Scope, Send

from dungeonlog.api.http.middleware.access_log import observed
from dungeonlog.api.http.middleware.browsers import open_to_browsers
from dungeonlog.api.http.middleware.caching import privately_cached
from dungeonlog.api.http.middleware.compression import compressed
from dungeonlog.api.http.middleware.rate_limit import RateLimit, rate_limited


def behind_edge(app: ASGIApp, origins: tuple[str, ...], limit: RateLimit | None) -> ASGIApp:
    """Around Litestar, whose own middleware never sees a request that has no route."""
    http = compressed(privately_cached(app))
    if limit:
        http = rate_limited(http, limit)
    http = observed(open_to_browsers(http, origins))

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == ScopeType.HTTP:
            await http(scope, receive, send)
        else:
            await app(scope, receive, send)

    return serve
