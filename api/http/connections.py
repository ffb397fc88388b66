"""uvicorn's HTTP protocol, with limits on slow peers, and the way into the express lane."""

import asyncio
from enum import Enum, auto
from typing import ClassVar, cast

from httptools import HttpParserError, HttpParserUpgrade, HttpRequestParser
from litestar.types import HTTPScope
from uvicorn._types import ASGIReceiveCallable, ASGIReceiveEvent, ASGISendCallable, Scope
from uvicorn.protocols.http.httptools_impl import (
    STATUS_LINE,
    HttpToolsProtocol,
    RequestResponseCycle,
)

from dungeonlog.api.http.middleware.access_log import Observation
from dungeonlog.api.http.middleware.asgi import NO_ROUTE, Headers, header
from dungeonlog.api.http.middleware.browsers import browser_headers
from dungeonlog.api.http.middleware.express import Express
from dungeonlog.api.http.problems import plain_problem
from dungeonlog.api.server.settings import Settings
from dungeonlog.core.engine.errors import Code, Refusal

MAX_HEAD = 32 * 1024
MAX_QUEUED = 100
"""Requests that may wait behind the one being answered. uvicorn would queue any number."""
_LINGER_SECONDS = 2
_CLOSING = (b"connection", b"close")

_HEAD_TOO_LARGE = f"A request's line and headers may hold {MAX_HEAD // 1024} KiB at most."


class _Arriving(Enum):
    NOTHING = auto()
    HEAD = auto()
    BODY = auto()


class _ExpressCycle(RequestResponseCycle):
    """As much of uvicorn's record of a request as its protocol looks at."""

    response_started = response_complete = disconnected = False
    keep_alive = True
    message_event = asyncio.Event()

    def __init__(self) -> None:
        pass


class Connection(HttpToolsProtocol):
    settings: ClassVar[Settings]
    express: ClassVar[Express]

    _arriving = _Arriving.NOTHING
    _between_requests = False
    _framing = 0
    """Bytes since the parser last gave a head or a piece of body, which it may be hoarding."""
    _refusal: Refusal | None = None
    _oversized = False
    _plain_head: bytes | None = None
    """That of a request which offers another protocol, without the offer."""
    _express_body: bytes | None = None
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
        self._unset_keepalive_if_required()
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
        if self.parser.should_upgrade() and header(self.headers, b"upgrade"):
            self._plain_head = self._head_without_upgrade()
            return
        if self._answering():
            if len(self.pipeline) >= MAX_QUEUED:
                # Those in the queue are answered, and the last answer closes the connection.
                raise OverflowError
            self._overtaken = [c for c in (*self._overtaken, self.cycle) if not c.response_complete]
        elif self._is_plain_post() and self.express.takes(self.url, self._http_scope):
            # No route waits for this body, so until it is whole it is timed as a head is.
            self._express_body, self._framing = b"", 0
            return
        super().on_headers_complete()
        self._arriving, self._framing = _Arriving.BODY, 0

    def on_body(self, body: bytes) -> None:
        self._framing = 0
        if self._express_body is None:
            super().on_body(body)
        else:
            self._express_body += body

    def on_message_complete(self) -> None:
        self._arriving, self._between_requests, self._framing = _Arriving.NOTHING, True, 0
        _cancel(self._send_deadline)
        self._send_deadline = None
        if self._express_body is not None:
            self._take_express(self._express_body)
            return
        if self._plain_head:
            return
        super().on_message_complete()
        if self.cycle.response_complete:
            # The body of a refused request has ended, and uvicorn sets no idle time-out after one.
            self._await_request()

    def _answering(self) -> bool:
        return self.cycle is not None and not self.cycle.response_complete

    def _await_request(self) -> None:
        self._send_deadline = self.loop.call_later(self.settings.stall_seconds, self._stalled)

    def _stalled(self) -> None:
        if self.pipeline or (self._answering() and self._arriving is not _Arriving.BODY):
            # It is the peer that waits, for an earlier answer.
            self._await_request()
        elif self._arriving is _Arriving.NOTHING:
            self._close()
        else:
            seconds = self.settings.stall_seconds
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

    async def _serve(
        self, scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable
    ) -> None:
        async def receive_or_refuse() -> ASGIReceiveEvent:
            message = await receive()
            if self._refusal and message["type"] == "http.request" and message["more_body"]:
                raise self._refusal
            return message

        await self._routes(scope, receive_or_refuse, send)

    def _write_problem(self, refusal: Refusal) -> None:
        asked = self.headers if self._arriving is _Arriving.HEAD else []
        observation = Observation("", asked)
        status, headers, body = plain_problem(refusal)
        headers += browser_headers(self.settings.cors_origins, asked)
        headers += [observation.answered(NO_ROUTE, status), _CLOSING]
        self._write(status, headers, body)
        observation.log()
        # Closing on a peer that is still sending resets the connection, and can lose the answer.
        self.transport.write_eof()
        self._send_deadline = self.loop.call_later(_LINGER_SECONDS, self.transport.abort)

    def _write(self, status: int, headers: Headers, body: bytes) -> None:
        lines = map(b"%s: %s\r\n".__mod__, self.server_state.default_headers + headers)
        self.transport.write(b"".join([STATUS_LINE[status], *lines, b"\r\n", body]))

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

    # The express lane

    @property
    def _http_scope(self) -> HTTPScope:
        # uvicorn and Litestar each have their own type for the same dict.
        return cast(HTTPScope, self.scope)

    def _is_plain_post(self) -> bool:
        parser = self.parser
        is_post = parser.get_method() == b"POST" and parser.get_http_version() == "1.1"
        is_unusual = self.expect_100_continue or self.flow.write_paused
        return is_post and parser.should_keep_alive() and not is_unusual

    def _take_express(self, body: bytes) -> None:
        self.cycle, self._express_body = _ExpressCycle(), None
        task = self.loop.create_task(self._answer_express(self.cycle, self._http_scope, body))
        task.add_done_callback(self.tasks.discard)
        self.tasks.add(task)

    def shutdown(self) -> None:
        if self._express_body is not None:
            # uvicorn knows nothing yet of this action, and would close the connection as idle.
            body, self._express_body = self._express_body, None
            super().on_headers_complete()
            super().on_body(body)
            self._arriving = _Arriving.BODY
        super().shutdown()

    async def _answer_express(
        self, cycle: RequestResponseCycle, scope: HTTPScope, body: bytes
    ) -> None:
        status, headers, body = await self.express.answer(scope, body)
        if cycle.disconnected or self.transport.is_closing():
            return
        self._write(status, headers if cycle.keep_alive else [*headers, _CLOSING], body)
        cycle.response_started = cycle.response_complete = True
        if not cycle.keep_alive:
            self.transport.close()
        self.on_response_complete()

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
            seconds = self.settings.stall_seconds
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


def connection_class(chosen: Settings, lanes: Express) -> type[Connection]:
    """uvicorn takes a class, and passes it nothing of ours."""

    class Configured(Connection):
        settings, express = chosen, lanes

    return Configured
