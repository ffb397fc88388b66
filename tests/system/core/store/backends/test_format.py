import sqlite3
from contextlib import closing

import psycopg
import pytest

from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.data_folder import LOG_FILE
from tests.support.server import dungeonlog

COMMANDS = [["serve", "--port", "0"], ["check"], ["rebuild"]]


def assert_refused(command, *flags):
    done = dungeonlog(*command, *flags)

    assert done.returncode == 2
    assert "store format 4, and this dungeonlog reads up to 3" in done.stderr


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command[0])
def test_a_newer_sqlite_log_is_refused_and_left_alone(tmp_path, command):
    open_log(tmp_path, create=True).close()
    with closing(sqlite3.connect(tmp_path / LOG_FILE)) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (3,)
        database.execute("PRAGMA user_version = 4")
    before = (tmp_path / LOG_FILE).read_bytes()

    assert_refused(command, "--data", tmp_path)

    assert (tmp_path / LOG_FILE).read_bytes() == before


def test_a_newer_postgres_log_is_refused(tmp_path, url):
    open_log(tmp_path, url, create=True).close()
    with psycopg.connect(url, autocommit=True) as database:
        stated = database.execute("SELECT obj_description('stored_events'::regclass)").fetchone()
        assert stated == ("dungeonlog store format 3",)
        database.execute("COMMENT ON TABLE stored_events IS 'dungeonlog store format 4'")

    assert_refused(COMMANDS[0], "--data", tmp_path, "--postgres", url)
