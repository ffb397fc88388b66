"""`dungeonlog acknowledge`."""

from argparse import Namespace
from contextlib import closing

from dungeonlog.api.cli.terminal import FINE, say
from dungeonlog.api.http.inputs import Reason
from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.engine.narration import counted
from dungeonlog.core.store.backends.connect import open_existing_log
from dungeonlog.core.store.side import known_faults
from dungeonlog.core.table.commands.words import require_words
from dungeonlog.replays.format.arguments import read_argument
from dungeonlog.replays.verify.stored import check_game


def run(args: Namespace) -> int:
    with closing(open_existing_log(args.data, args.postgres)) as log:
        if not (args.game.isascii() and args.game.isalnum() and log.last_version(args.game)):
            raise UnusableInput("No game has that id. `dungeonlog check` names those that fail.")
        if args.withdraw:
            known_faults.withdraw(log.database, args.game)
            say(f"{args.game}: no fault is acknowledged")
            return FINE
        require_words("reason", reason := read_argument("--reason", args.reason, Reason))
        faults = frozenset(
            (one.version, str(one.cause)) for one in check_game(log, args.game).faults
        )
        if not faults:
            raise UnusableInput("That game has no fault, so there is nothing to acknowledge.")
        known_faults.acknowledge(
            log.database, args.game, known_faults.Acknowledgement(reason, faults)
        )
    say(f"{args.game}: {counted(len(faults), 'fault')} acknowledged")
    return FINE
