"""`dungeonlog serve --replay`: a throw-away server with one recorded game."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from dungeonlog.api.cli.terminal import say_json
from dungeonlog.api.http.serving import serve
from dungeonlog.api.server.settings import Settings
from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.environment import SystemEnvironment
from dungeonlog.core.store.repository.games import append_of
from dungeonlog.replays.format.file import read_replay
from dungeonlog.replays.reenactment import reenactment


class _StoppedClock(SystemEnvironment):
    """So that no deadline ever passes."""

    def __init__(self, at: str) -> None:
        self._at = at

    def now(self) -> str:
        return self._at


def serve_replay(settings: Settings, file: Path, version: int | None, seed: str) -> None:
    game = reenactment(read_replay(file), version, seed, SystemEnvironment())
    table, tokens = game.history.table, game.tokens
    with TemporaryDirectory(prefix="dungeonlog-") as folder:
        with closing(open_log(Path(folder), create=True)) as log:
            log.append([append_of(table, game.records)])
        seats = [{"seat": one.seat, "token": tokens.get(one.seat)} for one in table.seats]
        named = {"game": table.id, "ruleset": table.ruleset.id}
        say_json(named | {"seats": seats, "referee_token": tokens[None]})
        # The usual variables may name a real server's databases.
        alone = replace(settings, data=Path(folder), postgres=None, redis=None, workers=1)
        clock = _StoppedClock(game.history.event(table.version).at)
        serve(replace(alone, no_projections=False, bot_pause_seconds=0), clock)
