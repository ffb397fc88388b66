"""`dungeonlog backup` and `dungeonlog restore`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import msgspec
from cyclopts import Parameter

from dungeonlog.api.cli.flags import AsJson
from dungeonlog.api.cli.terminal import FINE, say, say_json
from dungeonlog.api.server.settings import DEFAULT_STORE, StoreSettings
from dungeonlog.core.engine.errors import Refusal, UnusableInput
from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.backup import Copied, NewerSideStore, OtherEvents, copy_log
from dungeonlog.core.store.data_folder import copy_key, stored_key
from dungeonlog.core.store.log.event_log import EventLog


def backup(
    *,
    out: Annotated[Path, Parameter(help="A data folder.")],
    store: StoreSettings = DEFAULT_STORE,
    as_json: AsJson = False,
) -> int:
    with closing(open_log(store.data, store.postgres)) as source:
        if _same_folder(out, store.data):
            raise UnusableInput(f"{out} is the source itself. Name another folder with --out.")
        copied = _copy_into(source, out, None, flag="--out")
    copy_key(store.data, out, replace=True)
    return _report(copied, store.data, out, as_json=as_json)


def _same_folder(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False


def _copy_into(source: EventLog, folder: Path, postgres: str | None, *, flag: str) -> Copied:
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


def _report(copied: Copied, source: Path, target: Path, *, as_json: bool) -> int:
    key = stored_key(source)
    has_key = key is not None and key == stored_key(target)
    if as_json:
        say_json(msgspec.structs.asdict(copied) | {"operator_key": has_key})
        return FINE
    say(f"{copied.added} events copied; the copy holds {copied.events}")
    if key is None:
        say(f"{source} holds no operator's key, so none was copied")
    elif not has_key:
        say(f"{target} keeps its own operator's key, which is not the one in {source}")
    return FINE


def restore(
    folder: Annotated[Path, Parameter(help="A backup, or any data folder.")],
    /,
    *,
    store: StoreSettings = DEFAULT_STORE,
    as_json: AsJson = False,
) -> int:
    with closing(open_log(folder, flag="DIR")) as source:
        if store.postgres is None and _same_folder(folder, store.data):
            raise UnusableInput(
                f"{store.data} is the source itself. Name the target with --data or --postgres."
            )
        copied = _copy_into(source, store.data, store.postgres, flag="--data")
    copy_key(folder, store.data, replace=False)
    return _report(copied, folder, store.data, as_json=as_json)
