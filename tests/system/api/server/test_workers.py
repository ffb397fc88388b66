import json
import os
import signal
import socket
from contextlib import contextmanager
from random import Random

import httpx
import pytest

from tests.support.server import Server, dungeonlog, ok
from tests.support.streams import stream
from tests.system.api.server.test_wakeups import eventually


@pytest.fixture(params=["sqlite", "postgres"])
def store(request):
    if request.param == "sqlite":
        return ()
    return "--postgres", request.getfixturevalue("postgres").new_database()


def logged(server, words):
    lines = server.errors.read_text().split("\n")[:-1]
    return [line for line in map(json.loads, lines) if words in line["message"]]


def processes(server):
    """The job of each that has ever been ready, by process id."""
    return {line["pid"]: line["job"] for line in logged(server, "A process is ready")}


def gone(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return True
    return False


@contextmanager
def frozen(server, pid):
    """Whoever answers meanwhile is another process."""
    os.kill(pid, signal.SIGSTOP)
    try:
        reconnect(server)
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


def reconnect(server):
    server.http.close()
    server.http = httpx.Client(base_url=server.url, timeout=60, trust_env=False)


def port_is_free(server):
    with socket.socket() as caller:
        return caller.connect_ex(("127.0.0.1", server.http.base_url.port)) != 0


def test_each_process_answers_on_the_one_port_from_the_one_log(tmp_path, store):
    with Server(tmp_path / "data", "--workers", "2", "--no-projections", *store) as server:
        first, second = processes(server)
        with frozen(server, first):
            game = server.create()
        with frozen(server, second):
            version = game.step(Random(0))["game"]["version"]
        with frozen(server, first):
            assert game.version == version > game.created["game"]["version"]
        assert list(processes(server).values()) == ["api", "api"]


def test_a_process_that_dies_is_replaced_in_its_job(tmp_path, store):
    with Server(tmp_path / "data", "--workers", "3", *store) as server:
        game, before = server.create(), processes(server)
        assert sorted(before.values()) == ["api", "api", "api+projections"]

        for pid in before:
            os.kill(pid, signal.SIGKILL)
        eventually(lambda: len(processes(server)) == 6)

        after = [job for pid, job in processes(server).items() if pid not in before]
        assert sorted(after) == sorted(before.values())
        assert {line["pid"] for line in logged(server, "ended with status -9")} == set(before)
        reconnect(server)
        assert game.finish().view()["result"]
        assert ok(server.http.get("/v1/games", params={"wait": "true"}))["read"]["behind"] == 0


def test_a_replacement_that_cannot_start_is_tried_again(tmp_path):
    with Server(tmp_path / "data", "--workers", "2", DUNGEONLOG_OPERATOR_KEY="") as server:
        key = server.data / "operator-key"
        kept = key.read_text()
        key.write_text("")

        os.kill(min(processes(server)), signal.SIGKILL)
        eventually(lambda: logged(server, "operator-key is empty"))
        ok(httpx.get(f"{server.url}/healthz", trust_env=False))

        key.write_text(kept)
        eventually(lambda: len(processes(server)) == 3)


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_stops_them_all_and_ends_the_streams(tmp_path, store, stop):
    with Server(tmp_path / "data", "--workers", "2", *store) as server:
        with stream(server.create()) as messages:
            server.process.send_signal(stop)
            # A stream that was cut instead would raise.
            list(messages)

        assert server.process.wait(30) == 0
        assert server.process.stdout.read() == "", "the one announcement has been read"
        assert all(map(gone, processes(server)))
        assert {line["level"] for line in logged(server, "")} == {"info"}


def test_a_process_that_will_not_stop_is_killed(tmp_path):
    with Server(tmp_path / "data", "--workers", "2") as server:
        os.kill(min(processes(server)), signal.SIGSTOP)

        server.process.terminate()

        assert server.process.wait(30) == 0
        assert all(map(gone, processes(server)))


def test_no_process_outlives_a_killed_supervisor(tmp_path, store):
    with Server(tmp_path / "data", "--workers", "2", *store) as server:
        server.process.kill()

        # They all hold its standard output, which ends when the last of them does.
        server.process.communicate(timeout=30)
        assert port_is_free(server)


@pytest.mark.parametrize(
    ("file", "content", "complaint"),
    [("log.sqlite", "no database" * 99, "cannot be used"), ("operator-key", "", "is empty")],
    ids=["log", "key"],
)
def test_a_failed_start_is_reported_once(tmp_path, file, content, complaint):
    (tmp_path / file).write_text(content)

    done = dungeonlog(
        "serve", "--port", 0, "--data", tmp_path, "--workers", 3, DUNGEONLOG_OPERATOR_KEY=""
    )

    assert (done.returncode, done.stdout) == (2, "")
    [line] = done.stderr.splitlines()
    assert complaint in line
