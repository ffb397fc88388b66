"""`dungeonlog import`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter
from msgspec import Struct

from dungeonlog.api.cli.flags import AsJson
from dungeonlog.api.cli.progress import progress
from dungeonlog.api.cli.replay_files import replays_in
from dungeonlog.api.cli.terminal import FINDING, FINE, UNUSABLE, complain, say, say_json
from dungeonlog.api.server.settings import DEFAULT_STORE, StoreSettings
from dungeonlog.core.engine.errors import Code, DungeonlogError, Refusal, UnusableInput
from dungeonlog.core.engine.narration import counted
from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.importing import import_game
from dungeonlog.core.store.log.event_log import EventLog
from dungeonlog.replays.format.file import Replay, read_replay
from dungeonlog.replays.format.loading import history_of, records_of
from dungeonlog.replays.verify.stored import check_replay


class _Fails(DungeonlogError):
    """The replay does not verify."""


class _Summary(Struct):
    imported: int = 0
    unchanged: int = 0
    refused: list[str] = []


def run(
    files: Annotated[list[Path], Parameter(help="Replays of finished games, or folders of them.")],
    /,
    *,
    store: StoreSettings = DEFAULT_STORE,
    as_json: AsJson = False,
) -> int:
    paths = [path for named in files for path in replays_in(named)]
    summary, status = _Summary(), FINE
    with closing(open_log(store.data, store.postgres, create=True)) as log:
        for path in progress(paths, "games"):
            try:
                is_new = _import(log, path)
            except (_Fails, UnusableInput) as error:
                summary.refused.append(str(error))
                status = max(status, FINDING if isinstance(error, _Fails) else UNUSABLE)
            else:
                summary.imported += is_new
                summary.unchanged += not is_new
        # A later export may have brought an erasure.
        log.database.purge()
    for why in summary.refused:
        complain(why)
    if as_json:
        say_json(summary)
    else:
        told = f"{counted(summary.imported, 'game')} imported"
        say(f"{told}; {summary.unchanged} stored already; {len(summary.refused)} refused")
    return status


def _import(log: EventLog, path: Path) -> bool:
    replay = read_replay(path)
    try:
        _require_sound(replay, path)
        table = history_of(replay).table
        if table.result is None:
            raise UnusableInput("its game is not over. Finish it and export it again, or fork it")
        return import_game(log, table, records_of(replay))
    except (Refusal, UnusableInput) as error:
        if isinstance(error, Refusal) and error.code == Code.STORE_UNAVAILABLE:
            raise
        raise UnusableInput(f"{path} is not imported: {str(error).rstrip('.')}.") from error


def _require_sound(replay: Replay, path: Path) -> None:
    """A rule that has since been corrected is no fault."""
    for fault in check_replay(replay).faults:
        raise _Fails(
            f"{path} is not imported: it fails at version {fault.version} ({fault.cause}): "
            f"{fault.detail}. Export it again."
        )
