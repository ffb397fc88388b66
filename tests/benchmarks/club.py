"""An app with 10,000 live games and 1,000 followers of its feed, and then ten times the games."""

import sys
import tempfile
import time
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.environment import SystemEnvironment
from dungeonlog.core.store.repository.games import append_of
from dungeonlog.core.table.commands.creation import GamePlan, create_and_start
from dungeonlog.core.table.model import events
from dungeonlog.core.table.model.timestamps import parse_timestamp
from tests.benchmarks import load
from tests.benchmarks.sizes import size
from tests.support.apps import App
from tests.support.receiver import LOOPBACK, Receiver
from tests.support.server import Server, ok
from tests.support.wire import connect, head, metric

SIZES = [int(games) for games in sys.argv[1:]] or size([10_000, 100_000], tiny=[100])
FOLLOWERS, GAMES_EACH, TIMES = size(1_000, tiny=10), 20, size(200, tiny=5)
ERASED = size(range(900, 920), tiny=range(8, 10))
IDLE_SECONDS = size(10, tiny=0.1)
NOOB = find_ruleset("dungeon-noob")


def fill(log, app, numbers):
    """Each member is in 20 games, so there are more members as there are more games."""
    games, appends, environment = {}, [], SystemEnvironment()
    for number in numbers:
        members = (f"m{seat + number // GAMES_EACH * 2}" for seat in (0, 1))
        seats = tuple(events.Seat(seat, "A name", False, one) for seat, one in enumerate(members))
        plan = GamePlan(
            seats=seats,
            options=NOOB.options_type(first_seat=0),
            app=events.App(app.id, "Club"),
            tags=("league",),
        )
        creation = create_and_start(NOOB, plan, environment)
        games[number] = creation.history.table.id
        appends.append(append_of(creation.history.table, creation.records))
        if len(appends) == 100:
            log.append(appends)
            appends = []
    return games


def cost(server, calls):
    """The server's CPU milliseconds for each, with all that follows from it."""
    load.wait_until_idle(server)
    before = load.cpu_seconds(server.process.pid)
    for call in calls:
        call()
    load.wait_until_idle(server)
    return f"{(load.cpu_seconds(server.process.pid) - before) * 1000 / len(calls):.1f} ms"


def measure(server, app, unplayed, round_):
    def act():
        move = {"seat": 0, "expected_version": 2, "action": {"type": "choose_hero", "hero": "elf"}}
        return ok(app.post(f"/v1/dungeon-noob/games/{unplayed.pop()}/actions", **move))

    load.catch_up(server)
    cursor = "0"
    while (page := ok(app.get("/v1/feed", after=cursor, limit=1000, types="erased")))["entries"]:
        cursor = page["next"]
    cursor, figures = page["next"], {}
    with ExitStack() as followers, Receiver().subscribe(app) as receiver:
        for member in range(FOLLOWERS):
            token = f"Authorization: Bearer {app.token(f'm{member}')}"
            followers.enter_context(
                connect(server, head("GET", f"/v1/feed/stream?after={cursor}", token))
            )
        time.sleep(IDLE_SECONDS / 2)
        before = load.cpu_seconds(server.process.pid)
        time.sleep(IDLE_SECONDS)
        idle = (load.cpu_seconds(server.process.pid) - before) / IDLE_SECONDS
        figures["The followers, idle"] = f"{idle:.0%} of a core"
        before, start = load.cpu_seconds(server.process.pid), time.monotonic()
        for _ in range(TIMES):
            act()
        entries = receiver.entries(TIMES)
        used = load.cpu_seconds(server.process.pid) - before - idle * (time.monotonic() - start)
        figures["An action, with its followers and webhook"] = f"{used * 1000 / TIMES:.1f} ms"
        pairs = zip(entries, receiver.tries, strict=False)
        delay = median(one.at * 1000 - parse_timestamp(entry["at"]) for entry, one in pairs)
        figures["From its commit to the webhook"] = f"{delay:.0f} ms"
        figures["Memory"] = f"{metric(server, 'process_resident_memory_bytes') / 1e6:.0f} MB"
        ok(app.delete(f"/v1/webhooks/{receiver.id}"))
    for name, path, query in (
        ("A page of games by tag", "/v1/games", {"tag": "league"}),
        ("The games that await a member", "/v1/games", {"awaiting": "m2"}),
        ("A page of the feed", "/v1/feed", {"after": cursor}),
    ):
        figures[name] = cost(server, [lambda p=path, q=query: ok(app.get(p, **q))] * TIMES)
    waits, members = [], ERASED[round_::2]

    def erase(member):
        start = time.monotonic()
        assert ok(app.delete(f"/v1/players/m{member}"))["games"] == GAMES_EACH
        waits.append(time.monotonic() - start)

    whole = cost(server, [partial(erase, member) for member in members])
    figures["Erasing a member from 20 games, until the answer"] = f"{median(waits) * 1000:.0f} ms"
    figures["The same, with the rewriting of the read models"] = whole
    return figures


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        data, columns, made, unplayed = Path(scratch, "data"), [], 0, []
        with Server(data, *LOOPBACK, "--max-streams-per-address", "2000") as running:
            club = App(running)
            for place, games in enumerate(SIZES):
                running.kill()
                with closing(open_log(data, create=True)) as store:
                    ids = fill(store, club, range(made, made := games))
                # The followers' games are among the first.
                unplayed = unplayed or Random(0).sample(list(ids.values()), TIMES * len(SIZES))
                running.start()
                columns.append(measure(running, club, unplayed, place))
        for row in columns[0]:
            print(f"| {row} | {' | '.join(column[row] for column in columns)} |")
