"""The order in which a request meets the edge."""

from collections.abc import Mapping

from litestar.enums import ScopeType
from litestar.types import ASGIApp, Receive, Scope, Send

from dungeonlog.api.edge.browsers import open_to_browsers
from dungeonlog.api.edge.caching import privately_cached
from dungeonlog.api.edge.compression import compressed
from dungeonlog.api.edge.express import Lane, with_express_lanes
from dungeonlog.api.edge.observing import observed
from dungeonlog.api.edge.rate_limit import rate_limited
from dungeonlog.api.settings import Settings


def behind_edge(app: ASGIApp, lanes: Mapping[str, Lane], settings: Settings) -> ASGIApp:
    """Around Litestar, whose own middleware never sees a request that has no route."""
    http = compressed(with_express_lanes(privately_cached(app), lanes))
    if settings.rate_limit:
        http = rate_limited(http, settings.rate_limit)
    http = observed(open_to_browsers(http, settings.cors_origins))

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == ScopeType.HTTP:
            await http(scope, receive, send)
        else:
            await app(scope, receive, send)

    return serve
