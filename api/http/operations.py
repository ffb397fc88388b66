"""An operation is declared once, and gives both its route and its description."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar

import msgspec
from litestar import route
from litestar.exceptions import InternalServerException
from litestar.handlers import HTTPRouteHandler
from litestar.response.base import ASGIResponse
from litestar.response.streaming import ASGIStreamingResponse
from litestar.types import ASGIApp, HTTPScope
from msgspec.json import Decoder

from dungeonlog.api.http.inputs import Nothing, read_body, read_query
from dungeonlog.api.http.requests import HttpRequest
from dungeonlog.core.engine.errors import Code, Refusal

JSON = "application/json"
SVG = "image/svg+xml"
TEXT = "text/plain"
CSV = "text/csv"
EVENT_STREAM = "text/event-stream"

LARGE_BODY = 16 * 1024
"""A larger one is read in a thread, so that other requests go on."""

Context = TypeVar("Context")
Input = TypeVar("Input")


@dataclass(frozen=True)
class Operation(Generic[Context]):
    """The handler's name is its id, and the handler's docstring its description."""

    method: Literal["GET", "POST", "DELETE"]
    path: str
    takes: type
    """The body of a POST, or else the query."""
    answers: object
    """A type, or a tuple of the types of which it answers one."""
    refuses: tuple[Code, ...]
    status: int
    handler: Callable[[Context, Any], Awaitable[object]]
    media_type: str = JSON
    """For a stream, `answers` is the type of each message's data."""
    minimal_answer: type | None = None
    """What it answers instead, with 201, if the body asks for a `minimal` one."""

    def route(
        self,
        prefix: str,
        context: Callable[[HTTPScope], Awaitable[Context]],
        exact: Callable[[object], object] = lambda shape: shape,
    ) -> HTTPRouteHandler:
        decoder = Decoder(exact(self.takes))

        async def handle(request: HttpRequest) -> ASGIApp:
            given: object
            known = await context(request.scope)
            if self.method != "POST":
                given = read_query(list(request.query_params.multi_items()), self.takes)
            elif len(sent := await _body_of(request)) <= LARGE_BODY:
                given = read_body(sent, decoder)
            else:
                given = await asyncio.to_thread(read_body, sent, decoder)
            answer = await self.handler(known, given)
            if isinstance(answer, ASGIResponse):
                if request.method == "HEAD":
                    await _end_stream(answer)
                return answer
            body = answer if isinstance(answer, bytes) else msgspec.json.encode(answer)
            return ASGIResponse(body=body, status_code=self.status, media_type=self.media_type)

        if self.method == "GET":
            # uvicorn leaves out the body of an answer to HEAD.
            return route(prefix + self.path, http_method=["GET", "HEAD"])(handle)
        return route(prefix + self.path, http_method=self.method, status_code=self.status)(handle)


async def _end_stream(answer: ASGIResponse) -> None:
    """A closed generator gives up what it holds, and yields nothing more."""
    if isinstance(answer, ASGIStreamingResponse) and isinstance(answer.iterator, AsyncGenerator):
        await answer.iterator.aclose()


async def _body_of(request: HttpRequest) -> bytes:
    try:
        return await request.body()
    except InternalServerException as error:
        # Litestar's word for a client that hung up, which is no fault of the server's.
        raise Refusal(Code.MALFORMED_REQUEST, "The body was cut short.") from error


@dataclass(frozen=True)
class Operations(Generic[Context]):
    """The operations of one subject. Each can meet `refuses`, besides its own refusals."""

    subject: str
    refuses: tuple[Code, ...] = ()
    declared: list[Operation[Context]] = field(default_factory=list)

    def add(
        self,
        method: Literal["GET", "POST", "DELETE"],
        path: str,
        *,
        takes: type = Nothing,
        answers: object,
        refuses: tuple[Code, ...] = (),
        status: int = 200,
        media_type: str = JSON,
        minimal_answer: type | None = None,
    ) -> Callable[[Callable[[Context, Input], Awaitable[object]]], None]:
        def declare(handler: Callable[[Context, Input], Awaitable[object]]) -> None:
            codes = (Code.MALFORMED_REQUEST, *self.refuses, *refuses)
            if method != "GET":
                codes += (Code.READ_ONLY,)
            if method == "POST":
                codes += (Code.BODY_TOO_LARGE,)
            self.declared.append(
                Operation(
                    method, path, takes, answers, codes, status, handler, media_type, minimal_answer
                )
            )

        return declare


GAME = "/games/{id:str}"
READING = (Code.BAD_TOKEN, Code.UNKNOWN_GAME, Code.DAMAGED_LOG, Code.STORE_UNAVAILABLE)
CHANGING = (*READING, Code.FORBIDDEN, Code.KEY_REUSED, Code.GAME_TOO_LONG)
DRAWING = (Code.DRAW_NEEDED, Code.IMPOSSIBLE_DRAW)
REWINDING = (
    Code.UNKNOWN_VERSION,
    Code.GAME_WAITING,
    Code.CANNOT_UNDO,
    Code.SECRET_PUBLISHED,
    Code.SPLITS_SECRET_ROUND,
    Code.RULE_CRASHED,
)
