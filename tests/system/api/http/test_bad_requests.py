"""Each is refused while another game plays on, and none is logged as a fault."""

import select
from random import Random

import pytest

from tests.support.server import refused
from tests.support.wire import CREATE, answer_on, connect, eventually, head, is_closed, logged

HUNDRED_MB = 100_000_000


@pytest.fixture
def game(impatient):
    game = impatient.create("dungeon-noob")
    yield game
    play_on(game)
    assert not logged(impatient, level="error")


def play_on(game):
    before = game.version
    assert game.step(Random(0))["game"]["version"] > before


def has_answered(peer, seconds=0):
    return bool(select.select([peer], [], [], seconds)[0])


def test_a_huge_body_is_refused_by_its_length_before_any_is_sent(game):
    with connect(game.server, head("POST", CREATE, f"Content-Length: {HUNDRED_MB}")) as peer:
        assert "1 MiB" in refused(answer_on(peer), 413, "body_too_large")["detail"]
        assert is_closed(peer)


def test_a_huge_chunked_body_is_refused_long_before_its_end(server):
    start = head("POST", CREATE, "Transfer-Encoding: chunked") + b"%x\r\n" % HUNDRED_MB
    with connect(server, start + b" " * 2_000_000) as peer:
        play_on(server.create())
        refused(answer_on(peer), 413, "body_too_large")


def test_a_client_that_sends_a_huge_body_before_reading_still_gets_the_refusal(server):
    megabytes = (b" " * 1_000_000 for _ in range(100))

    refused(server.http.post(CREATE, content=megabytes), 413, "body_too_large")
    play_on(server.create())


@pytest.mark.parametrize(
    "body",
    [
        b"[" * 100_000,
        b'{"options":' + b"[" * 100_000 + b"]" * 100_000 + b"}",
        rb'{"seats":[{"name":"a\u0000"},{"name":"b"}]}',
        b'{"seats":[{"name":"a\x00"},{"name":"b"}]}',
        rb'{"seats":[{"name":"a\ud800"},{"name":"b"}]}',
        b'{"seats":[{"name":"a\xed\xa0\x80"},{"name":"b"}]}',
    ],
    ids=["brackets", "nested", "nul", "raw nul", "surrogate", "raw surrogate"],
)
def test_an_unusable_body_is_refused(game, body):
    refused(game.server.http.post(CREATE, content=body), 400, "malformed_request")


@pytest.mark.parametrize("digits", [30, 4_000, 9_000])
def test_a_huge_integer_is_refused_wherever_it_stands(game, digits):
    http, huge, headers = game.server.http, "9" * digits, game.headers(0)
    body = f'{{"expected_version":{huge},"action":{{"type":"roll"}}}}'

    refused(
        http.post(f"{game.path}/actions", content=body, headers=headers), 400, "malformed_request"
    )
    refused(game.get(version=huge), 400, "malformed_request")
    refused(game.get("/events", after=huge), 400, "malformed_request")
    for answer in (
        game.get(f"/audit/{huge}"),
        game.post(f"/undos/{huge}/votes", 0, approve=True),
        game.post(f"/disputes/{huge}/withdrawal", 0),
    ):
        assert answer.status_code == answer.json()["status"] == 404


@pytest.mark.parametrize(
    "start",
    [b"GET /healthz HTTP/1.1\r\nX-Slow: ", head("POST", CREATE, "Content-Length: 100000")],
    ids=["head", "body"],
)
def test_a_request_sent_a_byte_at_a_time_runs_out_of_time(game, start):
    with connect(game.server, start) as peer:
        play_on(game)
        eventually(lambda: has_answered(peer) or not peer.send(b"a"))
        answer = answer_on(peer)
        assert is_closed(peer)

    refused(answer, 408, "request_timeout")
    [line] = eventually(lambda: logged(game.server, request_id=answer.headers["x-request-id"]))
    assert line["status"] == 408


def test_a_page_may_read_that_its_body_came_too_slowly(game):
    start = head("POST", CREATE, "Content-Length: 9", "Origin: https://play.example.org")
    with connect(game.server, start) as peer:
        answer = answer_on(peer)

    refused(answer, 408, "request_timeout")
    assert answer.headers["access-control-allow-origin"] == "*"


def test_a_later_request_of_a_connection_is_timed_too(game):
    with connect(game.server, head("GET", "/healthz") + b"GET /hea") as peer:
        assert answer_on(peer).status_code == 200
        refused(answer_on(peer), 408, "request_timeout")


@pytest.mark.parametrize("sent", [b"", b"\r\n"])
def test_a_connection_that_asks_nothing_is_closed(game, sent):
    with connect(game.server, sent) as peer:
        assert is_closed(peer)


@pytest.mark.parametrize(
    "sent",
    [
        head("GET", "/healthz", "X-Long: " + "a" * 40_000),
        head("GET", "/" + "a" * 40_000),
        head("GET", "/healthz", *["A: b"] * 10_000),
        b"GET /healthz HTTP/1.1\r\nX-Endless: " + b"a" * 1_000_000,
    ],
    ids=["header", "path", "many", "endless"],
)
def test_an_oversized_head_is_refused(game, sent):
    with connect(game.server, sent) as peer:
        assert "32 KiB" in refused(answer_on(peer), 400, "malformed_request")["detail"]
        assert is_closed(peer)


@pytest.mark.parametrize(
    "sent",
    [b"\x16\x03\x01 hello", head("POST", CREATE, "Transfer-Encoding: chunked") + b"zz\r\n"],
    ids=["head", "chunk"],
)
def test_what_is_not_http_is_refused(game, sent):
    with connect(game.server, sent) as peer:
        refused(answer_on(peer), 400, "malformed_request")


def test_a_client_that_hangs_up_is_no_fault_of_the_server(game):
    connect(game.server, head("POST", CREATE, "Content-Length: 9", "X-Request-Id: gone")).close()

    [line] = eventually(lambda: logged(game.server, request_id="gone"))
    assert line["status"] == 400
