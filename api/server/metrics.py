"""The process's figures for Prometheus. No label takes a value that a client chose."""

from functools import cache

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)

_LABELS = ("route", "method", "status")
_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)

_registry = CollectorRegistry()
ProcessCollector(registry=_registry)
_requests = Counter("dungeonlog_requests", "Requests answered.", _LABELS, registry=_registry)
_latency = Histogram(
    "dungeonlog_request_seconds",
    "Time until an answer began.",
    _LABELS,
    buckets=_BUCKETS,
    registry=_registry,
)
_open_streams = Gauge("dungeonlog_open_streams", "Streams now open.", registry=_registry)
_cached_events = Gauge("dungeonlog_cached_events", "Events held in memory.", registry=_registry)
_lag, _stopped, _damaged = (
    Gauge(f"dungeonlog_projection_{name}", meaning, ["projection"], registry=_registry)
    for name, meaning in {
        "lag": "Log positions that it has yet to read; NaN if that cannot be told.",
        "stopped": "1 if an event has stopped it or its rebuild.",
        "damaged_games": "Games that it leaves out, as their log cannot be read.",
    }.items()
)


def note_projection(name: str, lag: float, stopped: float, damaged: float) -> None:
    for gauge, value in ((_lag, lag), (_stopped, stopped), (_damaged, damaged)):
        gauge.labels(name).set(value)


def count_request(route: str, method: str, status: int, seconds: float) -> None:
    requests, latency = _series(route, method, status)
    requests.inc()
    latency.observe(seconds)


def exposition(*, open_streams: int, cached_events: int) -> bytes:
    _open_streams.set(open_streams)
    _cached_events.set(cached_events)
    return generate_latest(_registry)


@cache
def _series(route: str, method: str, status: int) -> tuple[Counter, Histogram]:
    return _requests.labels(route, method, status), _latency.labels(route, method, status)
