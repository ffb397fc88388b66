"""What many open streams cost one server process. Run as a program, on Linux."""

import asyncio
import re
import resource
import tempfile
import time
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from random import Random

import httpx

from tests.benchmarks.sizes import size
from tests.support.server import Server, ok


@dataclass
class Delivery:
    received: int
    seconds: float


def deliver_to(server, streams, games, while_open=lambda: None):
    """Open so many streams over so many games, then play one action in each game."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, streams + 500), hard))
    tables = [server.create() for _ in range(games)]
    url = httpx.URL(server.url)

    async def watch(game):
        reader, writer = await asyncio.open_connection(url.host, url.port)
        writer.write(
            f"GET {game.path}/stream?after=1 HTTP/1.1\r\nHost: {url.host}\r\n\r\n".encode()
        )
        await reader.readuntil(b"id: 2\n")
        return reader, writer

    async def scenario():
        opened = [await watch(tables[number % games]) for number in range(streams)]
        while_open()
        start = time.perf_counter()
        for game in tables:
            ok(game.act(0, "cheer", at=2))
        waits = [reader.readuntil(b'"action":{"type":"cheer"}') for reader, _ in opened]
        received = await asyncio.wait_for(asyncio.gather(*waits), 120)
        seconds = time.perf_counter() - start
        for _, writer in opened:
            writer.close()
            await writer.wait_closed()
        return Delivery(len(received), seconds)

    return asyncio.run(scenario())


def resident_kb(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s+(\d+)", status)[1])


def compressed(server, ruleset, streams):
    """One seat's bytes for 100 moves, plain and compressed, and a compressed stream's memory."""
    game, rng = server.create(ruleset, seed="1"), Random(0)
    while game.version < 100 and not game.step(rng)["game"]["result"]:
        pass
    last = f"id: {game.version}"

    def read(stack, encoding, after=0):
        headers = game.headers(0) | {"Accept-Encoding": encoding}
        path = f"{game.path}/stream?after={after}"
        answer = stack.enter_context(http.stream("GET", path, headers=headers))
        # A generator that is dropped would close its stream.
        lines = stack.enter_context(closing(answer.iter_lines()))
        assert last in lines
        return answer.num_bytes_downloaded

    unlimited = httpx.Limits(max_connections=None)
    with httpx.Client(base_url=server.url, limits=unlimited) as http, ExitStack() as stack:
        sizes = read(stack, "identity"), read(stack, "gzip")
        before = resident_kb(server)
        for _ in range(streams):
            read(stack, "gzip", game.version - 8)
        return *sizes, (resident_kb(server) - before) / streams


if __name__ == "__main__":
    for name in size(("dungeon-noob", "dungeon-fighter", "dungeonquest"), tiny=("dungeon-noob",)):
        with tempfile.TemporaryDirectory() as folder, Server(Path(folder, "data")) as server:
            plain, small, memory = compressed(server, name, size(200, tiny=2))
            print(f"{name}: {plain // 1000} KB, {small // 1000} KB as gzip; {memory:.0f} KB each")
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder, "data")) as server:
        deliver_to(server, 10, 10)
        sizes = [resident_kb(server)]
        many = size(1_000, tiny=20)
        delivery = deliver_to(server, many, 10, lambda: sizes.append(resident_kb(server)))
        print(f"{delivery.received} streams got their event within {delivery.seconds:.2f} s")
        print(f"memory rose from {sizes[0] / 1024:.0f} MB to {sizes[1] / 1024:.0f} MB")
