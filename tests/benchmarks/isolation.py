"""How long one caller's heavy use holds up another game, and how much memory it takes."""

import json
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import median

from tests.benchmarks.sizes import size
from tests.support.large_pack import large_pack
from tests.support.server import Server, ok
from tests.support.streams import until
from tests.support.wire import connect, head, metric

BOT = {"name": "Bot", "bot": "random"}
MOVES, MORE_GAMES, DOWNLOADS = size((50, 50, 60), tiny=(3, 1, 2))


def megabytes(server):
    return metric(server, "process_resident_memory_bytes") / 1e6


def longest_wait(server, work):
    """Of another game's views, during the work."""
    other, waits = server.create(), []
    with ThreadPoolExecutor(1) as thread:
        began, heavy = time.perf_counter(), thread.submit(work)
        while not heavy.done():
            asked = time.perf_counter()
            other.view()
            waits.append(time.perf_counter() - asked)
            time.sleep(0.002)
        heavy.result()
    return f"takes {time.perf_counter() - began:.2f} s; longest wait {max(waits) * 1000:.0f} ms"


def a_large_pack(folder):
    with Server(folder) as server:
        body = json.dumps({"seats": [{"name": "P"}] * 4, "content": large_pack()}, separators=",:")
        print(f"A pack of {len(body) // 1000} KB")
        game, rng = server.create("dungeonquest", 4, content=large_pack(), seed="1"), Random(0)
        for _ in range(MOVES):
            game.step(rng, "greedy")
        for name, work in {
            "creation": lambda: server.http.post("/v1/dungeonquest/games", content=body),
            "preview": lambda: game.get("/undos/preview", 0, to_version=2),
            "audit": lambda: game.get(f"/audit/{MOVES}"),
            "events": lambda: game.get("/events", limit=1000),
            "picture": lambda: game.get("/board.svg"),
            "replay": lambda: game.get("/replay", "referee"),
        }.items():
            print(f"  {name}", longest_wait(server, lambda work=work: work().raise_for_status()))
        before = megabytes(server), metric(server, "dungeonlog_cached_bytes") / 1e6
        for _ in range(MORE_GAMES):
            server.http.post("/v1/dungeonquest/games", content=body)
        counted = metric(server, "dungeonlog_cached_bytes") / 1e6 - before[1]
        added = megabytes(server) - before[0]
        print(f"  {MORE_GAMES} more games add {added:.0f} MB, counted as {counted:.0f}")


def unwatched_bots(folder):
    def bots_move(game):
        view = until(game, lambda m: m["game"]["to_act"] == [0], 0, game.version - 1)["game"]
        began, played = time.perf_counter(), ok(game.act(0, view["actions"][-1]))["game"]
        if played["to_act"] == [1]:
            until(game, lambda message: True, after=played["version"])
            return time.perf_counter() - began
        return None

    with Server(folder) as server:
        for busy in (0, size(300, tiny=2)):
            for _ in range(busy):
                server.create("dungeon-noob", [BOT] * 4, options={"max_rounds": 1000})
            game = server.create("dungeon-noob", [{"name": "Ann"}, BOT], seed="1")
            moves = list(filter(None, (bots_move(game) for _ in range(size(40, tiny=6)))))
            print(
                f"Beside {busy} bot games, a move and its reply take {median(moves) * 1000:.0f} ms"
            )


def unread_downloads(folder):
    with Server(folder) as server, ExitStack() as peers:
        game = server.create("dungeonquest", 4)
        for _ in range(size(10_000, tiny=10)):
            ok(game.post("/tokens", "operator", seat=1, reason="x" * 2000))
        print("A replay of 22 MB", longest_wait(server, lambda: game.get("/replay", "referee")))
        before = megabytes(server)
        request = head(
            "GET", f"{game.path}/replay", f"Authorization: Bearer {game.tokens['referee']}"
        )
        for _ in range(DOWNLOADS):
            peers.enter_context(connect(server, request, window=4096))
        time.sleep(size(5, tiny=0.1))
        print(f"  {DOWNLOADS} unread downloads add {megabytes(server) - before:.0f} MB")


if __name__ == "__main__":
    for benchmark in (a_large_pack, unwatched_bots, unread_downloads):
        with tempfile.TemporaryDirectory() as scratch:
            benchmark(Path(scratch, "data"))
