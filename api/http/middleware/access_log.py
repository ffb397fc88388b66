"""Gives each request an id, a line in the log and a place in the metrics."""

import re
from random import getrandbits
from time import perf_counter

from litestar.types import HTTPScope, Message, Receive, Send

from dungeonlog.api.http.middleware.asgi import NO_ROUTE, Asked, HttpApp, header, route_of
from dungeonlog.api.server.logs import log_request, request_id
from dungeonlog.api.server.metrics import count_request

_SANE_ID = re.compile(rb"[\w.:=-]{1,64}")
_METHODS = frozenset(("GET", "POST", "HEAD", "OPTIONS"))


class Observation:
    """Of one request. It takes nothing from the path, query or body, which may hold secrets."""

    __slots__ = ("_began", "_id", "_method", "_route", "_status")

    def __init__(self, method: str, asked: Asked) -> None:
        given = header(asked, b"x-request-id")
        self._id = given if _SANE_ID.fullmatch(given) else b"%016x" % getrandbits(64)
        self._method = method if method in _METHODS else "other"
        self._route, self._status = NO_ROUTE, 500
        self._began = perf_counter()

    @property
    def id(self) -> str:
        return self._id.decode()

    def answered(self, route: str, status: int) -> tuple[bytes, bytes]:
        """Gives the header that names the request."""
        self._route, self._status = route, status
        count_request(route, self._method, status, perf_counter() - self._began)
        return b"x-request-id", self._id

    def log(self) -> None:
        milliseconds = round((perf_counter() - self._began) * 1000, 2)
        log_request(self.id, self._method, self._route, self._status, milliseconds)


def observed(app: HttpApp) -> HttpApp:
    async def serve(scope: HTTPScope, receive: Receive, send: Send) -> None:
        observation = Observation(scope["method"], scope["headers"])
        request_id.set(observation.id)

        async def send_named(message: Message) -> None:
            if message["type"] == "http.response.start":
                name = observation.answered(route_of(scope), message["status"])
                message["headers"] = [*message["headers"], name]
            await send(message)

        try:
            await app(scope, receive, send_named)
        finally:
            observation.log()

    return serve
