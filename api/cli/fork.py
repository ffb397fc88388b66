"""`dungeonlog fork`."""

import json
from argparse import Namespace
from contextlib import closing

from dungeonlog.api.cli.terminal import FINE, say
from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.environment import SystemEnvironment
from dungeonlog.core.store.repository.games import append_of
from dungeonlog.replays.fork import fork
from dungeonlog.replays.format.file import read_replay
from dungeonlog.replays.format.loading import history_of
from dungeonlog.replays.verify.verifier import require_intact


def run(args: Namespace) -> int:
    replay = read_replay(args.file)
    require_intact(replay)
    source = history_of(replay)
    creation = fork(source, args.at or source.table.version, SystemEnvironment())
    with closing(open_log(args.data, args.postgres, create=True)) as log:
        log.append([append_of(creation.history.table, creation.records)])
    table, tokens = creation.history.table, creation.tokens
    seats = [{"seat": seat, "token": token} for seat, token in tokens.items() if seat is not None]
    if args.json:
        game = {"id": table.id, "ruleset": table.ruleset.id, "version": table.version}
        say(json.dumps({"game": game, "seats": seats, "referee_token": tokens[None]}))
    else:
        say(f"/v1/{table.ruleset.id}/games/{table.id} is at version {table.version}")
        for seat, token in tokens.items():
            say(f"{'referee' if seat is None else f'seat {seat}'}: {token}")
        store = "that database" if args.postgres else args.data.resolve()
        say(f'It is stored in {store}. Serve that, and press "Use a token" to play in a browser.')
    return FINE
