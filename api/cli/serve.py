"""`dungeonlog serve`."""

import os
from argparse import Namespace

from dungeonlog.api.cli.terminal import FINE
from dungeonlog.api.serving import serve


def run(args: Namespace) -> int:
    # The key has no flag, as other users of the machine can read a command line.
    key = os.environ.get("DUNGEONLOG_OPERATOR_KEY", "").strip()
    serve(args.host, args.port, args.data, key=key, cache_events=args.cache_events)
    return FINE
