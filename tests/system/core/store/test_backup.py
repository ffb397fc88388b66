from contextlib import closing

import pytest
from eventsourcing.persistence import StoredEvent

from dungeonlog.core.store import backup
from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.backup import Copied, LogCopy, insert_unchecked
from dungeonlog.core.store.side.copying import copy_side_store


def store_game(log, game):
    def insert(transaction):
        insert_unchecked(transaction, [StoredEvent(game, n, "played", b"{}") for n in range(1, 81)])
        transaction.execute("INSERT INTO personal_texts VALUES (?, 'salt', ?)", [game, b"Ann"])

    log.database.write(insert)


def contents(log):
    texts = log.database.execute("SELECT digest FROM personal_texts ORDER BY 1")
    return list(log.stored_events()), texts


def silent(events, total):
    return events


def test_an_interrupted_copy_changes_nothing(tmp_path, url):
    def interrupt(events, total):
        for number, event in enumerate(events):
            if number == 150:
                raise KeyboardInterrupt
            yield event

    with (
        closing(open_log(tmp_path, create=True)) as source,
        closing(open_log(tmp_path, url, create=True)) as target,
    ):
        for game in "abc":
            store_game(source, game)
        with pytest.raises(KeyboardInterrupt):
            LogCopy(source, target, interrupt).run()
        assert contents(target) == ([], [])

        assert LogCopy(source, target, silent).run() == Copied(added=240, events=240)
        assert contents(target) == contents(source)


@pytest.mark.parametrize("store", ["sqlite", "postgres"])
def test_a_copy_is_one_moment_of_a_busy_source(tmp_path, url, monkeypatch, store):
    with (
        closing(open_log(tmp_path, url if store == "postgres" else None, create=True)) as source,
        closing(open_log(tmp_path / "copy", create=True)) as target,
    ):
        store_game(source, "early")
        moment = contents(source)

        def copy_after_a_commit(*arguments):
            store_game(source, "late")
            copy_side_store(*arguments)

        monkeypatch.setattr(backup, "copy_side_store", copy_after_a_commit)
        LogCopy(source, target, silent).run()

        assert contents(target) == moment != contents(source)
