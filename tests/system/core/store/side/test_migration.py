"""The release's data folder, and the same events in a PostgreSQL database of format 1."""

import gzip
import json
import sqlite3
import sys
from contextlib import ExitStack, closing

import psycopg
import pytest
from eventsourcing.postgres import PostgresApplicationRecorder

from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.backends.postgres_connections import Datastore
from tests.api.http.routes.test_erasures import OPERATOR
from tests.api.http.routes.test_retries import at_once
from tests.support.server import ROOT, Server, dungeonlog, ok, refused

RELEASE = ROOT / "tests/released/0.1.0"
VIEWS = [
    one["view"] for one in json.loads(gzip.decompress((RELEASE / "games.json.gz").read_bytes()))
]
GAMES = sorted(view["id"] for view in VIEWS)
KILLED_HALF_WAY = """
import os, sys
from dungeonlog.api.cli.main import main
from dungeonlog.core.store.side import migration

def index_and_die(*arguments, index=migration.index_stored):
    index(*arguments)
    os.kill(os.getpid(), 9)

migration.index_stored = index_and_die
main(sys.argv[1:])
"""


@pytest.fixture(params=["sqlite", "postgres"])
def old(request, tmp_path):
    """The data folder, and the database's URL if it has one."""
    folder = tmp_path / "data"
    folder.mkdir()
    (folder / "log.sqlite").write_bytes(
        gzip.decompress((RELEASE / "data/log.sqlite.gz").read_bytes())
    )
    if request.param == "sqlite":
        return folder, None
    url = request.getfixturevalue("url")
    with closing(Datastore(url)) as datastore:
        PostgresApplicationRecorder(datastore).create_table()
    with closing(sqlite3.connect(folder / "log.sqlite")) as log, psycopg.connect(url) as database:
        rows = log.execute("SELECT * FROM stored_events ORDER BY rowid")
        database.cursor().executemany("INSERT INTO stored_events VALUES (%s, %s, %s, %s)", rows)
        database.execute("COMMENT ON TABLE stored_events IS 'dungeonlog store format 1'")
    return folder, url


def flags(old):
    return "--data", old[0], "--postgres", old[1] or "none"


def contents(old):
    with closing(open_log(*old)) as log:
        tables = "SELECT tablename FROM pg_tables" if old[1] else "SELECT name FROM sqlite_master"
        return log.database.format, sorted(log.database.execute(tables)), list(log.stored_events())


def assert_migrated(server):
    erased = ok(server.http.delete("/v1/players/ann", headers=OPERATOR))
    assert erased == {"games": 0, "not_erasable": GAMES}
    url = f"/v1/{VIEWS[0]['ruleset']}/games/{VIEWS[0]['id']}/erasures"
    refused(server.http.post(url, json={"seat": 0}, headers=OPERATOR), 409, "not_erasable")
    ok(server.create().post("/erasures", 0))


def test_commands_that_only_read_change_nothing_and_a_backup_is_of_the_new_format(old, tmp_path):
    before = contents(old)

    for command in (
        ["check"],
        ["export", GAMES[0]],
        ["rebuild"],
        ["backup", "--out", tmp_path / "copy"],
    ):
        assert dungeonlog(*command, *flags(old)).returncode == 0

    assert contents(old) == before
    assert before[0] == 1
    assert dungeonlog("restore", tmp_path / "copy", "--data", tmp_path / "new").returncode == 0
    with Server(tmp_path / "new") as server:
        assert_migrated(server)


def test_a_migration_that_is_killed_changes_nothing_and_two_servers_then_start_at_once(old):
    before = contents(old)

    killed = dungeonlog(
        "-c", KILLED_HALF_WAY, "serve", "--port", 0, *flags(old), program=sys.executable
    )

    assert (killed.returncode, contents(old)) == (-9, before)
    with ExitStack() as servers:
        both = at_once(2, lambda _: servers.enter_context(Server(old[0], *flags(old)[2:])))
        assert_migrated(both[0])
        keys = [ok(server.http.get("/.well-known/jwks.json"))["keys"] for server in both]
    assert keys[0] == keys[1] and len(keys[0]) == 1
    assert contents(old)[2][: len(before[2])] == before[2]
