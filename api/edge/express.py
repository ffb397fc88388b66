"""A short way to the one operation that makes up most traffic: playing an action.

Litestar's routing, request and response would cost as much as the rules do. It still gets every
request for that operation that is large, chunked or has an odd path.
"""

from collections.abc import Awaitable, Callable, Mapping
from typing import TypeAlias

from litestar.types import HTTPScope, Receive, Send

from dungeonlog.api.edge.asgi import HttpApp, answer, header
from dungeonlog.api.problems import cut_short, plain_problem, refusal_for

Lane: TypeAlias = Callable[[HTTPScope, bytes], Awaitable[bytes]]
"""From a request's body to its answer's."""

_JSON = (b"content-type", b"application/json")
_MOST_DIGITS = 4


def with_express_lanes(app: HttpApp, lanes: Mapping[str, Lane]) -> HttpApp:
    """`lanes` are by their route, which has `{id}` as its last part but one."""

    async def serve(scope: HTTPScope, receive: Receive, send: Send) -> None:
        before, _, last = scope["path"].rpartition("/")
        before, _, game = before.rpartition("/")
        route = f"{before}/{{id}}/{last}"
        is_small = 0 < len(header(scope["headers"], b"content-length")) <= _MOST_DIGITS
        if not (scope["method"] == "POST" and route in lanes and game.isalnum() and is_small):
            await app(scope, receive, send)
            return
        scope["path_template"], scope["path_params"] = route, {"id": game}
        try:
            body = await lanes[route](scope, await _body(receive))
        except Exception as error:
            await answer(send, *plain_problem(refusal_for(error)))
        else:
            await answer(send, 200, [_JSON, (b"content-length", b"%d" % len(body))], body)

    return serve


async def _body(receive: Receive) -> bytes:
    body = b""
    while (message := await receive())["type"] == "http.request":
        body += message["body"]
        if not message["more_body"]:
            return body
    raise cut_short()
