"""`dungeonlog backup`, and the copy that `restore` makes as well."""

import json
from argparse import Namespace
from contextlib import closing
from pathlib import Path

import msgspec

from dungeonlog.api.cli.terminal import FINE, say
from dungeonlog.core.engine.errors import Refusal, UnusableInput
from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.backup import Copied, NewerSideStore, OtherEvents, copy_log
from dungeonlog.core.store.data_folder import copy_key, stored_key
from dungeonlog.core.store.log.event_log import EventLog


def run(args: Namespace) -> int:
    with closing(open_log(args.data, args.postgres)) as source:
        if same_folder(args.out, args.data):
            raise UnusableInput(f"{args.out} is the source itself. Name another folder with --out.")
        copied = copy_into(source, args.out, None, flag="--out")
    copy_key(args.data, args.out, replace=True)
    return report(copied, args.data, args.out, as_json=args.json)


def same_folder(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False


def copy_into(source: EventLog, folder: Path, postgres: str | None, *, flag: str) -> Copied:
    with closing(open_log(folder, postgres, create=True, flag=flag)) as target:
        try:
            return copy_log(source, target)
        except (OtherEvents, NewerSideStore) as error:
            place, flag = ("The database", "--postgres") if postgres else (str(folder), flag)
            why = "holds events that the source does not"
            if isinstance(error, NewerSideStore):
                why = "has a newer side store than the source, perhaps with an erasure"
            raise UnusableInput(f"{place} {why}. Name an empty one with {flag}.") from error
        except Refusal as refusal:
            raise UnusableInput(
                f"The copy stopped ({refusal.__cause__}). Run it again, and it will carry on."
            ) from refusal


def report(copied: Copied, source: Path, target: Path, *, as_json: bool) -> int:
    key = stored_key(source)
    has_key = key is not None and key == stored_key(target)
    if as_json:
        say(json.dumps(msgspec.structs.asdict(copied) | {"operator_key": has_key}))
        return FINE
    say(f"{copied.added} events copied; the copy holds {copied.events}")
    if key is None:
        say(f"{source} holds no operator's key, so none was copied")
    elif not has_key:
        say(f"{target} keeps its own operator's key, which is not the one in {source}")
    return FINE
