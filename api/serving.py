"""Runs the application under uvicorn."""

import logging
import socket
from contextlib import closing, suppress
from pathlib import Path

import uvicorn

from dungeonlog.api.app import create_app
from dungeonlog.api.calls import Services
from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.store.clerk import SystemClerk
from dungeonlog.core.store.folder import open_log, operator_key
from dungeonlog.core.store.games import Games


def serve(host: str, port: int, data: Path, *, key: str | None, cache_events: int) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    with _listen(host, port) as listener, closing(open_log(data, create=True)) as log:
        services = Services(Games(log, cache_events), SystemClerk(), key or operator_key(data))
        config = uvicorn.Config(
            create_app(services), log_config=None, access_log=False, server_header=False, ws="none"
        )
        address = f"[{host}]" if ":" in host else host
        url = f"http://{address}:{listener.getsockname()[1]}"
        print(f"dungeonlog is serving {url} from {data}", flush=True)
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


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
    return listener
