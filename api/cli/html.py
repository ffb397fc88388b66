"""`dungeonlog html`."""

from argparse import Namespace

from dungeonlog.api.cli.terminal import FINE, deliver, require_other_file
from dungeonlog.api.web.viewer import viewer_page
from dungeonlog.replays.format.file import read_replay
from dungeonlog.replays.format.loading import history_of
from dungeonlog.replays.inspect.viewer_data import viewer_data_of
from dungeonlog.replays.verify.verifier import verify


def run(args: Namespace) -> int:
    require_other_file(args.out, args.file)
    replay = read_replay(args.file)
    deliver(viewer_page(viewer_data_of(history_of(replay), verify(replay))), args.out)
    return FINE
