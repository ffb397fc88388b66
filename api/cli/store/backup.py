"""`dungeonlog backup` and `dungeonlog restore`."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Annotated

import msgspec
from cyclopts import Parameter

from dungeonlog.api.cli.flags import AsJson
from dungeonlog.api.cli.progress import progress
from dungeonlog.api.cli.terminal import FINE, say, say_json
from dungeonlog.api.server.settings import DEFAULT_STORE, StoreSettings
from dungeonlog.core.engine.errors import Refusal, UnusableInput
from dungeonlog.core.store.backends.connect import open_log, open_unchecked, require_own_log
from dungeonlog.core.store.backends.folder_lock import without_servers
from dungeonlog.core.store.backup import Copied, LogCopy, NewerSideStore, OtherEvents
from dungeonlog.core.store.data_folder import (
    BACKUP_FILE,
    POSTGRES_FILE,
    is_backup,
    mark,
    store_key,
    stored_key,
    uses_postgres,
    was_served,
)
from dungeonlog.core.store.database.interface import reading
from dungeonlog.core.store.log.event_log import EventLog

_AFTER_A_RESTORE = (
    "A backup cannot know of later erasures, revocations and moves: erase and revoke again, and "
    "tell the players. Every webhook is suspended until it is resumed."
)


def backup(
    *,
    out: Annotated[Path, Parameter(help="A new folder, or an earlier backup.")],
    store: StoreSettings = DEFAULT_STORE,
    as_json: AsJson = False,
) -> int:
    with ExitStack() as stack:
        source = stack.enter_context(closing(open_log(store.data, store.postgres)))
        if _same_folder(out, store.data):
            raise UnusableInput(f"{out} is the source itself. Name another folder with --out.")
        if uses_postgres(out):
            raise UnusableInput(f"{out} is a server's folder. Name another with --out.")
        target = stack.enter_context(closing(open_unchecked(out, None, create=True, flag="--out")))
        if not is_backup(out):
            stack.enter_context(without_servers(out))
        with _explained(str(out), "--out"):
            copy = _checked_copy(source, target)
            mark(out, BACKUP_FILE)
            copied = copy.run()
    key = stored_key(store.data) or os.environ.get("DUNGEONLOG_OPERATOR_KEY", "").strip() or None
    if key:
        store_key(out, key, replace=True)
    _report(copied, key, store.data, out, as_json=as_json)
    return FINE


def restore(
    folder: Annotated[Path, Parameter(help="A backup, or any data folder.")],
    /,
    *,
    store: StoreSettings = DEFAULT_STORE,
    as_json: AsJson = False,
) -> int:
    in_place = _same_folder(folder, store.data)
    if store.postgres is None:
        require_own_log(folder)
    with ExitStack() as stack:
        source = stack.enter_context(closing(open_unchecked(folder, None, flag="DIR")))
        if store.postgres is None and in_place:
            raise UnusableInput(
                f"{store.data} is the source itself. Name the target with --data or --postgres."
            )
        stack.enter_context(without_servers(folder))
        target = stack.enter_context(closing(open_log(store.data, store.postgres, create=True)))
        if not in_place:
            stack.enter_context(without_servers(store.data))
        place = ("The database", "--postgres") if store.postgres else (str(store.data), "--data")
        with _explained(*place):
            _require_unused(target)
            copied = _checked_copy(source, target).run(is_restore=True)
        if store.postgres is not None:
            mark(store.data, POSTGRES_FILE)
            if was_served(folder) and not is_backup(folder) and os.access(folder, os.W_OK):
                mark(folder, POSTGRES_FILE)
    if key := stored_key(folder):
        store_key(store.data, key, replace=False)
    _report(copied, key, folder, store.data, as_json=as_json)
    say(_AFTER_A_RESTORE, sys.stderr if as_json else sys.stdout)
    return FINE


def _same_folder(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False


def _require_unused(target: EventLog) -> None:
    with reading():
        if target.database.has_other_clients():
            raise UnusableInput("A server or worker has that database open. Stop it first.")


def _checked_copy(source: EventLog, target: EventLog) -> LogCopy:
    return LogCopy(source, target, lambda events, total: progress(events, "events", total))


@contextmanager
def _explained(place: str, flag: str) -> Iterator[None]:
    try:
        yield
    except (OtherEvents, NewerSideStore) as error:
        why = "holds events that the source does not"
        if isinstance(error, NewerSideStore):
            why = "has a newer side store than the source, perhaps with an erasure"
        raise UnusableInput(f"{place} {why}. Name an empty one with {flag}.") from error
    except Refusal as refusal:
        raise UnusableInput(f"The copy stopped ({refusal.__cause__}). Run it again.") from refusal


def _report(copied: Copied, key: str | None, source: Path, target: Path, *, as_json: bool) -> None:
    has_key = key is not None and key == stored_key(target)
    if as_json:
        say_json(msgspec.structs.asdict(copied) | {"operator_key": has_key})
        return
    say(f"{copied.added} events copied; the copy holds {copied.events}")
    if key is None:
        say(f"{source} holds no operator's key, so none was copied")
    elif not has_key:
        say(f"{target} keeps its own operator's key, which is not the one in {source}")
