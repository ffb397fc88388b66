"""`dungeonlog keys`."""

import json
from argparse import Namespace
from contextlib import closing

from dungeonlog.api.cli.terminal import FINE, say
from dungeonlog.core.store.backends.connect import open_existing_log
from dungeonlog.core.store.side.signing_keys import rotate_key


def run(args: Namespace) -> int:
    with closing(open_existing_log(args.data, args.postgres)) as log:
        kid = rotate_key(log.database)
    told = f"receipts are now signed with the key {kid}; earlier ones stay valid"
    say(json.dumps({"kid": kid}) if args.json else told)
    return FINE
