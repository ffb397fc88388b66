"""When a delivery that failed is tried again."""

import random
import time
from email.utils import mktime_tz, parsedate_tz
from typing import NamedTuple

from msgspec.structs import replace

from dungeonlog.core.store.side.webhooks import Webhook

LONGEST_PAUSE_SECONDS = 3_600
PATIENCE_SECONDS = 3 * 86_400
JITTER = 0.2


class Failure(NamedTuple):
    reason: str
    """In words that tell nothing of the server's own network or files."""
    retry_after: float = 0
    """The seconds that the receiver asked for."""
    is_final: bool = False


class CannotSend(Exception):
    """A fault of the server's, in words that the webhook's owner may read."""


def after_failure(webhook: Webhook, failure: Failure, now: int) -> Webhook:
    """The pause doubles from a second. The last try is when patience runs out."""
    since = now if webhook.failing_since is None else webhook.failing_since
    last_try = since + PATIENCE_SECONDS * 1000
    pause = max(min(2**webhook.failures, LONGEST_PAUSE_SECONDS), failure.retry_after)
    retry_at = int(min(now + pause * random.uniform(1, 1 + JITTER) * 1000, last_try))
    return replace(
        webhook,
        failures=webhook.failures + 1,
        failing_since=since,
        failed_at=now,
        failure=failure.reason,
        retry_at=None if failure.is_final or now >= last_try else retry_at,
    )


def seconds_asked(retry_after: str) -> float:
    """The header gives seconds or a date. Anything else asks for nothing."""
    if retry_after.isdecimal():
        return float(retry_after)
    try:
        date = parsedate_tz(retry_after)
        return max(0, mktime_tz(date) - time.time()) if date else 0
    except (ValueError, OverflowError):
        return 0
