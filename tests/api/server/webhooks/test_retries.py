"""When a failed delivery is tried again."""

import time
from email.utils import formatdate
from itertools import pairwise

import pytest

from dungeonlog.api.server.webhooks.retries import Failure, after_failure, seconds_asked
from dungeonlog.core.store.side.webhooks import Webhook

NEW, DAY = Webhook("id", "", "url", "", "secret", "0"), 86_400_000


def test_pauses_double_up_to_an_hour_and_end_after_three_days():
    webhook, tries = NEW, [0]
    while (webhook := after_failure(webhook, Failure("No."), tries[-1])).retry_at is not None:
        tries.append(webhook.retry_at)

    pauses = [(later - earlier) / 1000 for earlier, later in pairwise(tries[:-1])]
    assert all(1 <= pause / min(2**n, 3_600) <= 1.2 for n, pause in enumerate(pauses))
    assert len(set(pauses[12:])) > 10
    assert tries[-1] == 3 * DAY


def test_retry_after_is_seconds_or_a_date_and_cannot_put_off_the_last_try():
    assert seconds_asked("120") == 120
    assert seconds_asked(formatdate(time.time() + 120, usegmt=True)) == pytest.approx(120, abs=5)
    for useless in ("", "-1", "soon", "nan", formatdate(0), "Mon, 1 Jan 99999999999 00:00:00 GMT"):
        assert seconds_asked(useless) == 0
    assert after_failure(NEW, Failure("No.", seconds_asked("9" * 5_000)), 0).retry_at == 3 * DAY
