"""`dungeonlog restore`."""

from argparse import Namespace
from contextlib import closing

from dungeonlog.api.cli.backup import copy_into, report, same_folder
from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.data_folder import copy_key


def run(args: Namespace) -> int:
    with closing(open_log(args.source, flag="DIR")) as source:
        if args.postgres is None and same_folder(args.source, args.data):
            raise UnusableInput(
                f"{args.data} is the source itself. Name the target with --data or --postgres."
            )
        copied = copy_into(source, args.data, args.postgres, flag="--data")
    copy_key(args.source, args.data, replace=False)
    return report(copied, args.source, args.data, as_json=args.json)
