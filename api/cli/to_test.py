"""`dungeonlog to-test`."""

from argparse import Namespace

from dungeonlog.api.cli.terminal import FINE, deliver, require_other_file
from dungeonlog.replays.diagnosis import diagnose
from dungeonlog.replays.file import read_replay
from dungeonlog.replays.regression import regression_test


def run(args: Namespace) -> int:
    require_other_file(args.out, args.file)
    deliver(regression_test(*diagnose(read_replay(args.file))).encode(), args.out)
    return FINE
