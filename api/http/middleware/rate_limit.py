"""A token bucket for each client address."""

import time
from collections import OrderedDict
from ipaddress import IPv6Address

from litestar import Response
from litestar.types import Scope

from dungeonlog.api.http.problems import answer_problem
from dungeonlog.api.http.requests import HttpRequest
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
    def __init__(self, rate: int) -> None:
        self._buckets = Buckets(rate)
        self._detail = (
            f"An address may send {rate} requests a second, in bursts of {rate * BURST_SECONDS}. "
            "Wait for `Retry-After`, and follow a game by its stream instead of polling."
        )

    def admit(self, scope: Scope) -> None:
        """uvicorn has put the address that a trusted proxy names in `client`."""
        address = scope["client"][0] if scope["client"] else ""
        if scope["path"] != "/healthz" and not self._buckets.admit(address, time.monotonic()):
            raise Refusal(Code.RATE_LIMITED, self._detail)

    async def before_request(self, request: HttpRequest) -> None:
        self.admit(request.scope)

    def answer_unrouted(self, request: HttpRequest, error: Exception) -> Response[bytes]:
        """A request that has no route counts too."""
        try:
            self.admit(request.scope)
        except Refusal as refusal:
            error = refusal
        return answer_problem(request, error)
