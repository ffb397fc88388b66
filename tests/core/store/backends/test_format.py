from contextlib import closing

from showdown import RULESET
from zstandard import decompress

from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.log.event_log import Append
from tests.support.sitting import Sitting


def test_a_row_is_a_zstandard_frame_whose_first_line_is_the_event(tmp_path):
    sitting = Sitting(RULESET)
    with closing(open_log(tmp_path, create=True)) as log:
        log.append([Append(sitting.table.id, sitting.records)])

        lines = [decompress(event.state).split(b"\n") for event in log.stored_events()]

    assert [parts[0] for parts in lines] == sitting.history.json
    assert [len(parts) for parts in lines] == [2, 1]
