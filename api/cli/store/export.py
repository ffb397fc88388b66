"""`dungeonlog export`."""

from collections.abc import Sequence
from contextlib import closing

from dungeonlog.api.cli.flags import Out
from dungeonlog.api.cli.terminal import FINE, complain, deliver
from dungeonlog.api.server.settings import DEFAULT_STORE, StoreSettings
from dungeonlog.core.engine.errors import Refusal, UnusableInput
from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.data_folder import KEY_FILE, LOG_FILE
from dungeonlog.core.store.repository.games import stored_records
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.records import EventRecord
from dungeonlog.core.table.log.sealing import texts_of
from dungeonlog.replays.format.file import encode_replay, replay_from


def run(game: str, /, *, out: Out = None, store: StoreSettings = DEFAULT_STORE) -> int:
    target = out.resolve() if out else None
    if (
        target
        and target.parent == store.data.resolve()
        and target.name.startswith((LOG_FILE, KEY_FILE))
    ):
        raise UnusableInput(f"{out} is part of the store. Name another file with --out.")
    with closing(open_log(store.data, store.postgres)) as log:
        records = stored_records(log, game)
    replay = replay_from(
        [record.json for record in records], texts_of(records), secrets=_is_over(records)
    )
    deliver(encode_replay(replay), out)
    return FINE


def _is_over(records: Sequence[EventRecord]) -> bool:
    try:
        return History.load(records, find_ruleset).table.result is not None
    except Refusal as refusal:
        complain(f"The game cannot be loaded, so its secrets are left out. {refusal}")
        return False
