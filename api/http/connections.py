"""What the documented limits need and uvicorn has no setting for.

It waits for ever on a peer that sends or reads slowly, takes a head of any size and any number of
pipelined requests, drops the body of a request that offers HTTP/2, and at a shutdown waits for
streams that never end. This is the only file that relies on uvicorn's inner workings.
"""

import asyncio
import socket
from collections.abc import Callable
from enum import Enum, auto
from http import HTTPStatus
from typing import ClassVar

import uvicorn
from httptools import HttpParserError, HttpParserUpgrade, HttpRequestParser
from litestar.types import Receive, ReceiveMessage, Scope, Send
from uvicorn.protocols.http.httptools_impl import (
    HttpToolsProtocol,
    RequestResponseCycle,
)

from dungeonlog.api.http.middleware.access_log import (
    NO_ROUTE,
    OTHER_METHOD,
    log_request,
    start_request,
)
from dungeonlog.api.http.middleware.response_headers import PRIVATE
from dungeonlog.api.http.problems import MEANINGS, MEDIA_TYPE, encode_problem
from dungeonlog.api.server.metrics import count_request
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.text.languages import ENGLISH

MAX_HEAD = 32 * 1024
MAX_QUEUED = 100
"""Requests that may wait behind the one being answered. uvicorn would queue any number."""
GRACE_SECONDS = 5
_LINGER_SECONDS = 2

_HEAD_TOO_LARGE = f"A request's line and headers may hold {MAX_HEAD // 1024} KiB at most."


class _Arriving(Enum):
    NOTHING = auto()
    HEAD = auto()
    BODY = auto()


