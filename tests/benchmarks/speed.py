"""Our speed as a ratio to a peer's, in alternating runs. Run as a program, on Linux.

Its arguments, if any, name the benchmarks and games to run.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from functools import cache, partial
from pathlib import Path
from random import Random
from statistics import median

import catanatron

import dungeonlog
from dungeonlog.api.server.gc_tuning import tune_gc
from dungeonlog.core.engine.runtime.registry import find_ruleset, installed_rulesets
from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.log.event_log import Append
from dungeonlog.core.table.log.history import History
from dungeonlog.replays.format.file import decode_replay, encode_replay, replay_of
from dungeonlog.replays.verify.verifier import verify
from tests.benchmarks import load
from tests.benchmarks.games import ordinary_games
from tests.benchmarks.sizes import size
from tests.support.databases import Postgres
from tests.support.server import Server

RUNS = int(os.environ.get("BENCH_RUNS", size(5, tiny=1)))
ACTIONS = size(20_000, tiny=50)


def boardgameio(mode, games=load.TABLES, moves=load.MOVES, **env):
    script = Path(__file__).with_name("peers") / "boardgameio.js"
    command = ["node", script, mode, str(games), str(moves)]
    return json.loads(subprocess.check_output(command, env=os.environ | env))


def boardgameio_on(postgres, games=load.TABLES, moves=load.MOVES // 4, **env):
    """With the database's CPU time counted."""
    url = postgres.new_database()
    before = load.cpu_seconds(postgres.process.pid)
    figures = boardgameio("server", games, moves, PEER_POSTGRES=url, **env)
    database = load.cpu_seconds(postgres.process.pid) - before
    seconds = games * moves / figures["moves_per_cpu_second"] + database
    return figures | {"moves_per_cpu_second": games * moves / seconds}


def rate(work):
    """`work` says how many actions it got through."""
    tune_gc()
    start = time.process_time()
    return {"moves_per_cpu_second": work() / (time.process_time() - start)}


@cache
def games_of(ruleset):
    return [sitting for _, sitting in ordinary_games(ruleset, ACTIONS)]


def through_the_library(ruleset, folder, peer, **options):
    scripts = load.scripts_for(ruleset, seats=2)
    for run in range(RUNS):
        with Server(folder / str(run), PYTHONPATH="") as server:
            ours = load.play_through_the_library(server, scripts, **options)
        yield ours, peer(PEER_BOTH_SEATS="1")


def followed(ruleset, folder):
    return through_the_library(ruleset, folder, partial(boardgameio, "server"))


def drawn(ruleset, folder):
    """As the browser gets it."""
    peer = partial(boardgameio, "server")
    return through_the_library(ruleset, folder, peer, labels=True, pictures=True)


def followed_stored(ruleset, folder):
    with Postgres() as postgres:
        yield from through_the_library(ruleset, folder, partial(boardgameio_on, postgres))


def http(ruleset, folder):
    scripts = load.scripts_for(ruleset)
    for run in range(RUNS):
        with Server(folder / str(run), PYTHONPATH="") as server:
            ours = load.play(server, scripts)
        yield ours, boardgameio("server")


def stored(ruleset, folder):
    scripts = load.scripts_for(ruleset)
    with Postgres() as postgres:
        for run in range(RUNS):
            with Server(folder / str(run), PYTHONPATH="") as server:
                ours = load.play(server, scripts)
            yield ours, boardgameio_on(postgres)


def rebuild(ruleset, folder):
    def work():
        for game in games_of(ruleset):
            assert History.load(log.read(game.table.id), find_ruleset).table.head == game.table.head
        return ACTIONS

    with closing(open_log(folder, create=True)) as log:
        log.append([Append(game.table.id, game.records) for game in games_of(ruleset)])
        for _ in range(RUNS):
            yield rate(work), boardgameio("reducer")


def verification(ruleset, folder):
    def work():
        assert all(verify(decode_replay(file)).ok for file in files)
        return ACTIONS

    files = [encode_replay(replay_of(game.history)) for game in games_of(ruleset)]
    for _ in range(RUNS):
        yield rate(work), boardgameio("reducer")


def random_playouts(ruleset, rng):
    actions, game = 0, dungeonlog.new_game(ruleset.id, 4, seed="playouts")
    while actions < ACTIONS:
        position = game.position(0, rng.getrandbits(64))
        while not position.result:
            seat = rng.choice(position.to_act)
            position.play(seat, rng.choice(position.actions(seat)))
            actions += 1
    return actions


def catan_playouts(rng):
    decisions = 0
    while decisions < ACTIONS:
        players = [catanatron.RandomPlayer(colour) for colour in catanatron.Color]
        game = catanatron.Game(players, seed=rng.randrange(1, 2**30))
        game.play()
        decisions += len(game.state.actions)
    return decisions


def playouts(ruleset, folder):
    rng = Random(0)
    for _ in range(RUNS):
        yield rate(lambda: random_playouts(ruleset, rng)), rate(lambda: catan_playouts(rng))


def cells(runs, figure):
    ours, theirs = (median(pair[side][figure] for pair in runs) for side in (0, 1))
    ratio = median(ours[figure] / theirs[figure] for ours, theirs in runs)
    return f"{ours:,.0f} | {theirs:,.0f} | {ratio:.2f}"


def chosen(named):
    return [named[name] for name in sys.argv if name in named] or named.values()


def chosen_rulesets():
    installed = list(installed_rulesets())
    return chosen({ruleset.id: ruleset for ruleset in size(installed, tiny=installed[-1:])})


if __name__ == "__main__":
    for benchmark in chosen(
        {
            b.__name__: b
            for b in (
                followed,
                drawn,
                followed_stored,
                http,
                stored,
                rebuild,
                playouts,
                verification,
            )
        }
    ):
        for rules in chosen_rulesets():
            with tempfile.TemporaryDirectory() as scratch:
                results = list(benchmark(rules, Path(scratch)))
            figures = [f for f in ("moves_per_cpu_second", "p99_ms") if f in results[0][0]]
            row = [benchmark.__name__, rules.name, *(cells(results, f) for f in figures)]
            print(f"| {' | '.join(row)} |", flush=True)
