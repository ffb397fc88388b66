"""`dungeonlog export`."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter
from msgspec import Struct

from dungeonlog.api.cli.progress import progress
from dungeonlog.api.cli.terminal import FINDING, FINE, complain, deliver, say, write_file
from dungeonlog.api.server.settings import DEFAULT_STORE, StoreSettings
from dungeonlog.core.engine.errors import Code, Refusal, UnusableInput
from dungeonlog.core.engine.narration import counted
from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.data_folder import KEY_FILE, LOG_FILE
from dungeonlog.core.store.log.event_log import EventLog
from dungeonlog.core.store.repository.games import stored_records
from dungeonlog.core.store.side.apps import Apps
from dungeonlog.core.store.side.players import candidate_games
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.records import EventRecord
from dungeonlog.core.table.log.sealing import texts_of
from dungeonlog.core.table.model.table import Table
from dungeonlog.replays.format.arguments import read_argument
from dungeonlog.replays.format.file import encode_replay, replay_from


class _Selection(Struct, frozen=True):
    """A `player` belongs to the `app`, or with None to no app."""

    app: str | None
    player: str | None
    tag: str | None

    def takes(self, table: Table) -> bool:
        app = table.created.app.id if table.created.app else None
        return (
            (app == self.app or (self.app is None and self.player is None))
            and (self.player is None or any(seat.player == self.player for seat in table.seats))
            and (self.tag is None or self.tag in table.tags)
        )


def run(
    game: str | None = None,
    /,
    *,
    out: Annotated[Path | None, Parameter(help="A file, or a folder for several games.")] = None,
    everything: Annotated[bool, Parameter("--all", help="Every game.")] = False,
    app: Annotated[str | None, Parameter(help="That app's games.")] = None,
    player: Annotated[str | None, Parameter(help="The games of that `player` label.")] = None,
    tag: Annotated[str | None, Parameter(help="The games with that tag.")] = None,
    store: StoreSettings = DEFAULT_STORE,
) -> int:
    is_filtered = (app, player, tag) != (None, None, None)
    if (game is not None) + everything + is_filtered != 1:
        raise UnusableInput("Name one game, or give --all, or any of --app, --player and --tag.")
    target = out.resolve() if out else None
    if (
        target
        and target.parent == store.data.resolve()
        and target.name.startswith((LOG_FILE, KEY_FILE))
    ):
        raise UnusableInput(f"{out} is part of the store. Name another file with --out.")
    with closing(open_log(store.data, store.postgres)) as log:
        if game is not None:
            records = stored_records(log, game)
            deliver(_encoded(records, _table_of(game, records)), out)
            return FINE
        if out is None:
            raise UnusableInput("Name a folder for the replays with --out.")
        app = None if app is None else Apps(log.database).find(app, even_if_removed=True).id
        if player is not None:
            player = read_argument("--player", player, str)
            app = app or _owner_of(log, player)
        return _export_all(log, _Selection(app, player, tag), out)


def _export_all(log: EventLog, selection: _Selection, folder: Path) -> int:
    written = live = damaged = 0
    for game in progress(_candidates(log, selection), "games"):
        try:
            records = stored_records(log, game)
            table = _table_of(game, records)
            damaged += table is None
            if selection.takes(table) if table else selection == _Selection(None, None, None):
                write_file(folder / f"{game}.json", _encoded(records, table))
                written += 1
                live += bool(table and not table.result)
        except Refusal as refusal:
            if refusal.code == Code.STORE_UNAVAILABLE:
                raise
            complain(f"{game} is left out. {refusal}")
            damaged += 1
    say(f"{counted(written, 'game')} written to {folder}")
    if live:
        say(f"{live} not over: those show every hidden card, so give them to no player yet")
    return FINDING if damaged else FINE


def _candidates(log: EventLog, selection: _Selection) -> list[str]:
    if selection.player is None or log.database.format < 2:
        return list(log.game_ids())
    return candidate_games(log.database, selection.app, selection.player)


def _owner_of(log: EventLog, player: str) -> str | None:
    """The same label is another person in each app, and their games must not be mixed."""

    def has_them(app: str | None) -> bool:
        selection = _Selection(app, player, None)
        tables = (_table_of(game, log.read(game)) for game in _candidates(log, selection))
        return any(table and selection.takes(table) for table in tables)

    if has_them(None):
        return None
    apps = [app.id for app in Apps(log.database).all(even_if_removed=True) if has_them(app.id)]
    if len(apps) > 1:
        raise UnusableInput(f"The apps {', '.join(apps)} each have such a player. Add --app.")
    return next(iter(apps), None)


def _table_of(game: str, records: Sequence[EventRecord]) -> Table | None:
    try:
        return History.load(records, find_ruleset).table
    except Refusal as refusal:
        complain(f"{game} cannot be loaded, so its secrets are left out. {refusal}")
        return None


def _encoded(records: Sequence[EventRecord], table: Table | None) -> bytes:
    is_over = bool(table and table.result)
    stored = [record.json for record in records]
    return encode_replay(replay_from(stored, texts_of(records), secrets=is_over))
