"""Opening the log in PostgreSQL, and living through its outages."""

import os
import signal
from contextlib import closing

import psycopg
import pytest
from showdown import RULESET

from dungeonlog.core.engine.errors import Refusal, UnusableInput
from dungeonlog.core.store.backends import postgres as postgres_backend
from dungeonlog.core.store.backends import postgres_connections
from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.log.event_log import Append
from tests.api.http.routes.test_retries import at_once
from tests.support.databases import Postgres, free_port
from tests.support.server import Server, dungeonlog, ok, refused
from tests.support.sitting import Sitting


def asked(log, question):
    return log.database.write(lambda transaction: transaction.execute(f"SELECT {question}"))[0][0]


@pytest.mark.parametrize("in_postgres", [True, False])
def test_many_may_create_the_log_at_once(tmp_path, url, in_postgres):
    def create(_):
        with closing(open_log(tmp_path / "data", url if in_postgres else None, create=True)) as log:
            return log.offset()

    assert at_once(8, create) == [0] * 8
    assert (tmp_path / "data").is_dir()
    assert (tmp_path / "data" / "log.sqlite").exists() != in_postgres


def test_the_whole_url_counts_but_commits_stay_synchronous(tmp_path, url):
    with psycopg.connect(url) as connection:
        connection.execute("CREATE SCHEMA club")
    options = "options=-csynchronous_commit%3Doff%20-csearch_path%3Dclub"

    with closing(open_log(tmp_path, f"{url}?application_name=x&{options}", create=True)) as log:
        assert asked(log, "current_setting('application_name')") == "x"
        assert asked(log, "current_setting('synchronous_commit')") == "on"
        assert asked(log, "to_regclass('club.stored_events')")
    with pytest.raises(UnusableInput, match="SSL"):
        open_log(tmp_path, f"{url}?sslmode=require", create=True)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("postgresql://ann:hunter2@127.0.0.1:{closed}/log", "Connection refused"),
        ("postgresql://ann:hunter2@127.0.0.1:{open}/log", '"ann" does not exist'),
        ("postgresql://postgres:hunter2@127.0.0.1:{open}/postgres", "holds no log"),
        ("postgresql://ann:hunter2%zz@127.0.0.1:{closed}/log", "not a PostgreSQL URL"),
        ("postgresql://ann:x@hunter2@127.0.0.1:{closed}/log", "not a PostgreSQL URL"),
        ("postgresql://127.0.0.1:hunter2/x@127.0.0.1:{closed}/log", "not a PostgreSQL URL"),
        ("postgresql://ann:hunter2@127.0.0.1:{closed}/log?colour=red", "`colour`, which libpq"),
        ("mysql://ann:hunter2@127.0.0.1:{closed}/log", "not a PostgreSQL URL"),
    ],
)
def test_an_unusable_url_is_explained_without_its_password(tmp_path, postgres, given, cause):
    with pytest.raises(UnusableInput, match=cause) as raised:
        open_log(tmp_path, given.format(closed=free_port(), open=postgres.port))

    assert "hunter2" not in str(raised.value)


def test_an_outage_is_a_503_and_the_first_request_after_it_works(tmp_path):
    with Postgres() as database, Server(tmp_path / "data", "--postgres", database.url()) as server:
        game = server.create()
        ok(game.act(0, "cheer", at=2))
        database.stop()

        for answer in (game.get(), *at_once(20, lambda _: game.act(1, "cheer", at=3, key="k"))):
            assert "127.0.0.1" not in refused(answer, 503, "store_unavailable")["detail"]
            assert answer.headers["retry-after"] == "1"
        database.start()

        assert ok(game.act(1, "cheer", at=3, key="k"))["event"]["version"] == 4
        assert dungeonlog("check", "--postgres", database.url()).returncode == 0


def test_a_connection_that_hangs_is_given_up_for_a_new_one(tmp_path, url, monkeypatch):
    with closing(open_log(tmp_path, url, create=True)) as log:
        monkeypatch.setattr(postgres_connections, "ANSWER_SECONDS", 1)
        backend = asked(log, "pg_backend_pid()")
        os.kill(backend, signal.SIGSTOP)
        try:
            assert log.offset() == 0
        finally:
            os.kill(backend, signal.SIGCONT)


def test_a_write_does_not_wait_for_ever_behind_a_lock(tmp_path, url, monkeypatch):
    monkeypatch.setattr(postgres_backend, "LOCK_SECONDS", 1)
    sitting = Sitting(RULESET)
    with closing(open_log(tmp_path, url, create=True)) as log, psycopg.connect(url) as other:
        other.execute("LOCK TABLE stored_events IN EXCLUSIVE MODE")

        with pytest.raises(Refusal, match="lock timeout"):
            log.append([Append(sitting.table.id, sitting.records)])
        other.rollback()

        log.append([Append(sitting.table.id, sitting.records)])
        assert log.read(sitting.table.id) == sitting.records
