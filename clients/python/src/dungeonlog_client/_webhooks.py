from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from standardwebhooks import Webhook, WebhookVerificationError

from dungeonlog_client._refusal import Refusal

if TYPE_CHECKING:
    from dungeonlog_client.types import FeedEntry


def verify_webhook(secret: str, headers: Mapping[str, str], body: bytes | str) -> list[FeedEntry]:
    """Give a delivery's entries, or raise `bad_signature`. Pass the body as it came."""
    webhook = Webhook(secret)
    try:
        return [webhook.verify(body, dict(headers))]
    except (WebhookVerificationError, ValueError) as error:
        raise Refusal.of("bad_signature", f"The delivery is not genuine: {error}", 401) from error
