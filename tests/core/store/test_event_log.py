"""Two processes read one log alike."""

from contextlib import closing

import pytest

from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.event_log import CommitNotice, VersionConflict
from dungeonlog.core.table.log.records import EventRecord


@pytest.fixture(params=["sqlite", "postgres"])
def logs(request, tmp_path):
    url = request.getfixturevalue("url") if request.param == "postgres" else None
    with (
        closing(open_log(tmp_path, url, create=True)) as one,
        closing(open_log(tmp_path, url, create=True)) as other,
    ):
        yield one, other


def events(game, first, last):
    return [(game, [EventRecord(v, "noted", game.encode()) for v in range(first, last + 1)])]


def test_a_long_append_is_read_at_the_positions_that_it_took(logs):
    one, other = logs
    other.append(events("b", 1, 1))

    one.append(events("a", 1, 450))

    expected = [(1 + version, CommitNotice("a", version, None)) for version in range(1, 451)]
    assert one.notices_after(1) == other.notices_after(1) == (expected, False)


def test_another_writers_events_are_not_passed_over(logs):
    one, other = logs
    one.append(events("a", 1, 1))
    other.append(events("b", 1, 1))
    one.append(events("a", 2, 2))

    assert [notice.game for _, notice in one.notices_after(0)[0]] == ["a", "b", "a"]


def test_a_long_append_that_loses_at_its_end_leaves_nothing(logs):
    one, other = logs
    other.append(events("b", 1, 1))

    with pytest.raises(VersionConflict):
        one.append([*events("a", 1, 450), ("b", [EventRecord(1, "noted", b"rival")])])

    assert one.notices_after(0) == ([(1, CommitNotice("b", 1, None))], False)
