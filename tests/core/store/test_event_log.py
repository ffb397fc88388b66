"""Two processes read one log alike, and an append lands only on what it was decided from."""

from contextlib import closing

import pytest

from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.log.event_log import Append, CommitNotice, Cursor, VersionConflict
from dungeonlog.core.table.log.records import EventRecord


@pytest.fixture
def address():
    """None, for SQLite. The same tests run on PostgreSQL in tests/system."""


@pytest.fixture
def logs(tmp_path, address):
    with (
        closing(open_log(tmp_path, address, create=True)) as one,
        closing(open_log(tmp_path, address, create=True)) as other,
    ):
        yield one, other


def events(game, first, last, previous=None, by=""):
    records = [EventRecord(v, "noted", said(game, v, by)) for v in range(first, last + 1)]
    return [Append(game, records, previous)]


def said(game, version, by=""):
    return b'{"hash":"%s%d%s"}' % (game.encode(), version, by.encode())


def at(position, game, version):
    return Cursor(position, CommitNotice(game, version, None, f"{game}{version}"))


def test_a_long_append_is_read_at_the_positions_that_it_took(logs):
    one, other = logs
    other.append(events("b", 1, 1))

    one.append(events("a", 1, 450))

    expected = [at(1 + version, "a", version) for version in range(1, 451)]
    assert one.page_after(at(1, "b", 1)) == other.page_after(at(1, "b", 1)) == expected


def test_another_writers_events_are_not_passed_over(logs):
    one, other = logs
    one.append(events("a", 1, 1))
    other.append(events("b", 1, 1))
    one.append(events("a", 2, 2))

    assert [cursor.last.game for cursor in one.page_after(Cursor())] == ["a", "b", "a"]


def test_a_long_append_that_loses_at_its_end_leaves_nothing(logs):
    one, other = logs
    other.append(events("b", 1, 1))

    with pytest.raises(VersionConflict):
        one.append([*events("a", 1, 450), *events("b", 1, 1, by="rival")])

    assert one.page_after(Cursor()) == [at(1, "b", 1)]


@pytest.mark.parametrize(
    "append",
    [events("a", 4, 4), events("a", 3, 3, said("a", 2, "another branch")), events("new", 2, 2)],
    ids=["after a gap", "on another branch", "of a lost game"],
)
def test_an_append_needs_the_very_event_that_it_was_decided_from(logs, append):
    one, other = logs
    other.append(events("a", 1, 2))

    with pytest.raises(VersionConflict):
        one.append(append)
    one.append(events("a", 3, 3, said("a", 2)))

    assert one.offset() == 3


@pytest.mark.parametrize(
    "cursor", [at(3, "a", 3), at(2, "b", 2), Cursor(2, CommitNotice("a", 2, None, "other"))]
)
def test_a_reader_is_told_if_the_log_lacks_the_last_event_that_it_read(logs, cursor):
    logs[0].append(events("a", 1, 2))

    assert logs[0].page_after(cursor) is None
    assert logs[0].page_after(at(2, "a", 2)) == []
