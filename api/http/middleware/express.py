"""A short way from a connection to the one operation that makes up most traffic: an action.

The layers of ASGI and Litestar would cost more than the rules do. They still get any such request
that is large, pipelined or otherwise unusual, and both ways give the same answer.
"""

from collections.abc import Awaitable, Callable, Mapping
from typing import TypeAlias

from litestar.types import HTTPScope

from dungeonlog.api.http.middleware.access_log import Observation
from dungeonlog.api.http.middleware.asgi import Answer, header
from dungeonlog.api.http.middleware.browsers import browser_headers
from dungeonlog.api.http.middleware.compression import LARGE, compressing
from dungeonlog.api.http.middleware.rate_limit import RateLimit
from dungeonlog.api.http.problems import plain_problem, refusal_for
from dungeonlog.api.server.logs import request_id

Lane: TypeAlias = Callable[[HTTPScope, bytes], Awaitable[bytes]]
"""From a request's body to its answer's."""

_JSON = (b"content-type", b"application/json")
_MOST_DIGITS = 4


class Express:
    """`lanes` are by their route, which has `{id}` as its last part but one."""

    def __init__(
        self, lanes: Mapping[str, Lane], origins: tuple[str, ...], limit: RateLimit | None
    ) -> None:
        self._lanes = lanes
        self._origins = origins
        self._limit = limit

    def takes(self, url: bytes, scope: HTTPScope) -> bool:
        """Given a POST. If so, the scope is now routed."""
        path = url.decode("latin-1")
        before, _, last = path.rpartition("/")
        before, _, game = before.rpartition("/")
        route = f"{before}/{{id}}/{last}"
        if route not in self._lanes or not (game.isascii() and game.isalnum()):
            return False
        if not 0 < len(header(scope["headers"], b"content-length")) <= _MOST_DIGITS:
            return False
        scope["path"], scope["path_template"], scope["path_params"] = path, route, {"id": game}
        return True

    async def answer(self, scope: HTTPScope, body: bytes) -> Answer:
        asked, route = scope["headers"], scope["path_template"]
        observation = Observation("POST", asked)
        request_id.set(observation.id)
        try:
            if self._limit:
                self._limit.admit(scope)
            body = await self._lanes[route](scope, body)
            status, headers = 200, [_JSON, (b"content-length", b"%d" % len(body))]
        except Exception as error:
            status, headers, body = plain_problem(refusal_for(error))
        if len(body) > LARGE:
            headers, body = await compressing(asked, headers, body)
        headers += browser_headers(self._origins, asked)
        headers.append(observation.answered(route, status))
        observation.log()
        return status, headers, body
