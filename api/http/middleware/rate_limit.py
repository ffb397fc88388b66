"""A token bucket for each client address."""

import time
from collections import OrderedDict

from litestar import Response
from litestar.types import Scope

from dungeonlog.api.http.problems import answer_problem
from dungeonlog.api.http.requests import HttpRequest, client_of
from dungeonlog.core.engine.errors import Code, Refusal

BURST_SECONDS = 2


class Buckets:
    """Past `capacity` clients, the one that has been quiet longest is forgotten."""

    def __init__(self, rate: int, capacity: int = 50_000) -> None:
        self._rate = rate
        self._burst = rate * BURST_SECONDS
        self._capacity = capacity
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def admit(self, client: str, now: float) -> bool:
        tokens, then = self._buckets.pop(client, (self._burst, now))
        tokens = min(self._burst, tokens + (now - then) * self._rate)
        admitted = tokens >= 1
        self._buckets[client] = tokens - 1 if admitted else tokens, now
        if len(self._buckets) > self._capacity:
            self._buckets.popitem(last=False)
        return admitted


class RateLimit:
    def __init__(self, rate: int) -> None:
        self._buckets = Buckets(rate)
        self._detail = (
            f"An address may send {rate} requests a second, in bursts of {rate * BURST_SECONDS}. "
            "Wait for `Retry-After`, and follow a game by its stream instead of polling."
        )

    def admit(self, scope: Scope) -> None:
        if scope["path"] != "/healthz" and not self._buckets.admit(
            client_of(scope), time.monotonic()
        ):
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
