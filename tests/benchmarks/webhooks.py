"""How soon a webhook hears of a commit, and what a page of the feed costs as the log grows."""

import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median, quantiles

from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.environment import SystemEnvironment
from dungeonlog.core.store.repository.games import append_of
from dungeonlog.core.table.commands.creation import GamePlan, create_and_start
from dungeonlog.core.table.model import events
from dungeonlog.core.table.model.timestamps import parse_timestamp
from tests.benchmarks.sizes import size
from tests.support.apps import App, bearer
from tests.support.databases import Postgres
from tests.support.receiver import HANG, LOOPBACK, Receiver
from tests.support.server import Server, ok

COMMITS, BACKLOG = size((100, 500), tiny=(3, 10))
GAMES, PAGE = size((1_000, 100), tiny=(10, 2))


def delivery(server):
    """From the time in the event, beside a webhook of the same app that hangs."""
    app, rng = App(server), Random(0)
    with Receiver(*[HANG] * 9).subscribe(app), Receiver().subscribe(app) as receiver:
        for _ in range(COMMITS):
            app.create("ann", "bob")
            time.sleep(rng.uniform(0, 0.2))
        pairs = zip(receiver.entries(COMMITS), receiver.tries, strict=True)
        waits = [one.at * 1000 - parse_timestamp(entry["at"]) for entry, one in pairs]
        print(f"  delivery: median {median(waits):.0f} ms, p95 {quantiles(waits, n=20)[-1]:.0f} ms")
        ok(app.delete(f"/v1/webhooks/{ok(app.get('/v1/webhooks'))['webhooks'][0]['id']}"))
        ok(app.delete(f"/v1/webhooks/{receiver.id}"))


def backlog(server, log):
    with Receiver(HANG).subscribe(app := App(server)) as receiver:
        fill(log, [app], BACKLOG)
        start = time.time()
        receiver.released.set()
        receiver.entries(BACKLOG)
        print(f"  a backlog: {BACKLOG / (receiver.tries[-1].at - start):.0f} entries a second")


def fill(log, apps, rounds):
    """Each round creates a game for each of `apps`."""
    ruleset, environment, appends = find_ruleset("dungeon-noob"), SystemEnvironment(), []
    seats = (events.Seat(0, "Ann", False, "ann"), events.Seat(1, "Bob", False, "bob"))
    for app in apps * rounds:
        plan = GamePlan(seats=seats, app=events.App(app.id, "Club"))
        creation = create_and_start(ruleset, plan, environment)
        appends.append(append_of(creation.history.table, creation.records))
        if len(appends) == 100:
            log.append(appends)
            appends = []
    if appends:
        log.append(appends)


def page_costs(server, log):
    club, other = App(server), App(server)
    tokens, after = {"app": club.key, "player": club.token("ann")}, "0"
    for case, apps, rounds in (
        (f"{GAMES:,} games", [club], GAMES),
        ("among 100 times as many of another app", [club, *[other] * 100], PAGE),
        ("with ten times the history", [club], 9 * GAMES - PAGE),
    ):
        fill(log, apps, rounds)
        cursors = [after]
        while entries := ok(club.get("/v1/feed", after=cursors[-1], limit=1000))["entries"]:
            cursors += [entry["cursor"] for entry in entries]
        after = cursors[-1]
        costs = {who: page_cost(server, token, cursors[-PAGE - 1]) for who, token in tokens.items()}
        print(f"  the last {PAGE} entries, {case}:", *(f"{w} {c:.1f} ms" for w, c in costs.items()))


def page_cost(server, token, after):
    times = []
    for _ in range(size(50, tiny=2)):
        start = time.perf_counter()
        page = server.http.get("/v1/feed", params={"after": after}, headers=bearer(token))
        times.append(time.perf_counter() - start)
        assert len(ok(page)["entries"]) == PAGE
    return median(times) * 1000


def measure(name, url):
    print(name)
    flags = ["--postgres", url] if url else []
    with tempfile.TemporaryDirectory() as scratch:
        data = Path(scratch) / "data"
        with closing(open_log(data, url, create=True)) as log:
            with Server(data, *LOOPBACK, *flags) as server:
                delivery(server)
                backlog(server, log)
            with Server(data, "--no-projections", *flags) as server:
                page_costs(server, log)


if __name__ == "__main__":
    measure("SQLite", None)
    with Postgres() as postgres:
        measure("PostgreSQL", postgres.new_database())
