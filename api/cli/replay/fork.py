"""`dungeonlog fork`."""

from contextlib import closing
from typing import Annotated

from cyclopts import Parameter
from msgspec import Meta

from dungeonlog.api.cli.flags import AsJson, ReplayFile
from dungeonlog.api.cli.terminal import FINE, say, say_json
from dungeonlog.api.server.settings import DEFAULT_STORE, StoreSettings
from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.environment import SystemEnvironment
from dungeonlog.core.store.repository.games import append_of
from dungeonlog.replays.fork import fork
from dungeonlog.replays.format.file import read_replay
from dungeonlog.replays.format.loading import history_of
from dungeonlog.replays.verify.verifier import require_intact


def run(
    file: ReplayFile,
    /,
    *,
    at: Annotated[int | None, Meta(ge=1), Parameter(help="By default, the last version.")] = None,
    seed: Annotated[str, Parameter(help="For the draws that the replay does not hold.")] = "0",
    fresh: Annotated[bool, Parameter(help="Use dice that nobody can foresee.")] = False,
    store: StoreSettings = DEFAULT_STORE,
    as_json: AsJson = False,
) -> int:
    replay = read_replay(file)
    require_intact(replay)
    source = history_of(replay)
    creation = fork(
        source, at or source.table.version, SystemEnvironment(), None if fresh else ascii(seed)
    )
    with closing(open_log(store.data, store.postgres, create=True)) as log:
        log.append([append_of(creation.history.table, creation.records)])
    table, tokens = creation.history.table, creation.tokens
    seats = [{"seat": seat, "token": token} for seat, token in tokens.items() if seat is not None]
    if as_json:
        game = {"id": table.id, "ruleset": table.ruleset.id, "version": table.version}
        say_json({"game": game, "seats": seats, "referee_token": tokens[None]})
    else:
        say(f"/v1/{table.ruleset.id}/games/{table.id} is at version {table.version}")
        for seat, token in tokens.items():
            say(f"{'referee' if seat is None else f'seat {seat}'}: {token}")
        place = "that database" if store.postgres else store.data.resolve()
        say(f'It is stored in {place}. Serve that, and press "Use a token" to play in a browser.')
    return FINE
