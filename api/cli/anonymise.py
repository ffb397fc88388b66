"""`dungeonlog anonymise`."""

from argparse import Namespace

from dungeonlog.api.cli.terminal import FINE, deliver, require_other_file
from dungeonlog.replays.anonymise import anonymise
from dungeonlog.replays.format.file import encode_replay, read_replay
from dungeonlog.replays.format.loading import history_of
from dungeonlog.replays.verify.verifier import require_intact


def run(args: Namespace) -> int:
    require_other_file(args.out, args.file)
    replay = read_replay(args.file)
    require_intact(replay)
    # Only in events that can be read is it known where people's text stands.
    history_of(replay)
    deliver(encode_replay(anonymise(replay)), args.out)
    return FINE
