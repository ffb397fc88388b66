"""Webhooks, to which the feed's entries are posted."""

import asyncio
from typing import Annotated, Literal

from msgspec import Meta, Struct

from dungeonlog.api.http.context import RequestContext
from dungeonlog.api.http.inputs import Nothing
from dungeonlog.api.http.operations import Operations
from dungeonlog.api.server.services import Services
from dungeonlog.api.server.webhooks.destinations import checked_url
from dungeonlog.api.server.webhooks.sender import surviving_cursor
from dungeonlog.core.engine.errors import Code
from dungeonlog.core.engine.packs import Data
from dungeonlog.core.store.feed.entries import MAX_PAGE, Audience
from dungeonlog.core.store.side.webhooks import AddedWebhook, ResumedWebhook, Webhook, now_ms
from dungeonlog.core.table.log.records import ChangeType
from dungeonlog.core.table.model.events import Time
from dungeonlog.core.table.model.timestamps import format_timestamp, parse_timestamp

operations: Operations[RequestContext] = Operations(
    "server", refuses=(Code.BAD_TOKEN, Code.FORBIDDEN, Code.STORE_UNAVAILABLE)
)

UNATTENDED_SECONDS = 10
_WEBHOOK = "/v1/webhooks/{webhook:str}"
_NO_SENDER = (
    "No process of the server is sending webhooks. Its operator must run `dungeonlog worker`, "
    "or serve without --no-projections."
)


class NewWebhook(Data, frozen=True):
    """Where to post the feed's entries from now on: all of them, or those of these `types`."""

    url: Annotated[str, Meta(min_length=1, max_length=2_000)]
    types: Annotated[tuple[ChangeType, ...], Meta(min_length=1, max_length=16)] | None = None


class WebhookFailure(Struct, frozen=True):
    """When a delivery failed, and why."""

    at: Time
    reason: str


class WebhookState(Struct, frozen=True, kw_only=True):
    """A webhook, which has had its entries up to `cursor`.

    `lag` counts those that wait, among the next 1,000 changes. The oldest is `lag_seconds` old.
    """

    id: str
    url: str
    types: list[str] | None
    status: Literal["active", "failing", "suspended"]
    cursor: str
    lag: int
    lag_seconds: float
    last_failure: WebhookFailure | None
    next_try: Time | None


class WebhookList(Struct, frozen=True):
    """The caller's webhooks, oldest first."""

    webhooks: list[WebhookState]


class RemovedWebhook(Struct, frozen=True):
    """The webhook that gets nothing more."""

    id: str


@operations.add(
    "POST",
    "/v1/webhooks",
    takes=NewWebhook,
    answers=AddedWebhook,
    status=201,
    refuses=(Code.TOO_MANY_WEBHOOKS, Code.KEY_REUSED),
)
async def add_webhook(context: RequestContext, body: NewWebhook) -> AddedWebhook:
    """Have your feed's entries posted to a URL, as an app or the operator."""
    app, services = context.caller.require_app_or_operator("add a webhook"), context.services

    def add() -> AddedWebhook:
        url = checked_url(body.url, services.settings.webhook_networks)
        types = list(dict.fromkeys(body.types or ()))
        return services.webhooks.add(app, url, types, services.feed.end(app), context.key(body))

    return await asyncio.to_thread(add)


@operations.add(
    "POST",
    f"{_WEBHOOK}/resumption",
    answers=ResumedWebhook,
    refuses=(Code.UNKNOWN_WEBHOOK, Code.KEY_REUSED),
)
async def resume_webhook(context: RequestContext, body: Nothing) -> ResumedWebhook:
    """Have a suspended or failing webhook go on from its cursor, at once."""
    app = context.caller.require_app_or_operator("resume a webhook")
    resume, webhook = context.services.webhooks.resume, context.scope["path_params"]["webhook"]
    return await asyncio.to_thread(resume, app, webhook, context.key(body))


@operations.add(
    "POST",
    f"{_WEBHOOK}/secrets",
    answers=AddedWebhook,
    status=201,
    refuses=(Code.UNKNOWN_WEBHOOK, Code.KEY_REUSED),
)
async def replace_webhook_secret(context: RequestContext, body: Nothing) -> AddedWebhook:
    """Give a webhook a new secret. The old one signs beside it for 24 hours."""
    app = context.caller.require_app_or_operator("replace a webhook's secret")
    webhooks, webhook = context.services.webhooks, context.scope["path_params"]["webhook"]
    return await asyncio.to_thread(webhooks.replace_secret, app, webhook, context.key(body))


@operations.add("GET", "/v1/webhooks", answers=WebhookList)
async def list_webhooks(context: RequestContext, query: Nothing) -> WebhookList:
    """List your webhooks, each with its lag and last failure."""
    app, services = context.caller.require_app_or_operator("list webhooks"), context.services
    webhooks = await asyncio.to_thread(services.webhooks.of, app)
    return WebhookList([await asyncio.to_thread(_state_of, one, services) for one in webhooks])


@operations.add("DELETE", _WEBHOOK, answers=RemovedWebhook, refuses=(Code.UNKNOWN_WEBHOOK,))
async def remove_webhook(context: RequestContext, query: Nothing) -> RemovedWebhook:
    """End one of your webhooks."""
    app = context.caller.require_app_or_operator("remove a webhook")
    webhook = context.scope["path_params"]["webhook"]
    await asyncio.to_thread(context.services.webhooks.remove, app, webhook)
    return RemovedWebhook(webhook)


def _state_of(webhook: Webhook, services: Services) -> WebhookState:
    feed, types, retry_at = services.feed, webhook.types.split(), webhook.retry_at
    cursor = surviving_cursor(webhook, services.webhooks, feed)
    waiting = feed.page(Audience(webhook.app or None), cursor, MAX_PAGE, types).entries
    now, failure = parse_timestamp(services.environment.now()), None
    if webhook.failed_at and webhook.failure:
        failure = WebhookFailure(format_timestamp(webhook.failed_at), webhook.failure)
    lag_seconds = max(0, now - parse_timestamp(waiting[0].at)) / 1000 if waiting else 0.0
    is_failing = webhook.failures > 0
    if lag_seconds > UNATTENDED_SECONDS and retry_at is not None:
        due = max(retry_at, services.webhooks.leased_until(webhook))
        if now_ms() > due + UNATTENDED_SECONDS * 1000:
            failure, is_failing = WebhookFailure(format_timestamp(now), _NO_SENDER), True
    return WebhookState(
        id=webhook.id,
        url=webhook.url,
        types=types or None,
        status="suspended" if retry_at is None else "failing" if is_failing else "active",
        cursor=cursor,
        lag=len(waiting),
        lag_seconds=lag_seconds,
        last_failure=failure,
        next_try=format_timestamp(retry_at) if retry_at and webhook.failures else None,
    )
