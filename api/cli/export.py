"""`dungeonlog export`."""

from argparse import Namespace
from collections.abc import Sequence
from contextlib import closing

from dungeonlog.api.cli.terminal import FINE, complain, deliver
from dungeonlog.core.engine.errors import Refusal, UnusableInput
from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.data_folder import KEY_FILE, LOG_FILE
from dungeonlog.core.store.repository.games import stored_records
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.records import EventRecord
from dungeonlog.core.table.log.sealing import texts_of
from dungeonlog.replays.format.file import encode_replay, replay_from


def run(args: Namespace) -> int:
    out = args.out.resolve() if args.out else None
    if out and out.parent == args.data.resolve() and out.name.startswith((LOG_FILE, KEY_FILE)):
        raise UnusableInput(f"{args.out} is part of the store. Name another file with --out.")
    with closing(open_log(args.data, args.postgres)) as log:
        records = stored_records(log, args.game)
    replay = replay_from(
        [record.json for record in records], texts_of(records), secrets=_is_over(records)
    )
    deliver(encode_replay(replay), args.out)
    return FINE


def _is_over(records: Sequence[EventRecord]) -> bool:
    try:
        return History.load(records, find_ruleset).table.result is not None
    except Refusal as refusal:
        complain(f"The game cannot be loaded, so its secrets are left out. {refusal}")
        return False
