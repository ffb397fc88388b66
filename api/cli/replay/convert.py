"""`dungeonlog anonymise`, `dungeonlog to-test` and `dungeonlog html`."""

import sys
from typing import Annotated

from cyclopts import Parameter

from dungeonlog.api.cli.flags import Lang, Out, ReplayFile
from dungeonlog.api.cli.terminal import FINE, deliver, require_other_file, say
from dungeonlog.api.web.viewer import viewer_page
from dungeonlog.core.engine.text.languages import ENGLISH
from dungeonlog.replays.anonymise import anonymise as anonymised
from dungeonlog.replays.format.file import encode_replay, read_replay
from dungeonlog.replays.format.loading import history_of
from dungeonlog.replays.inspect.viewer_data import viewer_data_of
from dungeonlog.replays.shrink.diagnosis import diagnose
from dungeonlog.replays.shrink.divergences import Divergence
from dungeonlog.replays.shrink.failures import WrongFact
from dungeonlog.replays.shrink.regression import regression_test
from dungeonlog.replays.shrink.table_failures import Disallowed
from dungeonlog.replays.verify.verifier import require_intact, verify


def anonymise(file: ReplayFile, /, *, out: Out = None) -> int:
    require_other_file(out, file)
    replay = read_replay(file)
    require_intact(replay)
    # Only in events that can be read is it known where people's text stands.
    history_of(replay)
    deliver(encode_replay(anonymised(replay)), out)
    return FINE


def to_test(
    file: ReplayFile,
    /,
    *,
    out: Out = None,
    mended: Annotated[
        bool, Parameter(help="The record holds the bug, so expect what today's rules give.")
    ] = False,
) -> int:
    require_other_file(out, file)
    case = diagnose(read_replay(file))
    deliver(regression_test(case, mended=mended).encode(), out)
    if isinstance(case.failure, WrongFact | Divergence | Disallowed) and not mended:
        say("The test expects what was recorded. If that is the bug, add --mended.", sys.stderr)
    return FINE


def html(file: ReplayFile, /, *, out: Out = None, lang: Lang = ENGLISH) -> int:
    require_other_file(out, file)
    replay = read_replay(file)
    deliver(viewer_page(viewer_data_of(history_of(replay), verify(replay), replay.report)), out)
    return FINE
