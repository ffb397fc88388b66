"""No commit or checkpoint of a SQLite file goes on while another process holds its lock."""

import subprocess
import sys
from contextlib import closing, contextmanager

import pytest
from eventsourcing.persistence import PersistenceError

from dungeonlog.core.engine.errors import Refusal
from dungeonlog.core.store.backends import sqlite_lock
from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.data_folder import LOG_FILE
from dungeonlog.projections.store.entries import Changes
from dungeonlog.projections.store.sqlite import FILE, SqliteStore

HOLDER = """
import sys
from pathlib import Path
from dungeonlog.core.store.backends.sqlite_lock import WriteLock

with WriteLock(Path(sys.argv[1])).held():
    print(flush=True)
    sys.stdin.read()
"""


@pytest.fixture(autouse=True)
def short_wait(monkeypatch):
    monkeypatch.setattr(sqlite_lock, "WAIT_SECONDS", 0.05)


@contextmanager
def held_until_killed(path):
    command = [sys.executable, "-c", HOLDER, path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline()
        try:
            yield
        finally:
            holder.kill()


def test_the_log_is_read_but_neither_written_nor_checkpointed(tmp_path):
    with closing(open_log(tmp_path, create=True)) as log:
        writes = log.database.check_writable, log.database.purge
        wal = tmp_path / f"{LOG_FILE}-wal"
        before = wal.read_bytes()
        with held_until_killed(tmp_path / LOG_FILE):
            for write in writes:
                with pytest.raises(PersistenceError, match="locked"):
                    write()
            assert log.offset() == 0
        assert wal.read_bytes() == before != b""

        for write in writes:
            write()
        assert wal.read_bytes() == b""


def test_the_read_models_are_read_but_neither_written_nor_checkpointed(tmp_path):
    with closing(SqliteStore(tmp_path)) as store:
        assert store.write("games", None, b"1", "build", Changes())
        writes = (
            lambda: store.write("games", b"1", b"2", "build", Changes()),
            lambda: store.drop("build"),
            store.purge,
        )
        with held_until_killed(tmp_path / FILE):
            for write in writes:
                with pytest.raises(Refusal, match="locked"):
                    write()
            assert store.build_state("games") == b"1"

        for write in writes:
            write()
        assert store.build_state("games") == b"2"
