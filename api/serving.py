"""Runs the application under uvicorn."""

import logging
import socket
from contextlib import closing, suppress

import uvicorn

from dungeonlog.api.app import create_app
from dungeonlog.api.services import Services
from dungeonlog.api.settings import Settings
from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.store.folder import open_log, operator_key


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, services: Services) -> None:
        super().__init__(config)
        self._services = services

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # uvicorn waits for every answer to end, and a stream never would.
        self._services.streams.close()
        await super().shutdown(sockets)


def serve(settings: Settings) -> None:
    host, port, data = settings.host, settings.port, settings.data
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    with _listen(host, port) as listener, closing(open_log(data, create=True)) as log:
        services = Services(settings, log, settings.operator_key or operator_key(data))
        config = uvicorn.Config(
            create_app(services), log_config=None, access_log=False, server_header=False, ws="none"
        )
        address = f"[{host}]" if ":" in host else host
        url = f"http://{address}:{listener.getsockname()[1]}"
        print(f"dungeonlog is serving {url} from {data}", flush=True)
        with suppress(KeyboardInterrupt):
            _Server(config, services).run([listener])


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
