"""Gives each request an id, a line in the log and a place in the metrics.

Nothing is taken from the path, query or body, which may hold secrets.
"""

import logging
import re
from random import getrandbits
from time import perf_counter

from litestar.enums import ScopeType
from litestar.types import ASGIApp, Message, Receive, Scope, Send

from dungeonlog.api.http.requests import header
from dungeonlog.api.server.logs import request_id
from dungeonlog.api.server.metrics import count_request

NO_ROUTE, OTHER_METHOD = "none", "other"
_SAFE_ID = re.compile(r"[\w.:=-]{1,64}", re.ASCII)
_METHODS = frozenset(("GET", "POST", "HEAD", "OPTIONS"))

logger = logging.getLogger("dungeonlog")


def with_access_log(app: ASGIApp) -> ASGIApp:
    """Around the application, as Litestar's own middleware sees only requests that have a route."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != ScopeType.HTTP:
            await app(scope, receive, send)
            return
        name, began = start_request(header(scope, b"x-request-id")), perf_counter()
        method = scope["method"] if scope["method"] in _METHODS else OTHER_METHOD
        route, status = NO_ROUTE, 500

        async def send_with_id(message: Message) -> None:
            nonlocal route, status
            if message["type"] == "http.response.start":
                route, status = scope.get("path_template", NO_ROUTE), message["status"]
                count_request(route, method, status, perf_counter() - began)
                message["headers"] = [*message["headers"], (b"x-request-id", name.encode())]
            await send(message)

        try:
            await app(scope, receive, send_with_id)
        finally:
            log_request(route, method, status, perf_counter() - began)

    return serve


def start_request(given: str | None) -> str:
    """Its id, which every line that this task logs will carry."""
    name = given if given and _SAFE_ID.fullmatch(given) else f"{getrandbits(64):016x}"
    request_id.set(name)
    return name


def log_request(route: str, method: str, status: int, seconds: float) -> None:
    fields = {
        "method": method,
        "route": route,
        "status": status,
        "duration_ms": round(seconds * 1000, 2),
    }
    if logger.isEnabledFor(logging.INFO):
        # Not by `info`, which would walk the stack for a source line that the log does not show.
        extra = {"fields": fields}
        logger.handle(
            logger.makeRecord(logger.name, logging.INFO, "", 0, "request", (), None, extra=extra)
        )
