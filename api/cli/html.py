"""`dungeonlog html`."""

from argparse import Namespace

from dungeonlog.api.cli.terminal import FINE, deliver, require_other_file
from dungeonlog.api.viewer import viewer_page
from dungeonlog.replays.file import read_replay
from dungeonlog.replays.flipbook import flipbook_of
from dungeonlog.replays.loading import history_of
from dungeonlog.replays.verification import verify


def run(args: Namespace) -> int:
    require_other_file(args.out, args.file)
    replay = read_replay(args.file)
    deliver(viewer_page(flipbook_of(history_of(replay), verify(replay))), args.out)
    return FINE
