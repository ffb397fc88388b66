"""Runs the application under uvicorn."""

import multiprocessing
import shutil
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import uvicorn
from prometheus_client.multiprocess import mark_process_dead

from dungeonlog.api.http.app import create_app
from dungeonlog.api.http.connections import GRACE_SECONDS, Server, connection_class
from dungeonlog.api.http.routes.server import note_gauges
from dungeonlog.api.server.gc_tuning import tune_gc
from dungeonlog.api.server.logs import start_logging
from dungeonlog.api.server.metrics import shared_metrics
from dungeonlog.api.server.services import Services
from dungeonlog.api.server.settings import Settings
from dungeonlog.api.server.supervisor import Job, Supervisor
from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.store.backends.connect import require_writable, serving_log
from dungeonlog.core.store.data_folder import is_backup, operator_key
from dungeonlog.core.store.database.interface import writing
from dungeonlog.core.store.side.signing_keys import ensure_key
from dungeonlog.core.table.commands.environment import Environment
from dungeonlog.projections.store.connect import check_store

# A Python that was built against old headers lacks the name, though Linux has the option.
_NOTSENT_LOWAT = getattr(socket, "TCP_NOTSENT_LOWAT", 25 if sys.platform == "linux" else None)


def serve(settings: Settings, environment: Environment | None = None) -> None:
    host, data = settings.host, settings.data
    start_logging(settings.log_level)
    check_store(settings.redis)
    _allow_more_open_files()
    with _listen(host, settings.port) as listener:
        bound, port = listener.getsockname()[:2]
        settings = settings.listening_on(bound)
        address = f"[{host}]" if ":" in host else host
        line = f"dungeonlog is serving http://{address}:{port} from {data}"
        if is_backup(data):
            line += ", a backup, read-only"
        announce = partial(print, line, flush=True)
        # Set up here once, so that several processes do not race to do it.
        with serving_log(data, settings.postgres) as log:
            if settings.postgres:
                require_writable(log)
            with writing():
                ensure_key(log.database)
        if settings.workers == 1:
            _run(settings, listener, announce, environment)
            return
        with (
            shared_metrics() as folder,
            Supervisor(
                _jobs(settings, listener, folder), GRACE_SECONDS + 3, mark_process_dead
            ) as supervisor,
        ):
            supervisor.run(announce)
            # Otherwise callers would queue at a port where nobody will answer.
            listener.close()


def _jobs(first: Settings, listener: socket.socket, metrics: str) -> list[Job]:
    others = [replace(first, no_projections=True)] * (first.workers - 1)
    return [
        Job(
            "api" if each.no_projections else "api+projections",
            partial(_run_supervised, each, listener, metrics),
        )
        for each in (first, *others)
    ]


def _run_supervised(
    settings: Settings, listener: socket.socket, metrics: str, ready: Callable[[], None]
) -> None:
    start_logging(settings.log_level)
    _run(settings, listener, ready)
    # A supervisor that was killed could not remove the folder.
    if (supervisor := multiprocessing.parent_process()) and not supervisor.is_alive():
        shutil.rmtree(metrics, ignore_errors=True)


def _run(
    settings: Settings,
    listener: socket.socket,
    ready: Callable[[], None],
    environment: Environment | None = None,
) -> None:
    with serving_log(settings.data, settings.postgres) as log:
        key = settings.operator_key or operator_key(settings.data)
        services = Services(settings, log, key, environment)
        server = Server(_config(services), services.streams.close)
        # uvicorn raises the signal again when it has stopped, which must not cut the exit short.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, server.handle_exit)
        tune_gc()
        ready()
        server.run([listener])


def _config(services: Services) -> uvicorn.Config:
    settings = services.settings
    return uvicorn.Config(
        create_app(services),
        http=connection_class(settings.stall_seconds),
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=list(settings.trusted_proxies),
        timeout_graceful_shutdown=GRACE_SECONDS + 1,
        # Each second, as another process may be the one that is asked for the metrics.
        callback_notify=partial(note_gauges, services) if settings.workers > 1 else None,
        timeout_notify=0,
    )


def _allow_more_open_files() -> None:
    """Each stream is an open file, and the usual soft limit is 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS states no hard limit, yet may refuse more than the second of these.
        for wanted in (hard, max(soft, 10_240)):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise UnusableInput(
            f"Cannot listen on {host}, port {port}: {cause}. Choose another --port or --host."
        ) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if _NOTSENT_LOWAT:
        # Without it the kernel queues megabytes for a peer that has stopped reading.
        with suppress(OSError):
            listener.setsockopt(socket.IPPROTO_TCP, _NOTSENT_LOWAT, 128 * 1024)
    return listener
