"""`dungeonlog fork`."""

import asyncio
import json
from argparse import Namespace
from contextlib import closing

from dungeonlog.api.cli.terminal import FINE, say
from dungeonlog.core.store.clerk import SystemClerk
from dungeonlog.core.store.folder import open_log
from dungeonlog.core.store.games import Games
from dungeonlog.core.store.log import Log
from dungeonlog.core.table.opening import Opening
from dungeonlog.replays.diagnosis import require_intact
from dungeonlog.replays.file import read_replay
from dungeonlog.replays.forking import fork
from dungeonlog.replays.loading import history_of


def run(args: Namespace) -> int:
    replay = read_replay(args.file)
    require_intact(replay)
    source = history_of(replay)
    opening = fork(source, args.at or source.table.version, SystemClerk())
    with closing(open_log(args.data, args.postgres, create=True)) as log:
        asyncio.run(_store(log, opening))
    table, tokens = opening.history.table, opening.tokens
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


async def _store(log: Log, opening: Opening) -> None:
    games = Games(log, cache_events=1)
    try:
        await games.create(opening)
    finally:
        await games.close()
