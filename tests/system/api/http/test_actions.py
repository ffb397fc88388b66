"""An action meets the same HTTP handling as any other request."""

import re

import pytest

from tests.api.http.test_actions import CHEER
from tests.support.server import refused
from tests.support.wire import WAIT_SECONDS, answer_on, connect, eventually, head, is_closed, logged


@pytest.mark.parametrize("padding", [0, 10_000])
@pytest.mark.parametrize(("who", "status"), [(0, 200), (None, 403)])
def test_an_action_of_any_length_is_private_and_logged(server, who, status, padding):
    game = server.create()

    answer = server.http.post(
        f"{game.path}/actions", content=CHEER + " " * padding, headers=game.headers(who)
    )

    assert answer.headers["cache-control"] == "private, no-cache"
    assert answer.headers["vary"] == (
        "Accept, Accept-Encoding, Accept-Language, Authorization, Origin"
    )
    [line] = eventually(lambda: logged(server, request_id=answer.headers["x-request-id"]))
    assert (line["route"], line["status"]) == ("/v1/showdown/games/{id}/actions", status)


def posted(game, seat, body):
    lines = (f"Authorization: Bearer {game.tokens[seat]}", f"Content-Length: {len(body)}")
    return head("POST", f"{game.path}/actions", *lines) + body.encode()


def test_pipelined_actions_are_answered_in_their_order(server):
    game = server.create()
    sent = (
        posted(game, 0, CHEER) + posted(game, 1, CHEER.replace("2", "3")) + head("GET", game.path)
    )

    with connect(server, sent) as peer:
        answered = b""
        while answered.count(b'"fault":null') < 3:
            answered += peer.recv(100_000)

    assert re.findall(rb'"version":(\d),"head"', answered) == [b"3", b"4", b"4"]


def test_an_action_that_never_arrives_whole_runs_out_of_time(impatient):
    game = impatient.create()

    with connect(impatient, posted(game, 0, CHEER)[:-1]) as peer:
        refused(answer_on(peer), 408, "request_timeout")

    assert game.version == 2


def test_an_action_that_is_still_arriving_outlives_a_signal(own_server):
    game = own_server.create()
    request = posted(game, 0, CHEER)

    with connect(own_server, request[:-9]) as peer:
        with connect(own_server, head("GET", "/healthz")) as idle:
            answer_on(idle)
            own_server.process.terminate()
            assert is_closed(idle)
        peer.sendall(request[-9:])
        answer = answer_on(peer)

    assert (answer.json()["event"]["version"], answer.headers["connection"]) == (3, "close")
    assert own_server.process.wait(WAIT_SECONDS) == 0


def test_an_action_whose_sender_has_gone_is_carried_out_once(server):
    game = server.create()

    connect(server, posted(game, 0, CHEER)).close()

    eventually(lambda: game.version == 3)
    refused(game.act(0, "cheer", at=2), 409, "stale_version")


def test_a_client_may_wait_for_leave_to_send_its_action(server):
    game = server.create()
    lines = (f"Authorization: Bearer {game.tokens[0]}", f"Content-Length: {len(CHEER)}")

    with connect(
        server, head("POST", f"{game.path}/actions", *lines, "Expect: 100-continue")
    ) as peer:
        assert peer.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
        peer.sendall(CHEER.encode())
        assert answer_on(peer).json()["event"]["version"] == 3
