"""The feed with a long past, and with a crowd that follows one player."""

import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from tests.benchmarks import load
from tests.benchmarks.isolation import longest_wait
from tests.support.apps import App, bearer
from tests.support.server import Server, ok
from tests.support.wire import connect, head

CROWD = 800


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


def a_thousand_players(data):
    with Server(data, "--max-streams-per-address", "2000") as server, ExitStack() as followers:
        app, pid = App(server), server.process.pid
        games = [
            app.create(f"m{n}", f"m{n + 1}", ruleset="dungeon-noob", options={"first_seat": 0})
            for n in range(0, 200, 2)
        ]
        for member in range(1_000):
            token = f"Authorization: Bearer {app.token(f'm{member}')}"
            followers.enter_context(connect(server, head("GET", "/v1/feed/stream", token)))
        load.wait_until_idle(server)
        before = load.cpu_seconds(pid)
        time.sleep(15)  # Each gets a heartbeat.
        idle = (load.cpu_seconds(pid) - before) / 15
        print(f"1,000 idle followers: {idle:.1%} of a core")
        before, start = load.cpu_seconds(pid), time.monotonic()
        move = {"seat": 0, "expected_version": 2, "action": {"type": "choose_hero", "hero": "elf"}}
        for game in games:
            ok(app.post(f"{game.path}/actions", **move))
        load.wait_until_idle(server)
        used = load.cpu_seconds(pid) - before - idle * (time.monotonic() - start)
        print(f"An action with them: {used * 1000 / len(games):.1f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for rounds in (100, 1_000):
            joining_and_leaving(Path(scratch, str(rounds)), rounds)
        a_crowd(Path(scratch, "crowd"))
        a_thousand_players(Path(scratch, "players"))
