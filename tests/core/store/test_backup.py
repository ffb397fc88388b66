from contextlib import closing

import pytest
from eventsourcing.persistence import StoredEvent

from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.backup import Copied, copy_log
from dungeonlog.core.store.event_log import VersionConflict


def commit_of(game):
    return [StoredEvent(game, version, "played", b"{}") for version in (1, 2, 3)]


def test_an_interrupted_copy_holds_whole_commits_and_carries_on(tmp_path, url, monkeypatch):
    events = [event for game in range(800) for event in commit_of(f"game{game}")]
    with (
        closing(open_log(tmp_path, create=True)) as source,
        closing(open_log(tmp_path, url, create=True)) as target,
    ):
        source.insert(events)
        insert = target.insert

        def insert_and_stop(batch):
            insert(batch)
            raise KeyboardInterrupt

        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(target, "insert", insert_and_stop)
            copy_log(source, target)
        assert list(target.stored_events()) == events[:1002]
        # A failed insert leaves a gap in PostgreSQL's positions.
        with pytest.raises(VersionConflict):
            target.insert([*commit_of("other"), events[0]])

        assert copy_log(source, target) == Copied(added=1398, events=2400)
        assert list(target.stored_events()) == events
