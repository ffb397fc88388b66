"""`dungeonlog worker`."""

import signal
import threading
from argparse import Namespace
from contextlib import closing

from dungeonlog.api.cli.terminal import FINE
from dungeonlog.api.server.logs import start_logging
from dungeonlog.api.server.webhooks.sender import sending_webhooks
from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.projections.models.registry import PROJECTIONS
from dungeonlog.projections.store.connect import check_store, open_store
from dungeonlog.projections.worker import Worker


def run(args: Namespace) -> int:
    start_logging(args.log_level)
    check_store(args.redis)
    stop = threading.Event()
    for name in (signal.SIGINT, signal.SIGTERM):
        signal.signal(name, lambda *_: stop.set())
    # On PostgreSQL a worker may start before any server has made the table.
    log = open_log(args.data, args.postgres, create=args.postgres is not None)
    with closing(log), closing(open_store(args.data, args.redis)) as store:
        print("dungeonlog is keeping the read models current", flush=True)
        with sending_webhooks(log, args.webhook_networks):
            Worker(log, store, PROJECTIONS).run(stop)
    return FINE
