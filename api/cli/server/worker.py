"""`dungeonlog worker` and `dungeonlog rebuild`."""

import signal
import threading
from collections.abc import Sequence
from contextlib import closing
from typing import Annotated

from cyclopts import Parameter
from tqdm import tqdm

from dungeonlog.api.cli.flags import AsJson
from dungeonlog.api.cli.terminal import FINDING, FINE, say, say_json
from dungeonlog.api.server.logs import start_logging
from dungeonlog.api.server.settings import DEFAULT_STORE, StoreSettings, WorkerSettings
from dungeonlog.api.server.webhooks.sender import sending_webhooks
from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.store.backends.connect import open_log, require_no_backup, serving_log
from dungeonlog.projections.models.registry import PROJECTIONS
from dungeonlog.projections.store.builds import decode_build_state
from dungeonlog.projections.store.connect import check_store, open_store
from dungeonlog.projections.worker import Worker

_DEFAULTS = WorkerSettings()


def worker(*, settings: WorkerSettings = _DEFAULTS) -> int:
    start_logging(settings.log_level)
    require_no_backup(settings.data)
    check_store(settings.redis)
    stop = threading.Event()
    for name in (signal.SIGINT, signal.SIGTERM):
        signal.signal(name, lambda *_: stop.set())
    # On PostgreSQL a worker may start before any server has made the table.
    with (
        serving_log(settings.data, settings.postgres, create=settings.postgres is not None) as log,
        closing(open_store(settings.data, settings.redis)) as store,
    ):
        print("dungeonlog is keeping the read models current", flush=True)
        with sending_webhooks(log, settings.webhook_networks):
            Worker(log, store, PROJECTIONS).run(stop)
    return FINE


def rebuild(
    *,
    only: Annotated[
        Sequence[str], Parameter(help="games, disputes, players or stats; by default, all.")
    ] = (),
    store: StoreSettings = DEFAULT_STORE,
    as_json: AsJson = False,
) -> int:
    names = [projection.name for projection in PROJECTIONS]
    if unknown := set(only) - set(names):
        raise UnusableInput(
            f"There is no projection {min(unknown)!r}. Name one of {', '.join(names)}."
        )
    chosen = [projection for projection in PROJECTIONS if projection.name in (only or names)]
    require_no_backup(store.data)
    check_store(store.redis)
    with (
        closing(open_log(store.data, store.postgres)) as log,
        closing(open_store(store.data, store.redis)) as read_models,
        tqdm(total=log.offset(), unit=" events", disable=None, leave=False) as bar,
    ):
        worker = Worker(log, read_models, chosen)
        for projection in chosen:
            worker.start_over(projection)
        while True:
            worker.step()
            states = {p.name: decode_build_state(read_models.build_state(p.name)) for p in chosen}
            building = {name: state.next for name, state in states.items() if state.next}
            stopped = {name: build.stopped for name, build in building.items() if build.stopped}
            settled = all(
                (state.live or state.next) and not state.retired for state in states.values()
            )
            if settled and len(stopped) == len(building):
                break
            if going := [build.position for build in building.values() if not build.stopped]:
                bar.update(min(going) - bar.n)
    rebuilt = [name for name in states if name not in stopped]
    if as_json:
        say_json({"ok": not stopped, "rebuilt": rebuilt, "stopped": stopped})
    else:
        for name, why in stopped.items():
            say(f"{name} has stopped, and its old model still answers: {why}")
        say(f"rebuilt {', '.join(rebuilt) or 'nothing'}")
    return FINDING if stopped else FINE
