"""Many clients at once, light enough to leave the server its own core. For Linux."""

import asyncio
import os
import subprocess
import time
from collections import deque
from pathlib import Path

import msgspec
import uvloop

from tests.benchmarks.games import ordinary_games
from tests.benchmarks.sizes import size
from tests.support.server import ok

TABLES, MOVES = size((32, 200), tiny=(2, 5))


def scripts_for(ruleset, seats=None):
    """For each table, the games that it plays one after another. A seed fixes their dice."""
    return [
        list(ordinary_games(ruleset, MOVES, f"table {table}", seats)) for table in range(TABLES)
    ]


def requests_for(server, script, **plan):
    """Creates the table's games, and spells out the request for each action, with its key."""
    requests = deque()
    for seed, sitting in script:
        game = server.create(sitting.ruleset.id, len(sitting.table.seats), seed=seed, **plan)
        for event in map(sitting.history.event, range(3, sitting.version + 1)):
            body = {"expected_version": event.version - 1, "action": event.action}
            headers = game.headers(event.seat, key=os.urandom(16).hex())
            requests.append(_post(f"{game.path}/actions", headers, msgspec.json.encode(body)))
    return requests


def _post(path, headers, body):
    headers = headers | {"Host": "localhost", "Content-Type": "application/json"}
    lines = [f"POST {path} HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items())]
    return "\r\n".join([*lines, f"Content-Length: {len(body)}", "", ""]).encode() + body


async def _table(port, requests, waits):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    for request in requests:
        sent = time.perf_counter()
        writer.write(request)
        head = await reader.readuntil(b"\r\n\r\n")
        body = await reader.readexactly(int(head.split(b"content-length: ")[1].split()[0]))
        waits.append(time.perf_counter() - sent)
        assert head.startswith(b"HTTP/1.1 200"), body
    writer.close()


def cpu_seconds(pid):
    """Of a process and its children, those that have ended too, in user and system mode."""
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    ticks = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[13:15]
    ended = sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")
    # Linux's id for the CPU clock of a process, which is finer than the ticks in /proc.
    return time.clock_gettime(~int(pid) << 3 | 2) + ended + sum(map(cpu_seconds, children))


def wait_until_idle(server):
    """Until it uses under a tenth of a core. Polling and heartbeats alone take up to 4%."""
    before = -1
    while (now := cpu_seconds(server.process.pid)) > before + 0.03:
        before = now
        time.sleep(0.3)


def catch_up(server):
    for path in ("/v1/games", "/v1/players/any", "/v1/stats/dungeonquest"):
        while (
            server.http.get(path, params={"wait": "true"}).json().get("read", {}).get("behind", 1)
        ):
            time.sleep(0.1)


def play(server, scripts, cpu=None, **plan):
    """The same figures as the peer's. The time that projections need to catch up is counted."""
    tables, waits = [requests_for(server, script, **plan) for script in scripts], []
    port, cpu = int(server.url.rpartition(":")[2]), cpu or (lambda: cpu_seconds(server.process.pid))

    async def all_tables():
        await asyncio.gather(*(_table(port, requests, waits) for requests in tables))

    catch_up(server)
    before, start = cpu(), time.perf_counter()
    uvloop.run(all_tables())
    seconds = time.perf_counter() - start
    catch_up(server)
    used = cpu() - before
    assert not ok(server.http.get("/v1/games"))["read"]["stopped"]
    waits.sort()
    return {
        "moves_per_second": len(waits) / seconds,
        "moves_per_cpu_second": len(waits) / used,
        "p99_ms": waits[int(len(waits) * 0.99)] * 1000,
    }


def play_through_the_library(server, scripts, **options):
    """Each seat follows its game with the TypeScript library, whose tables take the `options`.

    Opening the tables is not counted, as the peer's connecting is not.
    """

    def game_of(seed, sitting):
        game = server.create(sitting.ruleset.id, len(sitting.table.seats), seed=seed)
        events = map(sitting.history.event, range(3, sitting.version + 1))
        return {
            "ruleset": sitting.ruleset.id,
            "id": game.id,
            "tokens": [game.tokens[seat.seat] for seat in sitting.table.seats],
            "moves": [(event.seat, event.action) for event in events],
        }

    tables = [[game_of(*game) for game in script] for script in scripts]
    plan = msgspec.json.encode({"url": server.url, "options": options, "tables": tables})
    program = ["node", Path(__file__).with_name("library.mjs")]
    with subprocess.Popen(program, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as client:

        def tell(line):
            client.stdin.write(line + b"\n")
            client.stdin.flush()
            return client.stdout.readline()

        assert tell(plan) == b"ready\n"
        catch_up(server)
        before = cpu_seconds(server.process.pid)
        waits = sorted(msgspec.json.decode(tell(b"play")))
        catch_up(server)
        used = cpu_seconds(server.process.pid) - before
    return {"moves_per_cpu_second": len(waits) / used, "p99_ms": waits[int(len(waits) * 0.99)]}
