import re
import resource
import signal
import time
from contextlib import ExitStack
from random import Random

import pytest

from dungeonlog.api.http.connections import MAX_QUEUED
from tests.support.server import Server
from tests.support.wire import (
    CREATE,
    WAIT_SECONDS,
    answer_on,
    connect,
    eventually,
    head,
    is_closed,
    logged,
    open_streams,
)


def test_a_stream_that_is_not_read_is_dropped(long_game):
    server = long_game.server
    request = head("GET", f"{long_game.path}/stream", "X-Request-Id: deaf")
    with connect(server, request, window=4096):
        [line] = eventually(lambda: logged(server, request_id="deaf"))

        assert line["status"] == 200
        eventually(lambda: open_streams(server) == 0)


def test_a_quiet_stream_outlives_the_stall_limit(impatient):
    game = impatient.create()
    with impatient.http.stream("GET", f"{game.path}/stream?after={game.version}") as stream:
        with connect(impatient) as idle:
            assert is_closed(idle)
        time.sleep(0.5)
        version = game.step(Random(0))["game"]["version"]

        assert f"id: {version}" in stream.iter_lines()


def test_a_stream_with_a_request_queued_behind_it_ends_when_its_reader_goes(impatient):
    game = impatient.create("dungeon-noob")
    requests = head("GET", f"{game.path}/stream", "X-Request-Id: first") + head("GET", "/healthz")
    with connect(impatient, requests) as peer:
        assert peer.recv(12) == b"HTTP/1.1 200"
    game.step(Random(0))

    eventually(lambda: logged(impatient, request_id="first"))


def test_requests_queue_only_so_deep_on_one_connection(server):
    with connect(server, head("GET", "/healthz") * (MAX_QUEUED + 50)) as peer:
        answered = b"".join(iter(lambda: peer.recv(100_000), b""))

    assert re.findall(rb"HTTP/1.1 (\d+)", answered) == [b"200"] * (1 + MAX_QUEUED)
    assert b"connection: close" in answered.rpartition(b"HTTP/1.1")[2]


@pytest.mark.parametrize("connection", ["Upgrade, HTTP2-Settings", "Upgrade, close"])
@pytest.mark.parametrize("chunked", [False, True])
def test_an_offer_of_http2_is_declined_and_the_body_still_read(server, connection, chunked):
    """Java's HttpClient and `curl --http2` make this offer."""
    game, body = server.create(), b'{"reason":"Supper"}'
    framing = "Transfer-Encoding: chunked" if chunked else f"Content-Length: {len(body)}"
    lines = (f"Authorization: Bearer {game.tokens[0]}", f"Connection: {connection}", "Upgrade: h2c")
    if chunked:
        body = b"%x\r\n%s\r\n0\r\n\r\n" % (len(body), body)

    with connect(server, head("POST", f"{game.path}/resign", *lines, framing) + body) as peer:
        assert answer_on(peer).json()["event"].get("reason") == "Supper"


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_ends_the_streams_and_the_server_cleanly(own_server, stop):
    game = own_server.create()
    with own_server.http.stream("GET", f"{game.path}/stream") as stream:
        own_server.process.send_signal(stop)
        assert stream.read().startswith(b"retry:")

    assert own_server.process.wait(WAIT_SECONDS) == 0
    assert logged(own_server) == logged(own_server, message="request")


def test_a_stalled_request_cannot_hold_up_a_shutdown(tmp_path):
    request = head("POST", CREATE, "Content-Length: 9", "Expect: 100-continue")
    with (
        Server(tmp_path / "data", "--stall-seconds", "9999") as server,
        connect(server, request) as peer,
    ):
        assert peer.recv(12) == b"HTTP/1.1 100"
        server.process.terminate()

        assert server.process.wait(WAIT_SECONDS) == 0
    assert not logged(server, level="error")


def test_a_server_started_with_few_open_files_takes_more(tmp_path):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (128, hard))
    try:
        server = Server(tmp_path / "data")
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))
    with server, ExitStack() as peers:
        request = head("GET", f"{server.create().path}/stream")
        for _ in range(150):
            peers.enter_context(connect(server, request))

        eventually(lambda: open_streams(server) == 150)
