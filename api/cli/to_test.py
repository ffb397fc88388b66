"""`dungeonlog to-test`."""

import sys
from argparse import Namespace

from dungeonlog.api.cli.terminal import FINE, deliver, require_other_file, say
from dungeonlog.replays.format.file import read_replay
from dungeonlog.replays.shrink.diagnosis import diagnose
from dungeonlog.replays.shrink.failures import Divergence, WrongFact
from dungeonlog.replays.shrink.regression import regression_test


def run(args: Namespace) -> int:
    require_other_file(args.out, args.file)
    trace, failure = diagnose(read_replay(args.file))
    deliver(regression_test(trace, failure, mended=args.mended).encode(), args.out)
    if isinstance(failure, WrongFact | Divergence) and not args.mended:
        say("The test expects what was recorded. If that is the bug, add --mended.", sys.stderr)
    return FINE