class Connection(HttpToolsProtocol):
    stall_seconds: ClassVar[float]

    _arriving = _Arriving.NOTHING
    _between_requests = False
    _framing = 0
    """Bytes since the parser last gave a head or a piece of body, which it may be hoarding."""
    _refusal: Refusal | None = None
    _oversized = False
    _plain_head: bytes | None = None
    """That of a request which offers another protocol, without the offer."""
    _send_deadline: asyncio.TimerHandle | None = None
    _read_deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._routes, self.app = self.app, self._serve
        self._overtaken: list[RequestResponseCycle] = []
        self._await_request()

    def connection_lost(self, exc: Exception | None) -> None:
        _cancel(self._send_deadline)
        _cancel(self._read_deadline)
        # uvicorn tells only the last of pipelined requests, so a stream before it would stay open.
        for cycle in self._overtaken:
            cycle.disconnected = True
            cycle.message_event.set()
        super().connection_lost(exc)

    # A peer that sends too slowly, or too much

    def data_received(self, data: bytes) -> None:
        if self._refusal:
            return
        self._between_requests = False
        self._framing += len(data)
        _cancel(self.timeout_keep_alive_task)
        try:
            self.parser.feed_data(data)
        except HttpParserUpgrade as stopped:
            self._decline_upgrade(data[stopped.args[0] :])
        except HttpParserError:
            detail = _HEAD_TOO_LARGE if self._oversized else "The request is not valid HTTP/1.1."
            self._refuse(Refusal(Code.MALFORMED_REQUEST, detail))
        if self._framing > MAX_HEAD:
            self._refuse(Refusal(Code.MALFORMED_REQUEST, _HEAD_TOO_LARGE))
        elif not self._between_requests and self._send_deadline is None:
            self._await_request()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._arriving, self._between_requests = _Arriving.HEAD, False

    def on_headers_complete(self) -> None:
        if len(self.url) + sum(len(n) + len(v) + 4 for n, v in self.headers) > MAX_HEAD:
            self._oversized = True
            # Only an error stops the parser.
            raise OverflowError
        if self.parser.should_upgrade() and b"upgrade" in dict(self.headers):
            self._plain_head = self._head_without_upgrade()
            return
        if self._answering():
            if len(self.pipeline) >= MAX_QUEUED:
                # Those in the queue are answered, and the last answer closes the connection.
                raise OverflowError
            self._overtaken = [c for c in (*self._overtaken, self.cycle) if not c.response_complete]
        super().on_headers_complete()
        self._arriving, self._framing = _Arriving.BODY, 0

    def on_body(self, body: bytes) -> None:
        self._framing = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._arriving, self._between_requests, self._framing = _Arriving.NOTHING, True, 0
        _cancel(self._send_deadline)
        self._send_deadline = None
        if self._plain_head:
            return
        super().on_message_complete()
        if self.cycle.response_complete:
            # The body of a refused request has ended, and uvicorn sets no idle time-out after one.
            self._await_request()

    def _answering(self) -> bool:
        return self.cycle is not None and not self.cycle.response_complete

    def _await_request(self) -> None:
        self._send_deadline = self.loop.call_later(self.stall_seconds, self._stalled)

    def _stalled(self) -> None:
        if self.pipeline or (self._answering() and self._arriving is not _Arriving.BODY):
            # It is the peer that waits, for an earlier answer.
            self._await_request()
        elif self._arriving is _Arriving.NOTHING:
            self._close()
        else:
            seconds = self.stall_seconds
            detail = f"A request must arrive whole within {seconds:g} seconds. Send it again."
            self._refuse(Refusal(Code.REQUEST_TIMEOUT, detail))

    def _refuse(self, refusal: Refusal) -> None:
        if self._refusal or self.transport.is_closing():
            return
        self._refusal = refusal
        _cancel(self._send_deadline)
        if self._arriving is _Arriving.BODY and self.cycle.response_started:
            self._close()
        elif self._answering():
            # A route that waits for this body now meets the refusal, and answers with it.
            self.cycle.keep_alive = False
            self.cycle.message_event.set()
        else:
            self._write_problem(refusal)

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def receive_or_refuse() -> ReceiveMessage:
            message = await receive()
            if self._refusal and message["type"] == "http.request" and message["more_body"]:
                raise self._refusal
            return message

        await self._routes(scope, receive_or_refuse, send)

    def _write_problem(self, refusal: Refusal) -> None:
        """What has arrived is no request, so the application cannot answer it."""
        status, body = HTTPStatus(MEANINGS[refusal.code][0]), encode_problem(refusal)
        head = (
            f"HTTP/1.1 {status} {status.phrase}",
            f"content-type: {MEDIA_TYPE}",
            f"content-length: {len(body)}",
            f"content-language: {ENGLISH}",
            f"cache-control: {PRIVATE}",
            f"x-request-id: {start_request(None)}",
            "connection: close",
        )
        self.transport.write("\r\n".join([*head, "", ""]).encode() + body)
        count_request(NO_ROUTE, OTHER_METHOD, status, 0)
        log_request(NO_ROUTE, OTHER_METHOD, status, 0)
        # Closing on a peer that is still sending resets the connection, and can lose the answer.
        self.transport.write_eof()
        self._send_deadline = self.loop.call_later(_LINGER_SECONDS, self.transport.abort)

    # A peer that offers another protocol, as Java's client offers HTTP/2

    def _head_without_upgrade(self) -> bytes:
        method, version = self.parser.get_method(), self.parser.get_http_version().encode()
        lines = [b"%s: %s\r\n" % pair for pair in self.headers if pair[0] != b"upgrade"]
        return b"%s %s HTTP/%s\r\n%s\r\n" % (method, self.url, version, b"".join(lines))

    def _decline_upgrade(self, unparsed: bytes) -> None:
        """The parser skips such a request's body, so the request is read again with no offer."""
        if head := self._plain_head:
            self.parser, self._plain_head = HttpRequestParser(self), None
            self.data_received(head + unparsed)

    # A peer that stops reading

    def pause_writing(self) -> None:
        super().pause_writing()
        self._await_reader()

    def resume_writing(self) -> None:
        super().resume_writing()
        if not self.transport.is_closing():
            _cancel(self._read_deadline)

    def on_response_complete(self) -> None:
        super().on_response_complete()
        if self.transport.is_closing():
            self._await_reader()

    def timeout_keep_alive_handler(self) -> None:
        if self._arriving is _Arriving.NOTHING:
            self._close()

    def _close(self) -> None:
        """A transport closes only once its buffer is read, which may be never."""
        self.transport.close()
        self._await_reader()

    def _await_reader(self) -> None:
        _cancel(self._read_deadline)
        if unread := self.transport.get_write_buffer_size():
            seconds = self.stall_seconds
            self._read_deadline = self.loop.call_later(seconds, self._check_reader, unread)

    def _check_reader(self, unread: int) -> None:
        # A long download over a slow line stays paused throughout, yet it moves.
        if self.transport.get_write_buffer_size() < unread:
            self._await_reader()
        else:
            self.transport.abort()


def _cancel(deadline: asyncio.TimerHandle | None) -> None:
    if deadline is not None:
        deadline.cancel()


def connection_class(seconds: float) -> type[Connection]:
    """uvicorn takes a class, and passes it nothing of ours."""

    class Configured(Connection):
        stall_seconds = seconds

    return Configured


class Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, close_streams: Callable[[], None]) -> None:
        super().__init__(config)
        self._close_streams = close_streams

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._close_streams()
        asyncio.get_running_loop().call_later(GRACE_SECONDS, self._drop_connections)
        await super().shutdown(sockets)

    def _drop_connections(self) -> None:
        """Their requests then end by themselves, where uvicorn would cancel them with errors."""
        for connection in list(self.server_state.connections):
            connection.transport.abort()
