from contextlib import closing

import pytest
from eventsourcing.persistence import StoredEvent

from dungeonlog.core.store import backup
from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.backup import Copied, OtherEvents, copy_log, insert_unchecked


def commit_of(game):
    return [StoredEvent(game, version, "played", b"{}") for version in (1, 2, 3)]


def test_an_interrupted_copy_holds_whole_commits_and_carries_on(tmp_path, url, monkeypatch):
    events = [event for game in range(800) for event in commit_of(f"game{game}")]
    with (
        closing(open_log(tmp_path, create=True)) as source,
        closing(open_log(tmp_path, url, create=True)) as target,
    ):
        insert_unchecked(source, events)

        def insert_and_stop(log, batch):
            insert_unchecked(log, batch)
            raise KeyboardInterrupt

        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(backup, "insert_unchecked", insert_and_stop)
            copy_log(source, target)
        assert list(target.stored_events()) == events[:1002]
        with pytest.raises(OtherEvents):
            insert_unchecked(target, [*commit_of("other"), events[0]])

        assert copy_log(source, target) == Copied(added=1398, events=2400)
        assert list(target.stored_events()) == events
