"""PostgreSQL as people really run it: each set-up works, or is refused at start with its cause."""

from contextlib import closing

import psycopg
import pytest
from eventsourcing.persistence import StoredEvent

from dungeonlog.core.engine.errors import Refusal
from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.log.event_log import Cursor
from tests.api.http.routes.test_retries import at_once
from tests.core.store.test_event_log import events
from tests.support.databases import PgBouncer, Postgres, Standby, free_port
from tests.support.server import Server, dungeonlog, ok


def run(url, *statements):
    with psycopg.connect(url, autocommit=True) as connection:
        for statement in statements:
            connection.execute(statement.replace("THIS", connection.info.dbname))


def assert_works(folder, url):
    with (
        closing(open_log(folder, url, create=True)) as one,
        closing(open_log(folder, url, create=True)) as other,
    ):
        before = one.offset()
        at_once(8, lambda n: (one, other)[n % 2].append(events(f"game{before + n}", 1, 2)))
        one.database.check_writable()

        assert other.offset() == before + 16
        assert [record.version for record in other.read(f"game{before}")] == [1, 2]


def test_a_server_works_behind_pgbouncer_in_transaction_mode(tmp_path, postgres, url):
    with PgBouncer(postgres) as bouncer:
        pooled = url.replace(f":{postgres.port}/", f":{bouncer.port}/")
        with Server(tmp_path / "data", "--postgres", pooled) as server:
            games = at_once(30, lambda _: server.create())
            at_once(30, lambda n: ok(games[n].act(0, "cheer", at=2)))

            assert at_once(30, lambda n: games[n].version) == [3] * 30
            ok(server.http.get("/readyz"))
        assert "30 games" in dungeonlog("check", "--postgres", pooled).stdout


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_any_encoding_works(tmp_path, postgres, encoding):
    assert_works(tmp_path, postgres.new_database(f"TEMPLATE template0 ENCODING '{encoding}'"))


@pytest.mark.parametrize(
    "setting",
    [
        "default_transaction_isolation = 'serializable'",
        "default_transaction_isolation = 'repeatable read'",
        "bytea_output = 'escape'",
        "standard_conforming_strings = off",
        'search_path = "Our Club"',
    ],
)
def test_the_databases_own_settings_work(tmp_path, url, setting):
    run(url, 'CREATE SCHEMA "Our Club"', f"ALTER DATABASE THIS SET {setting}")

    assert_works(tmp_path, url)


def test_a_schema_that_is_made_later_does_not_hide_the_log(tmp_path, url):
    assert_works(tmp_path, url)
    run(url, "CREATE SCHEMA postgres")

    assert_works(tmp_path, url)
    with closing(open_log(tmp_path, url)) as log:
        assert log.offset() == 32


def test_a_sequence_that_replication_left_behind_does_no_harm(tmp_path, url):
    assert_works(tmp_path, url)
    run(url, "ALTER SEQUENCE stored_events_notification_id_seq RESTART")

    assert_works(tmp_path, url)


@pytest.mark.parametrize(
    "spelling",
    [
        "postgres://postgres@127.0.0.1:{port}/{name}",
        "postgresql+psycopg://postgres@127.0.0.1:{port}/{name}",
        "jdbc:postgresql://127.0.0.1:{port}/{name}?user=postgres",
        "postgresql:///{name}?host=127.0.0.1&port={port}&user=postgres",
        "postgresql://postgres@127.0.0.1:{closed},127.0.0.1:{port}/{name}",
        "host=127.0.0.1 port={port} user=postgres dbname={name}",
    ],
)
def test_each_usual_spelling_of_the_address_works(tmp_path, postgres, url, spelling):
    name = url.rpartition("/")[2]

    assert_works(tmp_path, spelling.format(port=postgres.port, closed=free_port(), name=name))


def test_of_several_hosts_the_primary_is_taken_and_a_standby_alone_is_refused(tmp_path):
    with Postgres() as primary:
        assert_works(tmp_path, primary.url())
        with Standby(primary) as standby:
            hosts = f"127.0.0.1:{standby.port},127.0.0.1:{primary.port}"
            assert_works(tmp_path, f"postgresql://postgres@{hosts}/postgres")
            done = dungeonlog("serve", "--port", 0, "--data", tmp_path, "--postgres", standby.url())

    assert done.returncode == 2
    assert "read-only" in done.stderr


@pytest.mark.parametrize("has_log", [False, True])
def test_a_role_that_may_not_write_is_refused_at_start(tmp_path, url, has_log):
    if has_log:
        assert_works(tmp_path, url)
    run(url, "CREATE ROLE THIS LOGIN", "GRANT SELECT ON ALL TABLES IN SCHEMA public TO THIS")
    as_reader = url.replace("//postgres", "//" + url.rpartition("/")[2])

    done = dungeonlog("serve", "--port", 0, "--data", tmp_path, "--postgres", as_reader)

    assert done.returncode == 2
    assert "permission denied" in done.stderr


def test_a_primary_that_turned_read_only_is_left_for_a_new_connection(tmp_path, url):
    with closing(open_log(tmp_path, url, create=True)) as log:
        log.database.write(lambda work: work.execute("SET default_transaction_read_only = on"))
        with pytest.raises(Refusal, match="read-only"):
            log.append(events("a", 1, 1))

        log.append(events("a", 1, 1))


def test_appends_neither_wait_for_vacuum_nor_keep_it_out(tmp_path, url):
    vacuums_lock = "LOCK TABLE stored_events IN SHARE UPDATE EXCLUSIVE MODE NOWAIT"
    with closing(open_log(tmp_path, url, create=True)) as log:
        with psycopg.connect(url) as vacuum:
            vacuum.execute(vacuums_lock)
            log.append(events("a", 1, 1))

        def append_beside_vacuum(transaction):
            transaction.insert_events([StoredEvent("b", 1, "noted", b"")])
            run(url, "VACUUM stored_events")

        log.database.write(append_beside_vacuum)
        assert log.offset() == 2


def test_a_follower_misses_nothing_while_many_append(tmp_path, url):
    with closing(open_log(tmp_path, url, create=True)) as log:

        def append_or_follow(n):
            for version in range(1, 41) if n else ():
                log.append(events(f"game{n}", version, version))
            seen = [Cursor()]
            while not n and seen[-1].offset < 160:
                seen += log.page_after(seen[-1])
            return seen

        assert len(at_once(5, append_or_follow)[0]) == 1 + 160
