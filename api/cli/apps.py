"""`dungeonlog apps`."""

import json
from argparse import Namespace
from contextlib import closing

import msgspec

from dungeonlog.api.cli.terminal import FINE, say
from dungeonlog.api.http.inputs import Name
from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.store.backends.connect import open_existing_log, open_log
from dungeonlog.core.store.side.apps import Apps
from dungeonlog.core.table.model.user_text import inline
from dungeonlog.replays.format.arguments import read_argument


def run(args: Namespace) -> int:
    if (args.action == "list") != (args.app is None):
        raise UnusableInput(
            "Write `apps add NAME`, `apps list`, `apps rotate ID` or `apps remove ID`."
        )
    if args.action == "list":
        log = open_log(args.data, args.postgres)
    elif args.action == "add":
        args.app = read_argument("NAME", args.app, Name)
        log = open_log(args.data, args.postgres, create=True)
    else:
        log = open_existing_log(args.data, args.postgres)
    with closing(log):
        apps = Apps(log.database)
        change = {"add": apps.add, "rotate": apps.rotate, "remove": apps.remove}.get(args.action)
        found = msgspec.to_builtins([change(args.app)] if change else apps.all())
    if args.json:
        say(json.dumps(found[0] if change else {"apps": found}))
    else:
        for app in found:
            say("  ".join(map(inline, app.values())))
    return FINE
