"""PostgreSQL with one and two API processes, a stream's delay, and a rebuild. Run as a program."""

import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

from dungeonlog.core.engine.runtime.registry import find_ruleset, installed_rulesets
from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.log.event_log import Append
from tests.benchmarks import load
from tests.benchmarks.games import ordinary_games
from tests.benchmarks.lobby import rebuild
from tests.benchmarks.sizes import size
from tests.benchmarks.speed import RUNS
from tests.support.databases import Postgres, Redis
from tests.support.server import Server, ok


def throughput(folder, postgres, redis):
    """The CPU time is that of the API processes, PostgreSQL and Redis together."""
    scripts, runs = load.scripts_for(find_ruleset("dungeonquest")), {"1": [], "2": []}
    for _ in range(RUNS):
        for workers, figures in runs.items():
            redis.send("FLUSHALL")
            flags = ("--postgres", postgres.new_database(), "--redis", redis.url)
            with Server(folder / "data", *flags, "--workers", workers, PYTHONPATH="") as server:
                pids = [part.process.pid for part in (server, postgres, redis)]
                figures.append(
                    load.play(server, scripts, lambda p=pids: sum(map(load.cpu_seconds, p)))
                )
                server.process.terminate()
                server.process.wait()
    for workers, figures in runs.items():
        cells = " | ".join(f"{median(run[name] for run in figures):,.0f}" for name in figures[0])
        print(f"| PostgreSQL, {workers} API | {cells} |", flush=True)


def delay(name, writer, reader):
    """From an action's answer, which follows its commit, to its event on a stream."""
    game, rng, delays = writer.create("dungeon-noob", seed="delay"), Random(0), []
    with reader.http.stream("GET", f"{game.path}/stream?after=2") as stream:
        events = (line for line in stream.iter_lines() if line.startswith("id:"))
        for _ in range(size(100, tiny=2)):
            view = game.view(game.view()["to_act"][0])
            time.sleep(rng.random() / 5)
            ok(game.act(view["viewer"]["seat"], rng.choice(view["actions"]), at=view["version"]))
            answered = time.perf_counter()
            next(events)
            delays.append((time.perf_counter() - answered) * 1000)
    print(f"| {name} | {median(delays):.1f} ms | {max(delays):.1f} ms |", flush=True)


def rebuild_rate(folder):
    with closing(open_log(folder, create=True)) as log:
        for ruleset in installed_rulesets():
            games = [game for _, game in ordinary_games(ruleset, size(30_000, tiny=50), ruleset.id)]
            log.append([Append(game.table.id, game.records) for game in games])
        events = log.offset()
    seconds = median(rebuild(folder, None)[0] for _ in range(RUNS))
    print(f"| Rebuild of {events:,} events | {events / seconds:,.0f} per CPU-second |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, Postgres() as database, Redis() as notifier:
        data, local = Path(scratch, "data"), Path(scratch, "sqlite")
        throughput(Path(scratch), database, notifier)
        with Server(local) as one, Server(local) as other:
            delay("The same process", one, one)
            delay("Another, polling SQLite", one, other)
        shared = ("--postgres", database.new_database(), "--redis", notifier.url)
        with Server(data, *shared) as one, Server(data, *shared) as other:
            delay("Another, on PostgreSQL and Redis", one, other)
        rebuild_rate(Path(scratch, "rebuilt"))
