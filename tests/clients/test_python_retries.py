"""When the Python library repeats a request, and when it gives up."""

import asyncio

import httpx
import pytest
from dungeonlog_client import HttpTransport, Refusal, _transport

LOST = httpx.ReadError("The line was cut.")


def problem(status, code="any", **headers):
    return httpx.Response(status, json={"code": code, "detail": "So."}, headers=headers)


@pytest.fixture
def slept(monkeypatch):
    pauses = []

    async def sleep(seconds):
        pauses.append(seconds)

    monkeypatch.setattr(_transport.asyncio, "sleep", sleep)
    return pauses


def sent(method, *answers):
    """The outcome of one request, whose tries get those answers in turn, and then `"done"`."""
    left = [*answers, httpx.Response(200, text="done")]

    def answer(_request):
        if isinstance(next_one := left.pop(0), Exception):
            raise next_one
        return next_one

    http = httpx.AsyncClient(transport=httpx.MockTransport(answer))
    transport = HttpTransport("http://127.0.0.1", http=http)
    return asyncio.run(transport.request(method, "/v1/webhooks/1", None, {}, None))


def test_each_passing_fault_is_retried_after_a_longer_pause(slept):
    assert sent("POST", LOST, *map(problem, (408, 429, 502, 503, 504))) == "done"
    assert len(slept) == 6
    assert slept == sorted(slept)
    assert slept[0] <= 0.1 < 1.6 <= slept[-1]


def test_a_pause_that_would_outlast_the_retries_is_not_begun(slept):
    with pytest.raises(Refusal, match="unreachable"):
        sent("POST", problem(503, **{"Retry-After": "61"}))
    assert slept == []


@pytest.mark.parametrize("first", [LOST, problem(504)])
def test_a_removal_whose_answer_was_lost_has_succeeded(slept, first):
    assert sent("DELETE", first, problem(404)) == "{}"


@pytest.mark.parametrize("before", [[], [problem(429)]])
def test_a_removal_of_what_was_never_there_is_refused(slept, before):
    with pytest.raises(Refusal, match="unknown_webhook"):
        sent("DELETE", *before, problem(404, "unknown_webhook"))


def test_a_date_with_no_zone_is_read():
    dated = httpx.Response(200, text="dated", headers={"Date": "Sun Nov  6 08:49:37 1994"})

    assert sent("GET", dated) == "dated"
