"""`dungeonlog rebuild`."""

import json
import sys
import time
from argparse import Namespace
from contextlib import closing

from dungeonlog.api.cli.terminal import FINDING, FINE, say
from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.projections.models.registry import PROJECTIONS
from dungeonlog.projections.store.builds import decode_build_state
from dungeonlog.projections.store.connect import check_store, open_store
from dungeonlog.projections.worker import Worker

PROGRESS_SECONDS = 1


def run(args: Namespace) -> int:
    names = [projection.name for projection in PROJECTIONS]
    if unknown := set(args.only) - set(names):
        raise UnusableInput(
            f"There is no projection {min(unknown)!r}. Name one of {', '.join(names)}."
        )
    chosen = [projection for projection in PROJECTIONS if projection.name in (args.only or names)]
    check_store(args.redis)
    with (
        closing(open_log(args.data, args.postgres)) as log,
        closing(open_store(args.data, args.redis)) as store,
    ):
        worker, shown = Worker(log, store, chosen), 0.0
        for projection in chosen:
            worker.start_over(projection)
        while True:
            worker.step()
            states = {p.name: decode_build_state(store.build_state(p.name)) for p in chosen}
            building = {name: state.next for name, state in states.items() if state.next}
            stopped = {name: build.stopped for name, build in building.items() if build.stopped}
            settled = all(
                (state.live or state.next) and not state.retired for state in states.values()
            )
            if settled and len(stopped) == len(building):
                break
            if building and time.monotonic() > shown + PROGRESS_SECONDS:
                shown, end = time.monotonic(), max(log.position(), 1)
                say(
                    ", ".join(f"{n} {b.position / end:.0%}" for n, b in building.items()),
                    sys.stderr,
                )
    rebuilt = [name for name in states if name not in stopped]
    if args.json:
        say(json.dumps({"ok": not stopped, "rebuilt": rebuilt, "stopped": stopped}))
    else:
        for name, why in stopped.items():
            say(f"{name} has stopped, and its old model still answers: {why}")
        say(f"rebuilt {', '.join(rebuilt) or 'nothing'}")
    return FINDING if stopped else FINE
