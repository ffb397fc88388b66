"""A request takes effect once, whatever the network does to it."""

import json

import pytest

from tests.support import faulty_proxy as faults
from tests.support.apps import App
from tests.support.server import ok
from tests.system.libraries.user import (
    ACTIONS,
    CHEER,
    GAMBLE,
    SILENCE_SECONDS,
    STREAM,
    moves,
    refusal,
    until,
)


def wait_a_second(status, code):
    problem = json.dumps({"status": status, "code": code, "detail": "Wait."})
    return faults.answer_with(status, problem, "application/problem+json", "Retry-After: 1")


def keys(requests):
    return {request.headers["idempotency-key"] for request in requests}


@pytest.mark.parametrize(
    "fault",
    [
        faults.drop_request,
        faults.drop_answer,
        faults.cut_answer_short,
        faults.repeat_request,
        faults.bad_gateway,
        faults.never_answer,
    ],
)
def test_a_move_is_made_once(user, server, proxy, fault):
    table = user.open(server.create(), client=user.client(silence_seconds=SILENCE_SECONDS))
    proxy.plan(ACTIONS, fault)
    played = table.play(CHEER)
    assert played["event"]["action"] == CHEER
    assert (proxy.faults_left, len(keys(proxy.requests(ACTIONS)))) == (0, 1)
    table.play(GAMBLE)
    assert moves(table.game) == ["cheer", "gamble"]
    table.agrees()


def test_a_game_is_created_and_checked_into_once(user, server, proxy):
    app = App(server)
    proxy.plan("POST .*/games$", faults.drop_answer)
    proxy.plan("POST .*/check-in$", faults.drop_answer)
    client = user.client(token=app.key)
    made = client.create("showdown", {"seats": [{"name": "Ann"}, {"name": "B", "bot": "random"}]})
    assert made["game"]["status"] == "waiting"
    table = client.open("showdown", made["game"]["id"], token=made["seats"][0]["token"])
    assert table.turn()["status"] == "playing"
    entries = ok(app.get("/v1/feed", types="created"))["entries"]
    assert ([entry["game"] for entry in entries], proxy.faults_left) == ([made["game"]["id"]], 0)


@pytest.mark.parametrize(("status", "code"), [(429, "rate_limited"), (503, "store_unavailable")])
def test_a_move_waits_for_retry_after(user, server, proxy, status, code):
    table = user.open(server.create())
    proxy.plan(ACTIONS, wait_a_second(status, code))
    table.play(CHEER)
    first, second = proxy.requests(ACTIONS)
    assert second.at - first.at >= 0.99
    assert (moves(table.game), len(keys([first, second]))) == (["cheer"], 1)


def test_a_stream_waits_for_retry_after(user, server, proxy):
    table = user.open(server.create())
    until(lambda: bool(proxy.requests(STREAM)), True)
    before = len(proxy.requests(STREAM))
    proxy.plan(STREAM, wait_a_second(429, "too_many_streams"))
    proxy.cut(STREAM)
    until(lambda: len(proxy.requests(STREAM)), before + 2)
    refused, accepted = proxy.requests(STREAM)[-2:]
    assert accepted.at - refused.at >= 0.99
    ok(table.game.act(1, CHEER))
    table.agrees()


def test_a_stale_decision_is_not_sent_again(user, server, proxy):
    table = user.open(server.create())
    seen = table.turn()

    def overtaken(exchange):
        ok(table.game.act("referee", GAMBLE, seat=0))
        until(lambda: table.view()["version"], seen["version"] + 1)
        faults.drop_request(exchange)

    proxy.plan(ACTIONS, overtaken)
    with refusal("stale_version"):
        table.play(CHEER)
    sent = [json.loads(request.body)["expected_version"] for request in proxy.requests(ACTIONS)]
    assert (sent, moves(table.game)) == ([seen["version"]] * 2, ["gamble"])
    table.turn()
    table.play(CHEER)
    table.agrees()


def test_a_decision_is_sent_with_the_version_that_it_was_made_from(user, server):
    table = user.open(server.create())
    table.turn()
    overtaking = ok(table.game.act("referee", GAMBLE, seat=0))["event"]
    until(lambda: [hash for _, hash, _ in table.updates()[-1:]], [overtaking["hash"]])
    with refusal("stale_version"):
        table.play(CHEER)
    assert moves(table.game) == ["gamble"]


def test_a_refusal_names_its_rule_and_is_not_retried(user, server, proxy):
    table = user.open(server.create())
    with refusal("illegal_action") as caught:
        table.play({"type": "pick", "card": 1000})
    assert (caught.value.status, caught.value.rule) == (409, "SD-2")
    assert "Pick one card a round" in caught.value.detail
    assert len(proxy.requests(ACTIONS)) == 1


def test_a_server_that_stays_away_is_unreachable(user, server, proxy):
    table = user.open(server.create(), client=user.client(retry_seconds=0.5))
    proxy.block(ACTIONS)
    with refusal("unreachable"):
        table.play(CHEER)
    proxy.unblock()
    table.play(GAMBLE)
    assert moves(table.game) == ["gamble"]


def test_a_player_who_has_left_erases_their_own_name(user, server):
    game = server.create(seats=[{"name": "Bartholomew"}, {"open": True}, {"open": True}])
    token = game.tokens[1] = ok(game.post("/join", name="Annabel"))["token"]
    ok(game.post("/resign", 1))
    assert game.get("", 1).status_code == 401
    assert "Annabel" in game.get("/events", 0).text

    user.client().erase_own_texts("showdown", game.id, token=token)

    left = game.get("/events", 0).text
    assert ("Annabel" in left, "Bartholomew" in left) == (False, True)
