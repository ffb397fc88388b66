"""Two API processes, two workers, PostgreSQL and Redis, each failing under concurrent play.

`make drill` goes through the faults five times, in a seeded random order, and `make long-drill`
125 times.
"""

import json
import os
import signal
import sqlite3
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from itertools import count
from random import Random

import httpx

from tests.support.databases import Postgres, Redis, Standby
from tests.support.server import (
    DUNGEONLOG,
    OPERATOR_KEY,
    Server,
    dungeonlog,
    environment,
    ok,
    refused,
)

ROUNDS = int(os.environ.get("DRILL_ROUNDS", "1"))
PLAYERS = 4
RULESETS = ("showdown", "dungeonquest")
WAIT_SECONDS = 120


class Cluster(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        self.retries = 0

    def start(self):
        self.postgres, self.redis = self.enter_context(Postgres()), self.enter_context(Redis())
        self.flags = ("--postgres", self.postgres.new_database(), "--redis", self.redis.url)
        self.servers = [
            self.enter_context(
                Server(
                    self.folder / name,
                    *self.flags,
                    "--no-projections",
                    "--heartbeat-seconds",
                    "0.5",
                )
            )
            for name in "ab"
        ]
        self.workers = [self.start_worker() for _ in range(2)]
        self.http = self.enter_context(httpx.Client(timeout=30, trust_env=False))

    def start_worker(self):
        command = [DUNGEONLOG, "worker", "--data", self.folder / "worker", *self.flags]
        with (self.folder / "workers.output").open("a") as output:
            worker = subprocess.Popen(command, stdout=output, stderr=output, env=environment())
        self.callback(worker.wait)
        self.callback(worker.kill)
        return worker

    def send(self, rng, method, path, token=OPERATOR_KEY, key=None, **more):
        """As a careful client does: to either process, until it gets an answer that is no 503."""
        headers = {"Authorization": f"Bearer {token}"} | ({"Idempotency-Key": key} if key else {})
        until = time.monotonic() + WAIT_SECONDS
        while time.monotonic() < until:
            with suppress(httpx.TransportError):
                answer = self.http.request(
                    method, rng.choice(self.servers).url + path, headers=headers, **more
                )
                if answer.status_code != 503:
                    return answer
            self.retries += 1
            time.sleep(0.1)
        raise TimeoutError(f"{method} {path}")


class Player:
    """Alone at its tables, so any refusal or any version out of turn is the server's fault."""

    def __init__(self, cluster, number):
        self.cluster, self.rng, self.number = cluster, Random(number), number
        self.keys = map(str, count())
        self.receipts, self.streamed = {}, {}
        self.path = None
        self.moves = 0

    def send(self, method, path, **more):
        return self.cluster.send(self.rng, method, path, **more)

    def play(self, stop):
        while not stop.is_set():
            seats = [{"name": "P", "player": f"p{self.number}"}, {"name": "Q", "player": "q"}]
            body = {"seats": seats, "referee": {"name": "R"}, "visibility": "public"}
            games = f"/v1/{self.rng.choice(RULESETS)}/games"
            body["check_in"] = self.rng.random() < 0.5
            created = ok(self.send("POST", games, json=body), 201)
            game, tokens = created["game"], [seat["token"] for seat in created["seats"]]
            path = f"{games}/{game['id']}"
            for token in tokens if body["check_in"] else ():
                sent = {"token": token, "key": next(self.keys), "json": {"entropy": "e" * 32}}
                game = ok(self.send("POST", f"{path}/check-in", **sent))["game"]
            assert game["to_act"], "a check-in was lost"
            self.path, start = path, game["version"]
            self.receipts[path] = {start: game["head"]}
            while not stop.is_set() and (not game["result"] or self.rng.random() < 0.3):
                game = self.move(game, created["referee_token"])
            if self.rng.random() < 0.5:
                game = self.post(game, "/disputes", tokens[0], version=start, claim="?")
            if self.rng.random() < 0.5:
                game = self.post(game, "/erasures", tokens[0])
                assert game["seats"][0]["name"] != "P", "an erasure was lost"

    def move(self, game, referee):
        version, start = game["version"], min(self.receipts[self.path])
        if game["result"] or (len(self.receipts[self.path]) > 3 and self.rng.random() < 0.1):
            back = {"to_version": start if game["result"] else version - 1, "chance": "fresh"}
            return self.post(game, "/undos", referee, expected_version=version, exact=True, **back)
        seat = game["to_act"][0]
        view = ok(self.send("GET", self.path, params={"seat": seat}))
        assert view["version"] == version, "a read missed an acknowledged write"
        action = self.rng.choice(view["actions"])
        return self.post(
            game, "/actions", referee, expected_version=version, action=action, seat=seat
        )

    def post(self, game, route, token, **body):
        answer = ok(
            self.send("POST", self.path + route, token=token, key=next(self.keys), json=body)
        )
        assert answer["event"]["version"] == game["version"] + 1, "an action was doubled"
        self.receipts[self.path][answer["event"]["version"]] = answer["event"]["hash"]
        self.moves += 1
        return answer["game"]

    def follow(self, stop):
        """Streams each game in turn, resuming wherever it is cut."""
        rng, until = Random(self.number), None
        while True:
            until = until or (stop.is_set() and time.monotonic() + WAIT_SECONDS)
            behind = [path for path in list(self.receipts) if not self.has_streamed(path)]
            if until and not behind:
                return
            assert not until or time.monotonic() < until, "a stream never caught up"
            with suppress(httpx.TransportError):
                for path in behind[:1]:
                    self.stream(rng.choice(self.cluster.servers), path, stop)
            time.sleep(0.05)

    def has_streamed(self, path):
        return len(self.streamed.get(path, ())) >= max(list(self.receipts[path]))

    def stream(self, server, path, stop):
        heard = self.streamed.setdefault(path, [])
        resume = {"Last-Event-ID": str(len(heard))}
        with self.cluster.http.stream(
            "GET", f"{server.url}{path}/stream", headers=resume
        ) as answer:
            assert answer.status_code in (200, 503)
            for line in answer.iter_lines():
                if line.startswith("data: "):
                    heard.append(json.loads(line[6:])["event"]["hash"])
                if self.has_streamed(path) and (path != self.path or stop.is_set()):
                    return


def kill_an_api_process(cluster, rng, play_goes_on):
    server = rng.choice(cluster.servers)
    server.process.kill()
    play_goes_on()
    server.restart()


def kill_a_worker(cluster, rng, play_goes_on):
    cluster.workers.pop(rng.randrange(2)).kill()
    play_goes_on()
    cluster.workers.append(cluster.start_worker())


def stop_redis(cluster, rng, play_goes_on):
    cluster.redis.stop()
    play_goes_on()
    refused(cluster.servers[0].http.get("/v1/games"), 503, "projection_unavailable")
    cluster.redis.start()


def flush_redis(cluster, rng, play_goes_on):
    cluster.redis.send("FLUSHALL")


def restart_postgres(cluster, rng, play_goes_on):
    cluster.postgres.stop()
    write = cluster.servers[0].http.post("/v1/showdown/games", json={"seats": [{"name": "X"}] * 2})
    cluster.postgres.start()
    refused(write, 503, "store_unavailable")
    assert write.headers["retry-after"]


def suspend_redis(cluster, rng, play_goes_on):
    cluster.redis.process.send_signal(signal.SIGSTOP)
    try:
        refused(cluster.servers[0].http.get("/v1/games"), 503, "projection_unavailable")
        play_goes_on()
    finally:
        cluster.redis.process.send_signal(signal.SIGCONT)


def fail_over(cluster, rng, play_goes_on):
    """To a synchronous standby, so nothing that was acknowledged may be lost."""
    with Standby(cluster.postgres, synchronous=True) as standby:
        play_goes_on()
        cluster.postgres.fail_over(standby)


def back_up(cluster, rng, play_goes_on):
    backup = cluster.folder / "backup"
    done = dungeonlog("backup", "--data", cluster.folder / "a", *cluster.flags, "--out", backup)
    assert done.returncode == 0, done
    with closing(sqlite3.connect(backup / "log.sqlite")) as log:
        strays = "SELECT game FROM player_games EXCEPT SELECT originator_id FROM stored_events"
        assert log.execute(strays).fetchall() == []


FAULTS = [
    back_up,
    kill_an_api_process,
    kill_a_worker,
    stop_redis,
    suspend_redis,
    flush_redis,
    restart_postgres,
    fail_over,
]


def read_models(cluster):
    paths = [
        "/v1/games",
        "/v1/disputes",
        "/v1/players/q",
        *(f"/v1/stats/{name}" for name in RULESETS),
    ]
    paths += [f"/v1/players/p{number}" for number in range(PLAYERS)]
    pages = []
    for path in paths:
        query = {"wait": "true"}
        while query:
            page = ok(cluster.send(Random(0), "GET", path, params=query))
            if not page["read"]["behind"]:
                pages.append(page)
                query = page.get("next") and {"cursor": page["next"]}
    return pages


def test_nothing_is_lost_or_doubled_whatever_fails(tmp_path):
    rng, stop, played = Random(0), threading.Event(), threading.Event()
    with Cluster(tmp_path) as cluster, ThreadPoolExecutor(2 * PLAYERS) as pool:
        cluster.start()
        players = [Player(cluster, number) for number in range(PLAYERS)]
        playing = [pool.submit(player.play, stop) for player in players]
        following = [pool.submit(player.follow, played) for player in players]

        def play_goes_on():
            wanted = [player.moves + rng.randint(3, 25) for player in players]
            until = time.monotonic() + WAIT_SECONDS
            while any(player.moves < goal for player, goal in zip(players, wanted, strict=True)):
                assert time.monotonic() < until, "play has stopped"
                assert [future.result() for future in playing + following if future.done()] == []
                time.sleep(0.01)

        try:
            for fault in rng.sample(FAULTS * ROUNDS, len(FAULTS) * ROUNDS):
                play_goes_on()
                fault(cluster, rng, play_goes_on)
            play_goes_on()
        finally:
            stop.set()
            failures = [future.exception() for future in playing]
            played.set()
        assert failures + [future.exception() for future in following] == [None] * 2 * PLAYERS

        for player in players:
            for path, receipts in player.receipts.items():
                stored = [e["hash"] for e in ok(player.send("GET", f"{path}/replay"))["events"]]
                assert dict(list(enumerate(stored, 1))[min(receipts) - 1 :]) == receipts
                assert player.streamed[path] == stored
        live = read_models(cluster)
        assert live[0]["games"]
        assert dungeonlog("rebuild", "--data", tmp_path / "a", *cluster.flags).returncode == 0
        assert read_models(cluster) == live
        assert dungeonlog("check", "--data", tmp_path / "a", *cluster.flags).returncode == 0
        assert dungeonlog("check", "--data", tmp_path / "backup").returncode == 0
    print(
        f"{sum(player.moves for player in players)} changes survived {ROUNDS * len(FAULTS)} "
        f"faults, with {cluster.retries} retries"
    )
