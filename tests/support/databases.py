"""Throwaway PostgreSQL and Redis servers on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
import uuid
from pathlib import Path

import psycopg
import pytest
import redis

from dungeonlog.core.store.side.tables import TABLES
from tests.support.wire import eventually

TABLES_OF_FORMAT_3 = (
    *(table.name for table in TABLES if table.since == 3),
    *("rosters", "inferred_changes", "unsummarised_games"),
)


def program(name):
    """Without it the test is left out, which CI does not allow."""
    debian = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")))
    found = shutil.which(
        name, path=os.pathsep.join([os.environ.get("PATH", ""), *debian, "/usr/sbin"])
    )
    if found is None:
        pytest.skip(f"left out, as {name} is not installed")
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class _Database:
    """`stop` and `start` keep the port and the data."""

    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="dungeonlog-test-"))
        self.port = free_port()
        self.process = None
        self.user = {}

    def _leave_root(self):
        """PostgreSQL and PgBouncer refuse to run as root."""
        if os.geteuid() == 0:
            self.user = {"user": "nobody"}
            shutil.chown(self.folder, "nobody")

    def start(self):
        with (self.folder / "output").open("a") as output:
            self.process = subprocess.Popen(
                self.command, cwd=self.folder, stdout=output, stderr=output, **self.user
            )
        for _ in range(1200):
            try:
                return self.ping()
            except (psycopg.OperationalError, redis.RedisError):
                assert self.process.poll() is None, (self.folder / "output").read_text()
                time.sleep(0.05)
        raise TimeoutError((self.folder / "output").read_text())

    def stop(self):
        """Abruptly, as in a crash."""
        self.process.send_signal(self.crash)
        self.process.wait()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)


class Postgres(_Database):
    crash = 3  # SIGQUIT is PostgreSQL's immediate shutdown, which needs recovery afterwards.

    def __init__(self):
        initdb, postgres = program("initdb"), program("postgres")
        super().__init__()
        self._leave_root()
        create = [
            initdb,
            "-D",
            "data",
            "-U",
            "postgres",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "--no-sync",
            "--no-locale",
        ]
        subprocess.run(create, cwd=self.folder, check=True, capture_output=True, **self.user)
        self.command = [postgres, "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]

    def url(self, database="postgres"):
        return f"postgresql://postgres@127.0.0.1:{self.port}/{database}"

    def ping(self):
        psycopg.connect(self.url()).close()

    def execute(self, sql):
        with psycopg.connect(self.url(), autocommit=True) as connection:
            cursor = connection.execute(sql)
            return cursor.fetchall() if cursor.description else None

    def new_database(self, options=""):
        name = f"test_{uuid.uuid4().hex}"
        self.execute(f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def fail_over(self, standby):
        """This server crashes, and the standby is promoted at its address."""
        self.stop()
        standby.execute("SELECT pg_promote()")
        standby.execute("ALTER SYSTEM RESET synchronous_standby_names")
        standby.stop()
        self.folder, standby.folder = standby.folder, self.folder
        self.start()


class Standby(Postgres):
    def __init__(self, primary, *, synchronous=False):
        _Database.__init__(self)
        self._leave_root()
        copy = ["-d", primary.url(), "-D", "data", "-R", "--checkpoint=fast", "--no-sync"]
        subprocess.run([program("pg_basebackup"), *copy], cwd=self.folder, check=True, **self.user)
        self.command = [*primary.command, "-p", str(self.port)]
        self._waits_for = primary if synchronous else None

    def start(self):
        super().start()
        if primary := self._waits_for:
            primary.execute("ALTER SYSTEM SET synchronous_standby_names = '*'")
            primary.execute("SELECT pg_reload_conf()")
            eventually(
                lambda: primary.execute("SELECT sync_state FROM pg_stat_replication") == [("sync",)]
            )

    def fall_behind(self):
        """It gets nothing more from its primary."""
        self.execute("ALTER SYSTEM RESET primary_conninfo")
        self.execute("SELECT pg_reload_conf()")
        eventually(lambda: not self.execute("SELECT pid FROM pg_stat_wal_receiver"))


class PgBouncer(_Database):
    """In transaction mode, with fewer connections to PostgreSQL than a server opens."""

    crash = 9

    def __init__(self, postgres):
        bouncer = program("pgbouncer")
        super().__init__()
        self._leave_root()
        (self.folder / "users").write_text('"postgres" ""')
        (self.folder / "ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port}\n[pgbouncer]\n"
            f"listen_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "auth_type = trust\nauth_file = users\npool_mode = transaction\n"
            "default_pool_size = 2\nserver_round_robin = 1\n"
        )
        self.command = [bouncer, "ini"]

    def ping(self):
        psycopg.connect(f"postgresql://postgres@127.0.0.1:{self.port}/postgres").close()


class Redis(_Database):
    crash = 9

    def __init__(self):
        server = program("redis-server")
        super().__init__()
        self.command = [server, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def send(self, *command):
        with redis.Redis.from_url(self.url) as client:
            return client.execute_command(*command)

    def ping(self):
        self.send("PING")
