"""The feed with a long past, and with a crowd that follows one player."""

import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from tests.benchmarks import load
from tests.benchmarks.isolation import longest_wait
from tests.benchmarks.sizes import size
from tests.support.apps import App, bearer
from tests.support.server import Server, ok
from tests.support.wire import connect, head

CROWD, PLAYERS, ACTIONS = size((800, 1_000, 100), tiny=(8, 10, 2))


def joining_and_leaving(data, times):
    with Server(data) as server:
        app = App(server)
        game = app.create("ann", *[{"open": True}] * 2, ruleset="dungeon-noob")
        bob = app.token("bob")
        load.catch_up(server)

        def used():
            server.http.delete("/v1/players/nobody", headers=bearer(app.key))  # Empties the WAL.
            return load.cpu_seconds(server.process.pid), (data / "log.sqlite").stat().st_size

        before = used()
        for _ in range(times):
            assert game.post("/join", bob, name="Bob").is_success
            ok(game.post("/resign", bob))
        after, start = used(), time.monotonic()
        assert ok(app.delete("/v1/players/bob"))["games"] == 1
        print(
            f"Joining and leaving {times} times: {after[0] - before[0]:.2f} CPU-seconds,",
            f"{(after[1] - before[1]) / 1e6:.2f} MB; erasing {time.monotonic() - start:.2f} s",
        )


def a_crowd(data):
    with Server(data, "--max-streams-per-address", "2000") as server, ExitStack() as followers:
        app = App(server)
        token = f"Authorization: Bearer {app.token('ann')}"
        for _ in range(CROWD):
            followers.enter_context(connect(server, head("GET", "/v1/feed/stream", token)))
        load.wait_until_idle(server)

        def change():
            app.create("ann", "bob", ruleset="dungeon-noob")
            time.sleep(0.5)

        print(f"A change with {CROWD} followers of one player", longest_wait(server, change))


def share_of_a_core(pid, seconds):
    before = load.cpu_seconds(pid)
    time.sleep(seconds)
    return (load.cpu_seconds(pid) - before) / seconds


def a_thousand_players(data):
    with Server(data, "--max-streams-per-address", "2000") as server, ExitStack() as followers:
        app, pid = App(server), server.process.pid
        games = [
            app.create(f"m{n}", f"m{n + 1}", ruleset="dungeon-noob", options={"first_seat": 0})
            for n in (*range(0, 2 * ACTIONS, 2), *range(PLAYERS, PLAYERS + 2 * ACTIONS, 2))
        ]
        load.wait_until_idle(server)
        print(f"No followers: {share_of_a_core(pid, size(4, tiny=0.1)):.1%} of a core")
        for member in range(PLAYERS):
            token = f"Authorization: Bearer {app.token(f'm{member}')}"
            followers.enter_context(connect(server, head("GET", "/v1/feed/stream", token)))
        load.wait_until_idle(server)
        idle = share_of_a_core(pid, size(15, tiny=0.1))  # Each gets a heartbeat.
        print(f"{PLAYERS:,} idle followers: {idle:.1%} of a core")
        move = {"seat": 0, "expected_version": 2, "action": {"type": "choose_hero", "hero": "elf"}}
        for whose, some in (("nobody", games[ACTIONS:]), ("both players", games[:ACTIONS])):
            before, start = load.cpu_seconds(pid), time.monotonic()
            for game in some:
                ok(app.post(f"{game.path}/actions", **move))
            load.wait_until_idle(server)
            used = load.cpu_seconds(pid) - before - idle * (time.monotonic() - start)
            print(f"An action that {whose} followed: {used * 1000 / len(some):.1f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for rounds in size((100, 1_000), tiny=(2,)):
            joining_and_leaving(Path(scratch, str(rounds)), rounds)
        a_crowd(Path(scratch, "crowd"))
        a_thousand_players(Path(scratch, "players"))
