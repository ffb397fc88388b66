"""Pages, a rebuild, a start and an action, as the log grows tenfold. A Linux program."""

import os
import statistics
import subprocess
import tempfile
from contextlib import closing, nullcontext
from pathlib import Path
from random import Random

from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.environment import SystemEnvironment
from dungeonlog.core.store.log.event_log import Append
from dungeonlog.core.table.commands.creation import GamePlan, create_and_start
from dungeonlog.core.table.commands.execution import execute
from dungeonlog.core.table.commands.play import Resign
from dungeonlog.core.table.model import events
from dungeonlog.core.table.model.events import Seat
from dungeonlog.core.table.model.roles import seat_role
from dungeonlog.projections.store.sqlite import FILE
from tests.benchmarks import load
from tests.benchmarks.sizes import size
from tests.support.apps import App, bearer
from tests.support.databases import Redis
from tests.support.server import DUNGEONLOG, Server, ok

SIZES = size((2_000, 20_000), tiny=(100, 200))
RUNS, REQUESTS, ROWS = size((3, 200, 50), tiny=(1, 2, 1))
PAGES = (
    ("games", {}, ROWS),
    ("games", {"status": "playing", "player": "p2"}, ROWS),
    ("games", {"player": "p2", "tag": "no game has this"}, 0),
    ("results", {}, ROWS),
)


def fill(folder, games):
    """Gives the first app's key."""
    ruleset, environment = find_ruleset("dungeon-noob"), SystemEnvironment()
    with Server(folder, "--no-projections") as server:
        clubs = [App(server) for _ in range(2)]
    with closing(open_log(folder)) as log:
        for first in range(0, games, 100):
            appends = []
            for number in range(first, first + 100):
                rng = Random(number)
                plan = GamePlan(
                    seats=(
                        Seat(0, "Ann", False, f"p{rng.randrange(5)}"),
                        Seat(1, "Bob", False, f"q{rng.randrange(games // 10)}"),
                    ),
                    visibility="public",
                    app=events.App(rng.choice(clubs).id, "Club"),
                    tags=(f"round {number // 100}",),
                )
                sitting = create_and_start(ruleset, plan, environment)
                if number % 2:
                    sitting.accept(execute(sitting.history, seat_role(1), Resign(), environment))
                appends.append(Append(sitting.history.table.id, sitting.records))
            log.append(appends)
    return clubs[0].key


def redis_seconds(redis):
    info = redis.send("INFO", "cpu") if redis else {}
    return info.get("used_cpu_sys", 0) + info.get("used_cpu_user", 0)


def flags_for(redis):
    return ("--redis", redis.url) if redis else ()


def rebuild(folder, redis):
    """Into an empty store: its CPU seconds, its peak memory in MB, and the store's bytes."""
    for file in folder.glob(f"{FILE}*"):
        file.unlink()
    if redis:
        redis.send("FLUSHALL")
    empty = redis and redis.send("INFO", "memory")["used_memory"]
    start = redis_seconds(redis)
    command = [DUNGEONLOG, "rebuild", "--data", folder, *flags_for(redis)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    seconds = usage.ru_utime + usage.ru_stime + redis_seconds(redis) - start
    if redis:
        space = redis.send("INFO", "memory")["used_memory"] - empty
    else:
        space = (folder / FILE).stat().st_size
    return seconds, usage.ru_maxrss / 1024, space


def page_milliseconds(server, redis, key, route, query, rows):
    def seconds():
        return load.cpu_seconds(server.process.pid) + redis_seconds(redis)

    start, query = seconds(), query | {"limit": ROWS}
    for _ in range(REQUESTS):
        page = ok(server.http.get(f"/v1/{route}", params=query, headers=bearer(key)))
        assert len(page[route]) == rows
    return (seconds() - start) * 1000 / REQUESTS


def measure(folder, games, key, backend):
    with Redis() if backend == "Redis" else nullcontext() as redis:
        runs = [rebuild(folder, redis) for _ in range(RUNS)]
        seconds, peak, space = map(statistics.median, zip(*runs, strict=True))
        with Server(folder, *flags_for(redis)) as server:
            load.wait_until_idle(server)
            pages = [f"{page_milliseconds(server, redis, key, *page):.1f} ms" for page in PAGES]
    print(
        f"| {backend} | {games:,} | {seconds:.1f} s | {seconds / games * 1000:.2f} ms "
        f"| {peak:.0f} MB | {space / games / 1000:.1f} KB | {' | '.join(pages)} |",
        flush=True,
    )


def measure_play(folders):
    """The CPU time of a start and of an action, in the larger store over the smaller."""
    scripts = load.scripts_for(find_ruleset("dungeon-noob"))[:8]
    runs = []
    for _ in range(size(6, tiny=2)):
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
        stores = [Path(scratch, str(games)) for games in SIZES]
        keys = [fill(store, games) for store, games in zip(stores, SIZES, strict=True)]
        for name in ("SQLite", "Redis"):
            for case in zip(stores, SIZES, keys, strict=True):
                measure(*case, name)
        measure_play(stores)
