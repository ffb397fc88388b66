"""The server's figures for Prometheus. No label takes a value that a client chose.

Several processes share theirs through prometheus_client's multiprocess mode.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.multiprocess import MultiProcessCollector

_LABELS = ("route", "method", "status")
_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)
_MEMORY = Path("/dev/shm")

_registry = CollectorRegistry()
_process = ProcessCollector(registry=_registry)
_cpu_shared = 0.0
_requests = Counter("dungeonlog_requests", "Requests answered.", _LABELS, registry=_registry)
_latency = Histogram(
    "dungeonlog_request_seconds",
    "Time until an answer began.",
    _LABELS,
    buckets=_BUCKETS,
    registry=_registry,
)
_open_streams, _cached_events, _cached_bytes = (
    Gauge(f"dungeonlog_{name}", meaning, registry=_registry, multiprocess_mode="livesum")
    for name, meaning in {
        "open_streams": "Streams now open.",
        "cached_events": "Events held in memory.",
        "cached_bytes": "The estimated memory of the cached games.",
    }.items()
)
_lag, _stopped, _damaged = (
    Gauge(
        f"dungeonlog_projection_{name}",
        meaning,
        ["projection"],
        registry=_registry,
        multiprocess_mode="livemostrecent",
    )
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


def note_load(*, open_streams: int, cached_events: int, cached_bytes: int) -> None:
    _open_streams.set(open_streams)
    _cached_events.set(cached_events)
    _cached_bytes.set(cached_bytes)


def exposition(workers: int) -> bytes:
    return generate_latest(_registry if workers == 1 else MultiProcessCollector(None))


@contextmanager
def shared_metrics() -> Iterator[str]:
    """The folder in which processes that are spawned inside the block keep their figures."""
    # The files are mapped into memory, so on a full disk a write to one would kill its process.
    parent = _MEMORY if os.access(_MEMORY, os.W_OK) else None
    with TemporaryDirectory(prefix="dungeonlog-metrics-", dir=parent) as folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        yield folder


def share_process_metrics() -> None:
    """Multiprocess mode leaves collectors out, so `process_*` is copied into plain metrics."""
    global _cpu_shared
    for family in _process.collect():
        value = family.samples[0].value
        if family.type == "counter":
            _shared_counter(family.name, family.documentation).inc(value - _cpu_shared)
            _cpu_shared = value
        else:
            _shared_gauge(family.name, family.documentation).set(value)


@cache
def _shared_counter(name: str, meaning: str) -> Counter:
    return Counter(name, meaning, registry=None)


@cache
def _shared_gauge(name: str, meaning: str) -> Gauge:
    earliest = name == "process_start_time_seconds"
    return Gauge(
        name, meaning, registry=None, multiprocess_mode="livemin" if earliest else "livesum"
    )


@cache
def _series(route: str, method: str, status: int) -> tuple[Counter, Histogram]:
    return _requests.labels(route, method, status), _latency.labels(route, method, status)
