"""All that touches the network."""

import asyncio
import json
import random
import secrets
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from datetime import UTC
from email.utils import parsedate_to_datetime
from typing import Protocol

import httpx
from httpx_sse import EventSource

from dungeonlog_client._clock import ServerClock
from dungeonlog_client._refusal import Refusal
from dungeonlog_client._shapes import Json, Query

RETRIED_STATUSES = (408, 429, 502, 503, 504)


class Interrupted(Exception):
    """A fault that may pass. The server may have asked for a pause of `retry_after` seconds."""

    def __init__(self, cause: str, retry_after: float = 0, status: int = 0) -> None:
        super().__init__(cause)
        self.retry_after, self.status = retry_after, status


class Transport(Protocol):
    clock: ServerClock

    async def request(
        self, method: str, path: str, token: str | None, query: Query, body: Json
    ) -> str:
        """Give the answer's text, or raise `Refusal`. The request takes effect once at most."""

    def stream(
        self, path: str, token: str | None, query: Query
    ) -> AbstractAsyncContextManager[AsyncIterator[Json]]:
        """One connection's messages. It raises `Interrupted` if another is worth trying."""

    async def close(self) -> None: ...


def pauses() -> Iterator[float]:
    """Exponential backoff, with jitter so that clients do not all return together."""
    longest = 0.1
    while True:
        yield random.uniform(longest / 2, longest)
        longest = min(2 * longest, 5)


class HttpTransport:
    """`http` is an httpx client of your own, such as one with a proxy or a certificate."""

    def __init__(
        self,
        url: str,
        *,
        lang: str | None = None,
        silence_seconds: float = 45,
        retry_seconds: float = 60,
        http: httpx.AsyncClient | None = None,
    ) -> None:
        if not url.lower().startswith(("http://", "https://")):
            raise ValueError(f"The server's address must begin with http:// or https://: {url!r}")
        self.clock = ServerClock()
        self._url, self._lang = url.rstrip("/"), lang
        self._silence_seconds, self._retry_seconds = silence_seconds, retry_seconds
        # Each table holds a connection, and the server closes an idle one after 5 seconds.
        limits = httpx.Limits(max_connections=None, keepalive_expiry=2)
        self._http = http or httpx.AsyncClient(limits=limits)

    async def request(
        self, method: str, path: str, token: str | None, query: Query, body: Json
    ) -> str:
        request = self._build(method, path, token, query, body)
        if method == "POST":
            request.headers["Idempotency-Key"] = secrets.token_hex(16)
        give_up, backoff, may_be_done = time.monotonic() + self._retry_seconds, pauses(), False
        while True:
            try:
                async with self._send(request) as response:
                    await response.aread()
                    return response.text
            except Refusal as refusal:
                if may_be_done and method == "DELETE" and refusal.status == 404:
                    return "{}"  # The try whose answer was lost removed it.
                raise
            except Interrupted as fault:
                left = give_up - time.monotonic()
                if fault.retry_after >= left:
                    detail = f"The server at {request.url.netloc.decode()} is unavailable: {fault}"
                    raise Refusal.of("unreachable", detail) from fault
                await asyncio.sleep(min(fault.retry_after + next(backoff), left))
                may_be_done |= fault.status != 429

    @asynccontextmanager
    async def stream(
        self, path: str, token: str | None, query: Query
    ) -> AsyncIterator[AsyncIterator[Json]]:
        request = self._build("GET", path, token, query, None)
        request.headers["Accept"] = "text/event-stream"
        async with self._send(request) as response:
            yield (json.loads(e.data) async for e in EventSource(response).aiter_sse() if e.data)

    async def close(self) -> None:
        await self._http.aclose()

    def _build(
        self, method: str, path: str, token: str | None, query: Query, body: Json
    ) -> httpx.Request:
        if token and not (token.isascii() and token.isprintable() and " " not in token):
            raise Refusal.of(
                "bad_token", "A token has no space, line break or accent. Copy it again."
            )
        params = {k: v for k, v in {"lang": self._lang, **query}.items() if v is not None}
        return self._http.build_request(
            method,
            self._url + path,
            params=params,
            json=body,
            headers={"Authorization": f"Bearer {token}"} if token else {},
            # It limits each read, and a heartbeat is one, so this is what notices a silent line.
            timeout=self._silence_seconds,
        )

    @asynccontextmanager
    async def _send(self, request: httpx.Request) -> AsyncIterator[httpx.Response]:
        if self._http.is_closed:
            raise Refusal.of("closed", "This client is closed. Make another.")
        sent = time.monotonic()
        try:
            response = await self._http.send(request, stream=True)
            try:
                with suppress(KeyError, ValueError):
                    date = parsedate_to_datetime(response.headers["Date"]).replace(tzinfo=UTC)
                    self.clock.answered(date, time.monotonic() - sent)
                if not response.is_success:
                    await response.aread()
                    raise _failure(response)
                yield response
            finally:
                await response.aclose()
        except httpx.RequestError as error:
            raise Interrupted(str(error) or type(error).__name__) from error


def _failure(response: httpx.Response) -> Refusal | Interrupted:
    status = response.status_code
    try:
        refusal = Refusal({**response.json(), "status": status})
    except (ValueError, TypeError, KeyError):
        detail = f"Something other than dungeonlog answered with {status}. Check the address."
        refusal = Refusal.of("unreachable", detail, status)
    if status not in RETRIED_STATUSES:
        return refusal
    asked = response.headers.get("Retry-After", "")
    return Interrupted(refusal.detail, int(asked) if asked.isdecimal() else 0, status)
