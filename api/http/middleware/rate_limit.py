"""A token bucket for each client address."""

import time
from collections import OrderedDict
from collections.abc import Sequence
from ipaddress import IPv6Address

from litestar.types import HTTPScope, Receive, Send
from uvicorn.middleware.proxy_headers import _TrustedHosts

from dungeonlog.api.http.middleware.asgi import HttpApp, answer
from dungeonlog.api.http.problems import plain_problem
from dungeonlog.core.engine.errors import Code, Refusal

BURST_SECONDS = 2


class Buckets:
    """Past `capacity` clients, the one that has been quiet longest is forgotten."""

    def __init__(self, rate: int, capacity: int = 50_000) -> None:
        self._rate = rate
        self._burst = rate * BURST_SECONDS
        self._capacity = capacity
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def admit(self, address: str, now: float) -> bool:
        client = _client_at(address)
        tokens, then = self._buckets.pop(client, (self._burst, now))
        tokens = min(self._burst, tokens + (now - then) * self._rate)
        admitted = tokens >= 1
        self._buckets[client] = tokens - 1 if admitted else tokens, now
        if len(self._buckets) > self._capacity:
            self._buckets.popitem(last=False)
        return admitted


def _client_at(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to choose addresses from."""
    if ":" in address:
        try:
            parsed = IPv6Address(address)
        except ValueError:
            pass
        else:
            return str(parsed.ipv4_mapped or parsed.packed[:8].hex())
    # A proxy may pass on any text as an address.
    return address[:64]


class RateLimit:
    def __init__(self, rate: int, trusted_proxies: Sequence[str]) -> None:
        self._buckets = Buckets(rate)
        self._proxies = _TrustedHosts(list(trusted_proxies))
        self._detail = (
            f"An address may send {rate} requests a second, in bursts of {rate * BURST_SECONDS}. "
            "Wait for `Retry-After`, and follow a game by its stream instead of polling."
        )

    def admit(self, scope: HTTPScope) -> None:
        if not self._buckets.admit(self._sender(scope), time.monotonic()):
            raise Refusal(Code.RATE_LIMITED, self._detail)

    def _sender(self, scope: HTTPScope) -> str:
        peer = scope["client"][0] if scope["client"] else ""
        if peer not in self._proxies:
            return peer
        hops = b",".join(value for name, value in scope["headers"] if name == b"x-forwarded-for")
        return self._proxies.get_trusted_client_address(hops.decode("latin-1"))[0] or peer


def rate_limited(app: HttpApp, limit: RateLimit) -> HttpApp:
    async def serve(scope: HTTPScope, receive: Receive, send: Send) -> None:
        try:
            if scope["path"] != "/healthz":
                limit.admit(scope)
        except Refusal as refusal:
            await answer(send, *plain_problem(refusal))
        else:
            await app(scope, receive, send)

    return serve
