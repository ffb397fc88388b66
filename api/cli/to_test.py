"""`dungeonlog to-test`."""

import sys
from argparse import Namespace

from dungeonlog.api.cli.terminal import FINE, deliver, require_other_file, say
from dungeonlog.replays.diagnosis import diagnose
from dungeonlog.replays.file import read_replay
from dungeonlog.replays.regression import regression_test
from dungeonlog.replays.symptoms import OtherCourse, WrongFact


def run(args: Namespace) -> int:
    require_other_file(args.out, args.file)
    trace, symptom = diagnose(read_replay(args.file))
    deliver(regression_test(trace, symptom, mended=args.mended).encode(), args.out)
    if isinstance(symptom, WrongFact | OtherCourse) and not args.mended:
        say("The test expects what was recorded. If that is the bug, add --mended.", sys.stderr)
    return FINE
