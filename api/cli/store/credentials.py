"""`dungeonlog apps` and `dungeonlog keys`."""

import json
from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import Annotated, Literal

import msgspec
from cyclopts import Parameter

from dungeonlog.api.cli.flags import AsJson
from dungeonlog.api.cli.store.offline import with_games
from dungeonlog.api.cli.terminal import FINE, say, say_json
from dungeonlog.api.server.settings import DEFAULT_STORE, StoreSettings
from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.store.backends.connect import open_existing_log, open_log
from dungeonlog.core.store.environment import SystemEnvironment
from dungeonlog.core.store.log.event_log import EventLog
from dungeonlog.core.store.repository.app_removal import remove_app
from dungeonlog.core.store.side.apps import Apps, KeyedApp
from dungeonlog.core.store.side.signing_keys import rotate_key
from dungeonlog.core.table.commands.validation import Name
from dungeonlog.core.table.model.events import App
from dungeonlog.core.table.model.user_text import inline
from dungeonlog.replays.format.arguments import read_argument


def apps(
    action: Literal["add", "list", "rotate", "remove"],
    app: Annotated[str | None, Parameter(help="A name to add, or else an id.")] = None,
    /,
    *,
    store: StoreSettings = DEFAULT_STORE,
    as_json: AsJson = False,
) -> int:
    if (action == "list") != (app is None):
        raise UnusableInput(
            "Write `apps add NAME`, `apps list`, `apps rotate ID` or `apps remove ID`."
        )
    if action == "list":
        log = open_log(store.data, store.postgres)
    elif action == "add":
        app = read_argument("NAME", app, Name)
        log = open_log(store.data, store.postgres, create=True)
    else:
        log = open_existing_log(store.data, store.postgres)
    with closing(log):
        apps = Apps(log.database)
        changes: dict[str, Callable[[str], App | KeyedApp]] = {
            "add": apps.add,
            "rotate": apps.rotate,
            "remove": partial(_remove, log),
        }
        change = changes.get(action)
        found = msgspec.to_builtins([change(app)] if change and app is not None else apps.all())
    if as_json:
        say_json(found[0] if change else {"apps": found})
    else:
        for one in found:
            say("  ".join(map(inline, one.values())))
    return FINE


def _remove(log: EventLog, app: str) -> App:
    return with_games(log, lambda games: remove_app(games, log, SystemEnvironment(), app))


def keys(
    action: Literal["rotate"], /, *, store: StoreSettings = DEFAULT_STORE, as_json: AsJson = False
) -> int:
    with closing(open_existing_log(store.data, store.postgres)) as log:
        kid = rotate_key(log.database)
    told = f"receipts are now signed with the key {kid}; earlier ones stay valid"
    say(json.dumps({"kid": kid}) if as_json else told)
    return FINE
