"""`dungeonlog to-test`."""

import sys
from argparse import Namespace

from dungeonlog.api.cli.terminal import FINE, deliver, require_other_file, say
from dungeonlog.replays.format.file import read_replay
from dungeonlog.replays.shrink.diagnosis import diagnose
from dungeonlog.replays.shrink.divergences import Divergence
from dungeonlog.replays.shrink.failures import WrongFact
from dungeonlog.replays.shrink.regression import regression_test
from dungeonlog.replays.shrink.table_failures import Disallowed


def run(args: Namespace) -> int:
    require_other_file(args.out, args.file)
    case = diagnose(read_replay(args.file))
    deliver(regression_test(case, mended=args.mended).encode(), args.out)
    if isinstance(case.failure, WrongFact | Divergence | Disallowed) and not args.mended:
        say("The test expects what was recorded. If that is the bug, add --mended.", sys.stderr)
    return FINE
