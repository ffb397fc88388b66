"""Webhooks, to which the feed's entries are posted."""

import asyncio
from typing import Annotated, Literal

from msgspec import Meta, Struct

from dungeonlog.api.http.context import RequestContext
from dungeonlog.api.http.inputs import Nothing
from dungeonlog.api.http.operations import Operations
from dungeonlog.api.server.services import Services
from dungeonlog.api.server.webhooks.destinations import checked_url
from dungeonlog.core.engine.errors import Code
from dungeonlog.core.engine.packs import Data
from dungeonlog.core.store.feed.entries import MAX_PAGE, START, Audience
from dungeonlog.core.store.side.webhooks import Webhook
from dungeonlog.core.table.log.records import ChangeType
from dungeonlog.core.table.model.events import Time
from dungeonlog.core.table.model.timestamps import format_timestamp, parse_timestamp

operations: Operations[RequestContext] = Operations(
    "server", refuses=(Code.BAD_TOKEN, Code.FORBIDDEN, Code.STORE_UNAVAILABLE)
)


class NewWebhook(Data, frozen=True):
    """Where to post the feed's entries from now on: all of them, or those of these `types`."""

    url: Annotated[str, Meta(min_length=1, max_length=2_000)]
    types: Annotated[tuple[ChangeType, ...], Meta(min_length=1, max_length=16)] | None = None


class AddedWebhook(Struct, frozen=True):
    """A new webhook, and the secret that signs its deliveries, which is shown this once."""

    id: str
    secret: str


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
    refuses=(Code.TOO_MANY_WEBHOOKS,),
)
async def add_webhook(context: RequestContext, body: NewWebhook) -> AddedWebhook:
    """Have your feed's entries posted to a URL, as an app or the operator."""
    app, services = context.caller.require_app_or_operator("add a webhook"), context.services

    def add() -> Webhook:
        url = checked_url(body.url, services.settings.webhook_networks)
        types = list(dict.fromkeys(body.types or ()))
        return services.webhooks.add(app, url, types, services.feed.end(app))

    added = await asyncio.to_thread(add)
    return AddedWebhook(added.id, added.secret)


@operations.add("GET", "/v1/webhooks", answers=WebhookList)
async def list_webhooks(context: RequestContext, query: Nothing) -> WebhookList:
    """List your webhooks, each with its lag and last failure."""
    app, services = context.caller.require_app_or_operator("list webhooks"), context.services
    webhooks = await asyncio.to_thread(services.webhooks.of, app)
    return WebhookList([await asyncio.to_thread(_state_of, one, services) for one in webhooks])


@operations.add(
    "DELETE", "/v1/webhooks/{webhook:str}", answers=RemovedWebhook, refuses=(Code.UNKNOWN_WEBHOOK,)
)
async def remove_webhook(context: RequestContext, query: Nothing) -> RemovedWebhook:
    """End one of your webhooks."""
    app = context.caller.require_app_or_operator("remove a webhook")
    webhook = context.scope["path_params"]["webhook"]
    await asyncio.to_thread(context.services.webhooks.remove, app, webhook)
    return RemovedWebhook(webhook)


def _state_of(webhook: Webhook, services: Services) -> WebhookState:
    feed, types, retry_at = services.feed, webhook.types.split(), webhook.retry_at
    cursor = webhook.reached if feed.knows(webhook.reached) else START
    waiting = feed.page(Audience(webhook.app or None), cursor, MAX_PAGE, types).entries
    now, failure = parse_timestamp(services.environment.now()), None
    if webhook.failed_at and webhook.failure:
        failure = WebhookFailure(format_timestamp(webhook.failed_at), webhook.failure)
    return WebhookState(
        id=webhook.id,
        url=webhook.url,
        types=types or None,
        status="suspended" if retry_at is None else "failing" if webhook.failures else "active",
        cursor=cursor,
        lag=len(waiting),
        lag_seconds=max(0, now - parse_timestamp(waiting[0].at)) / 1000 if waiting else 0.0,
        last_failure=failure,
        next_try=format_timestamp(retry_at) if retry_at and webhook.failures else None,
    )
