"""What long games and many games cost, in time, memory and disk. Run as a program, on Linux."""

import os
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from statistics import median

from msgspec.structs import replace

from dungeonlog.core.engine.errors import Refusal
from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.data_folder import LOG_FILE
from dungeonlog.core.store.log.event_log import Append
from dungeonlog.core.table.log.records import RequestDigest
from dungeonlog.core.table.model.roles import REFEREE
from dungeonlog.replays.format.file import encode_replay, replay_of
from tests.benchmarks import load
from tests.benchmarks.games import long_game, ordinary_games
from tests.benchmarks.sizes import size
from tests.benchmarks.speed import RUNS, chosen, chosen_rulesets
from tests.support.server import DUNGEONLOG, Game, Server, ok

GAMES_IN_PLAY, EVENTS_EACH = size(10_000, tiny=10), 60
SHORT, LONG = size((1_000, 10_000), tiny=(50, 100))


def stored(folder, sitting):
    with closing(open_log(folder, create=True)) as log:
        log.append([Append(sitting.table.id, sitting.records)])


def served(server, sitting):
    tokens = sitting.creation.tokens
    seats = [{"seat": seat, "token": token} for seat, token in tokens.items()]
    about = {"id": sitting.table.id, "ruleset": sitting.ruleset.id}
    return Game(server, {"game": about, "seats": seats, "referee_token": tokens[None]})


def cpu_of(server, work):
    before = load.cpu_seconds(server.process.pid)
    work()
    return load.cpu_seconds(server.process.pid) - before


def costs(game):
    """The server's CPU time for a view, an action, and the undo that takes it back."""
    server, seat = game.server, game.view()["to_act"][0]
    view = game.view(seat)
    version, action = view["version"], view["actions"][0]
    undo = {"expected_version": version + 1, "to_version": version}
    return (
        cpu_of(server, lambda: game.view(seat)),
        cpu_of(server, lambda: ok(game.act(seat, action, at=version))),
        cpu_of(server, lambda: ok(game.post("/undos", "referee", **undo))),
    )


def long_games(ruleset, folder):
    """At version 10,000 over version 1,000. Both are rewound to one position, to compare like."""
    sittings = [long_game(ruleset, events) for events in (SHORT, LONG)]
    for name, sitting in zip("ab", sittings, strict=True):
        try:
            sitting.undo(REFEREE, 30)
        except Refusal as inside_a_secret_round:
            sitting.undo(REFEREE, inside_a_secret_round.suggested_version)
        stored(folder / name, sitting)
    with Server(folder / "a") as short, Server(folder / "b") as long:
        games = [served(*pair) for pair in zip((short, long), sittings, strict=True)]
        runs = [[costs(game) for game in games] for _ in range(size(100, tiny=2))]
    ratios = [median(long[n] / short[n] for short, long in runs) for n in range(3)]
    return " | ".join(f"{ratio:.2f}" for ratio in ratios)


def cold_game(ruleset, folder):
    """Its cost in ordinary actions, and the longest that another game's request waits meanwhile."""
    sitting, scripts, costs, waits = long_game(ruleset, LONG), load.scripts_for(ruleset), [], []
    stored(folder / "data", sitting)
    for _ in range(RUNS):
        with Server(folder / "data", PYTHONPATH="") as server:
            rate = load.play(server, scripts)["moves_per_cpu_second"]
            costs.append(cpu_of(server, served(server, sitting).view) * rate)
            server.restart()
            other = server.create(ruleset.id)
            other.view()
            load.wait_until_idle(server)
            with ThreadPoolExecutor(1) as thread:
                opening, meanwhile = thread.submit(served(server, sitting).view), []
                while not opening.done():
                    meanwhile.append(other.get().elapsed.total_seconds())
            waits.append(max(meanwhile))
    return f"{median(costs):.0f} actions | {median(waits) * 1000:.0f} ms"


def memory(ruleset, folder):
    """With the default cache, and a fifth of it. Each game is one of a hundred, under a new id."""
    played = ordinary_games(ruleset, size(40_000, tiny=200))
    models = [s for _, s in played if s.version > EVENTS_EACH][:100]
    paths = []
    with closing(open_log(folder / "data", create=True)) as log:
        for number in range(GAMES_IN_PLAY):
            model, game = models[number % len(models)], os.urandom(16).hex()
            first, *rest = model.records[:EVENTS_EACH]
            first = replace(first, json=first.json.replace(model.table.id.encode(), game.encode()))
            log.append([Append(game, [with_new_salts(first), *map(with_a_key, rest)])])
            paths.append(f"/v1/{ruleset.id}/games/{game}")
    peaks = []
    for flags in ((), ("--cache-events", "50000")):
        with Server(folder / "data", *flags, PYTHONPATH="") as server:
            assert all(ok(server.http.get(path))["status"] == "playing" for path in paths)
            load.catch_up(server)
            status = Path(f"/proc/{server.process.pid}/status").read_text()
            peaks.append(int(re.search(r"VmHWM:\s+(\d+)", status)[1]) * 1024 / 1e6)
    return " | ".join(f"{peak:.0f} MB" for peak in peaks)


def with_new_salts(record):
    """No two games may share a text's digest."""
    json, texts = record.json, {}
    for digest, text in record.texts.items():
        copy = replace(text, salt=os.urandom(16).hex())
        json, texts[copy.digest] = json.replace(digest.encode(), copy.digest.encode()), copy
    return replace(record, json=json, texts=texts)


def with_a_key(record):
    request = RequestDigest(os.urandom(16).hex(), os.urandom(8).hex())
    return replace(record, private=replace(record.private, request=request))


def disk(ruleset, folder):
    """The log's whole file, games' first events and indexes included, over its actions."""
    with Server(folder / "data", PYTHONPATH="") as server:
        load.play(server, load.scripts_for(ruleset))
        server.process.terminate()
        server.process.wait()
    written = sum(path.stat().st_size for path in (folder / "data").glob(f"{LOG_FILE}*"))
    return f"{written / load.TABLES / load.MOVES:.0f} bytes"


def commands(ruleset, folder):
    """`--help`, and `verify` of a game of median length, over importing Litestar."""

    def seconds(*command):
        start = time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - start

    played = ordinary_games(ruleset, size(5_000, tiny=50))
    games = sorted((s for _, s in played), key=lambda s: s.version)
    (path := folder / "game.json").write_bytes(
        encode_replay(replay_of(games[len(games) // 2].history))
    )
    ratios = [
        median(
            seconds(DUNGEONLOG, *args) / seconds(sys.executable, "-c", "import litestar")
            for _ in range(size(3 * RUNS, tiny=1))
        )
        for args in (["--help"], ["verify", path])
    ]
    return " | ".join(f"{ratio:.2f}" for ratio in ratios)


if __name__ == "__main__":
    benchmarks = (long_games, cold_game, memory, disk, commands)
    for benchmark in chosen({b.__name__: b for b in benchmarks}):
        for rules in chosen_rulesets():
            with tempfile.TemporaryDirectory() as scratch:
                cells = benchmark(rules, Path(scratch))
            print(f"| {benchmark.__name__} | {rules.name} | {cells} |", flush=True)
