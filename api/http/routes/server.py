"""Routes that belong to no game: the rulesets, and the server's health."""

import hmac
import math
from typing import Literal

from msgspec import Struct

from dungeonlog.api.http.context import RequestContext
from dungeonlog.api.http.inputs import Nothing
from dungeonlog.api.http.operations import TEXT, Operations
from dungeonlog.api.server.metrics import (
    exposition,
    note_load,
    note_projection,
    share_process_metrics,
)
from dungeonlog.api.server.read_model_threads import in_read_model_thread
from dungeonlog.api.server.services import Services
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.ruleset import AnyRuleset
from dungeonlog.core.engine.runtime.registry import installed_rulesets
from dungeonlog.core.table.log.credentials import digest
from dungeonlog.projections.models.registry import PROJECTIONS
from dungeonlog.projections.store.builds import decode_build_state
from dungeonlog.projections.worker import DAMAGED, HEALTH

operations: Operations[RequestContext] = Operations("server")


class SeatRange(Struct, frozen=True):
    """How many seats a game takes."""

    min: int
    max: int


class RulesetSummary(Struct, frozen=True):
    """An installed game."""

    id: str
    name: str
    seats: SeatRange
    rules_version: int
    bots: tuple[str, ...]
    packs: tuple[str, ...]


class Rulesets(Struct, frozen=True):
    """The games that this server plays."""

    rulesets: list[RulesetSummary]


class Health(Struct, frozen=True):
    """The check passed."""

    status: Literal["ok"]


def summary_of(ruleset: AnyRuleset) -> RulesetSummary:
    seats = SeatRange(ruleset.seats[0], ruleset.seats[-1])
    packs = tuple(ruleset.packs)
    return RulesetSummary(
        ruleset.id, ruleset.name, seats, ruleset.rules_version, ruleset.bot_names, packs
    )


@operations.add("GET", "/v1/rulesets", answers=Rulesets)
async def list_rulesets(context: RequestContext, query: Nothing) -> Rulesets:
    """List the installed games."""
    return Rulesets([summary_of(ruleset) for ruleset in installed_rulesets()])


@operations.add("GET", "/healthz", answers=Health)
async def check_health(context: RequestContext, query: Nothing) -> Health:
    """Say that the process is up."""
    return Health("ok")


@operations.add("GET", "/readyz", answers=Health, refuses=(Code.STORE_UNAVAILABLE,))
async def check_readiness(context: RequestContext, query: Nothing) -> Health:
    """Say that the log can be written to."""
    await context.services.readiness.require()
    return Health("ok")


@operations.add(
    "GET", "/metrics", answers=str, media_type=TEXT, refuses=(Code.BAD_TOKEN, Code.FORBIDDEN)
)
async def get_metrics(context: RequestContext, query: Nothing) -> bytes:
    """Read the server's metrics, in Prometheus's text format.

    It takes the operator's key, or the server's `DUNGEONLOG_METRICS_TOKEN`.
    """
    services = context.services
    token, sent = services.settings.metrics_token, context.caller.credential
    if not (token and sent and hmac.compare_digest(digest(token), sent)):
        context.caller.require_operator("read the metrics without DUNGEONLOG_METRICS_TOKEN")
    await in_read_model_thread(_note_projections, services)
    await note_gauges(services)
    return await in_read_model_thread(exposition, services.settings.workers)


async def note_gauges(services: Services) -> None:
    cache = services.games.cache
    note_load(
        open_streams=services.streams.open, cached_events=cache.events, cached_bytes=cache.bytes
    )
    if services.settings.workers > 1:
        share_process_metrics()


def _note_projections(services: Services) -> None:
    try:
        end = services.log.offset()
        for projection in PROJECTIONS:
            state = decode_build_state(services.read_models.build_state(projection.name))
            lag = max(0, end - (state.live.position if state.live else 0))
            stopped = any(build and build.stopped for build in (state.live, state.next))
            health = services.read_models.counts(state.live.id, HEALTH) if state.live else {}
            note_projection(projection.name, lag, stopped, health.get(DAMAGED, 0))
    except Refusal:
        for projection in PROJECTIONS:
            note_projection(projection.name, math.nan, math.nan, math.nan)
