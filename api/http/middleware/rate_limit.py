"""A token bucket for each client address, and for each app."""

import time
from contextlib import suppress

from cachetools import LRUCache
from litestar import Response

from dungeonlog.api.http.problems import answer_problem
from dungeonlog.api.http.requests import HttpRequest, bearer_token, client_of
from dungeonlog.api.server.callers import Authenticator
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.text.languages import N_, tr
from dungeonlog.core.store.side.apps import APP_KEY

BURST_SECONDS = 2
_BY_ADDRESS = N_(
    "An address may send {rate} requests a second, in bursts of {burst}. Wait a moment, and try "
    "again."
)
_BY_APP = N_(
    "An app may send {rate} requests a second, in bursts of {burst}. Wait a moment, and follow a "
    "game by its stream instead of polling."
)


class Buckets:
    """Past `capacity` clients, the one that has been quiet longest is forgotten."""

    def __init__(self, rate: int, capacity: int = 50_000) -> None:
        self.rate = rate
        self._burst = rate * BURST_SECONDS
        self._buckets = LRUCache[str, tuple[float, float]](capacity)

    def admit(self, client: str, now: float) -> bool:
        tokens, then = self._buckets.get(client, (self._burst, now))
        tokens = min(self._burst, tokens + (now - then) * self.rate)
        admitted = tokens >= 1
        self._buckets[client] = tokens - 1 if admitted else tokens, now
        return admitted


class RateLimit:
    """An app's key has a limit of its own. Every other request counts against its address."""

    def __init__(self, rate: int, app_rate: int, authenticator: Authenticator) -> None:
        self._addresses, self._apps = Buckets(rate), Buckets(app_rate)
        self._authenticator = authenticator

    async def before_request(self, request: HttpRequest) -> None:
        app = None
        if (token := bearer_token(request.scope)) and token.startswith(APP_KEY):
            # A wrong key counts against its address, and is then refused by its route.
            with suppress(Refusal):
                app = (await self._authenticator.identify(token)).app
        if app:
            self._admit(self._apps, app.id, _BY_APP)
        else:
            self._admit_address(request)

    def answer_unrouted(self, request: HttpRequest, error: Exception) -> Response[bytes]:
        """A request that has no route counts too."""
        try:
            self._admit_address(request)
        except Refusal as refusal:
            error = refusal
        return answer_problem(request, error)

    def _admit_address(self, request: HttpRequest) -> None:
        if request.scope["path"] != "/healthz":
            self._admit(self._addresses, client_of(request.scope), _BY_ADDRESS)

    def _admit(self, buckets: Buckets, client: str, message: str) -> None:
        if buckets.rate and not buckets.admit(client, time.monotonic()):
            raise Refusal(
                Code.RATE_LIMITED,
                tr(message, rate=buckets.rate, burst=buckets.rate * BURST_SECONDS),
            )
