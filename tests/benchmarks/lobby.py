"""A lobby page, a rebuild, a start and an action, as the log grows tenfold. A Linux program."""

import os
import statistics
import subprocess
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.environment import SystemEnvironment
from dungeonlog.core.store.event_log import Append
from dungeonlog.core.table.commands.creation import GamePlan, create_and_start
from dungeonlog.core.table.model.events import Seat
from tests.benchmarks import load
from tests.support.databases import Redis
from tests.support.server import DUNGEONLOG, Server, ok

SIZES = (10_000, 100_000)


def fill(folder, games):
    ruleset, environment = find_ruleset("dungeon-noob"), SystemEnvironment()
    with closing(open_log(folder, create=True)) as log:
        for first in range(0, games, 1_000):
            appends = []
            for number in range(first, first + 1_000):
                seats = (Seat(0, "Ann", False, f"p{number % 100}"), Seat(1, "Bob", False))
                creation = create_and_start(
                    ruleset, GamePlan(seats=seats, visibility="public"), environment
                )
                appends.append(Append(creation.history.table.id, creation.records))
            log.append(appends)


def rebuild(folder, flags):
    """Its seconds, and its peak memory in MB."""
    start = time.perf_counter()
    command = [DUNGEONLOG, "rebuild", "--data", folder, *flags]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def page_milliseconds(server):
    start = time.perf_counter()
    page = ok(server.http.get("/v1/games", params={"status": "playing", "player": "p7"}))
    assert len(page["games"]) == 50
    return (time.perf_counter() - start) * 1000


def measure(folders, backend):
    with ExitStack() as stack:
        flags = [
            ("--redis", stack.enter_context(Redis()).url) if backend == "Redis" else ()
            for _ in SIZES
        ]
        rebuilds = [rebuild(*pair) for pair in zip(folders, flags, strict=True)]
        servers = [
            stack.enter_context(Server(f, *more)) for f, more in zip(folders, flags, strict=True)
        ]
        runs = [[page_milliseconds(server) for server in servers] for _ in range(500)]
    for size, (seconds, peak), pages in zip(SIZES, rebuilds, zip(*runs, strict=True), strict=True):
        page = statistics.median(pages)
        print(
            f"| {backend} | {size:,} | {page:.1f} ms | {seconds:.0f} s | {peak:.0f} MB |",
            flush=True,
        )


def measure_play(folders):
    """The CPU time of a start and of an action, in the larger store over the smaller."""
    scripts = load.scripts_for(find_ruleset("dungeon-noob"))[:8]
    runs = []
    for _ in range(6):
        runs.append([])
        for folder in folders:
            with Server(folder, PYTHONPATH="") as server:
                load.wait_until_idle(server)
                start = load.cpu_seconds(server.process.pid)
                runs[-1].append((start, 1 / load.play(server, scripts)["moves_per_cpu_second"]))
                server.process.terminate()
                server.process.wait()
    # The first start of a store reads its whole log for clocks and bots, and notes what it found.
    for column, name in enumerate(("A start", "An action")):
        ratio = statistics.median(large[column] / small[column] for small, large in runs[1:])
        print(f"| {name} | {ratio:.2f} |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        stores = [Path(scratch, str(size)) for size in SIZES]
        for store, size in zip(stores, SIZES, strict=True):
            fill(store, size)
        for name in ("SQLite", "Redis"):
            measure(stores, name)
        measure_play(stores)
