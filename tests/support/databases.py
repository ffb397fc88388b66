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


def program(name):
    """Without it the test is left out, which CI does not allow."""
    debian = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")))
    found = shutil.which(name, path=os.pathsep.join([os.environ.get("PATH", ""), *debian]))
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
        if os.geteuid() == 0:
            # PostgreSQL refuses to run as root.
            self.user = {"user": "nobody"}
            shutil.chown(self.folder, "nobody")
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

    def new_database(self):
        name = f"test_{uuid.uuid4().hex}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)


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
