"""The feed of all a caller's games, by pages or as a stream."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, suppress
from typing import Annotated, get_args

import msgspec
from litestar.response.base import ASGIResponse
from litestar.response.streaming import ASGIStreamingResponse
from msgspec import Meta, Struct

from dungeonlog.api.http.context import RequestContext
from dungeonlog.api.http.operations import EVENT_STREAM, Operations
from dungeonlog.api.http.requests import client_of
from dungeonlog.api.http.routes.streams import STREAM_HEADERS
from dungeonlog.api.server.feed_reads import PageQuery
from dungeonlog.api.server.streams import Subscription
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.packs import Data
from dungeonlog.core.store.feed.entries import MAX_PAGE, START, FeedEntry
from dungeonlog.core.table.log.records import ChangeType

operations: Operations[RequestContext] = Operations(
    "server",
    refuses=(
        Code.BAD_TOKEN,
        Code.FORBIDDEN,
        Code.UNKNOWN_CURSOR,
        Code.TOO_MANY_STREAMS,
        Code.STORE_UNAVAILABLE,
    ),
)

_USUAL_PAGE = 100
_TYPE = f"({'|'.join(get_args(ChangeType))})"


class FeedStreamQuery(Data, frozen=True):
    after: Annotated[
        str, Meta(max_length=256, description="The last cursor that you have. 0 is the beginning.")
    ] = START
    types: Annotated[
        Annotated[str, Meta(pattern=f"^{_TYPE}(,{_TYPE})*$", max_length=256)] | None,
        Meta(description="Only entries of these types, with commas."),
    ] = None


class FeedQuery(FeedStreamQuery, frozen=True):
    limit: Annotated[int, Meta(ge=1, le=MAX_PAGE, description="The most entries.")] = _USUAL_PAGE
    wait: Annotated[
        int, Meta(ge=0, le=60, description="The seconds to wait, if there is no entry yet.")
    ] = 0


class FeedPage(Struct, frozen=True):
    """Entries, oldest first, and the cursor to go on from. With none, you have had them all."""

    entries: list[FeedEntry]
    next: str


@operations.add("GET", "/v1/feed", takes=FeedQuery, answers=FeedPage)
async def read_feed(context: RequestContext, query: FeedQuery) -> FeedPage:
    """Read the changes to your games, as an app, one of its players or the operator."""
    reader = _Reader(context, query.after, query.types)
    entries = await reader.read(query.limit)
    if query.wait and not entries:
        with reader.subscribe() as subscription, suppress(TimeoutError):
            async with asyncio.timeout(query.wait):
                while not (entries := await reader.read(query.limit)) and reader.is_open:
                    await subscription.wait(query.wait)
    return FeedPage(entries, reader.cursor)


@operations.add(
    "GET", "/v1/feed/stream", takes=FeedStreamQuery, answers=FeedEntry, media_type=EVENT_STREAM
)
async def follow_feed(context: RequestContext, query: FeedStreamQuery) -> ASGIResponse:
    """Follow the changes to your games live.

    Each message's `data` is an entry of the feed, and its `id` that entry's cursor.
    The stream begins after `Last-Event-ID`, or else after `after`.
    """
    reader = _Reader(context, context.header(b"last-event-id") or query.after, query.types)
    await reader.require_known_cursor()
    messages = _messages(reader)
    # Its place is taken, or refused, before the answer begins.
    await anext(messages)
    return ASGIStreamingResponse(iterator=messages, media_type=EVENT_STREAM, headers=STREAM_HEADERS)


class _Reader:
    def __init__(self, context: RequestContext, cursor: str, types: str | None) -> None:
        self.cursor = cursor
        self.is_behind = True
        self._services, self._caller = context.services, context.caller
        self._reads = self._services.feed_waker.reads
        self._audience = self._caller.audience()
        self._types = frozenset(types.strip().split(",") if types else ())
        is_app = self._caller.is_app
        self._address = self._audience.key if is_app else client_of(context.scope)

    @property
    def is_open(self) -> bool:
        return not self._services.streams.closed

    def subscribe(self) -> AbstractContextManager[Subscription]:
        waker = self._services.feed_waker
        return waker.subscribe(self._audience, self._caller.basis, self._address)

    async def require_known_cursor(self) -> None:
        await self._reads.page(PageQuery(self._audience, self.cursor, 1, frozenset()))

    async def read(self, limit: int) -> list[FeedEntry]:
        """The next entries, however far off the filter puts them."""
        while True:
            page = await self._reads.page(
                PageQuery(self._audience, self.cursor, limit, self._types)
            )
            # After the read, which may have waited its turn until they were revoked.
            await self._reads.check(self._services.authenticator, self._caller)
            self.cursor, self.is_behind = page.next, page.more
            if page.entries or not page.more:
                return page.entries

    async def wait(self, subscription: Subscription) -> bool:
        """False if nothing happened until a heartbeat is due."""
        return await subscription.wait(self._services.settings.heartbeat_seconds)


async def _messages(reader: _Reader) -> AsyncIterator[bytes]:
    with reader.subscribe() as subscription:
        yield b""
        yield b"retry: 1000\n\n"
        # If it is refused, the reader learns why when it tries to resume.
        with suppress(Refusal):
            while reader.is_open:
                if entries := await reader.read(_USUAL_PAGE):
                    yield b"".join(map(_message, entries))
                while not (reader.is_behind or await reader.wait(subscription)):
                    yield b": still here\n\n"


def _message(entry: FeedEntry) -> bytes:
    return b"id: %s\ndata: %s\n\n" % (entry.cursor.encode(), msgspec.json.encode(entry))
