"""Safe creation, open seats, leaving and rematches."""

from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

from tests.support.apps import App, bearer
from tests.support.forgery import verdict_on
from tests.support.server import Game, ok, refused

OPEN, HOST = {"open": True}, {"name": "Host"}
PAIR = {"seats": [HOST, {"name": "Guest", "invite": True}]}


def create(server, key, token=None, **body):
    headers = bearer(token) | {"Idempotency-Key": key}
    return server.http.post("/v1/showdown/games", json=PAIR | body, headers=headers)


def at_once(*calls):
    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(lambda call: call(), calls))


def assert_verifies(game):
    assert verdict_on(ok(game.get("/replay", "operator"))).ok


def test_a_repeated_creation_gets_the_same_game_and_tokens(own_server):
    key = str(uuid4())
    first, second = at_once(*[lambda: ok(create(own_server, key), 201)] * 2)
    ok(Game(own_server, first).post("/claims", invite=first["seats"][1]["invite"]))
    own_server.restart()

    assert first == second == ok(create(own_server, key), 201)
    assert first["game"]["erasable"]
    refused(create(own_server, key, seed="another"), 422, "idempotency_key_reused")


def test_a_key_belongs_to_its_sender_and_an_anonymous_one_must_be_long(server):
    games = {ok(create(server, "1", App(server).key), 201)["game"]["id"] for _ in range(2)}

    assert len(games) == 2
    refused(create(server, "1"), 400, "malformed_request")


@pytest.mark.parametrize(
    "body", [{"seats": [HOST, OPEN], "visibility": "private"}, {"seats": [HOST, OPEN | HOST]}]
)
def test_an_open_seat_has_no_name_and_no_private_game(server, body):
    refused(server.http.post("/v1/showdown/games", json=body), 400, "invalid_seats")


def test_of_those_who_join_the_last_seat_at_once_one_gets_it(server):
    game = server.create(seats=[HOST, OPEN])

    answers = at_once(*[lambda: game.post("/join", name="Ann", entropy="x")] * 6)

    won, *lost = sorted(answers, key=lambda answer: answer.status_code)
    assert (ok(won)["seat"], won.json()["game"]["status"]) == (1, "playing")
    assert all("took the last" in refused(one, 409, "no_open_seat")["detail"] for one in lost)
    ok(game.act(won.json()["token"], "cheer"))
    assert_verifies(game)


def test_a_repeated_join_gets_the_same_seat_and_token(server):
    game, key = server.create(seats=[HOST, OPEN, OPEN]), str(uuid4())

    assert ok(game.post("/join", key=key, name="Ann")) == ok(
        game.post("/join", key=key, name="Ann")
    )
    assert game.view()["open_seats"] == [2]


def test_an_apps_game_is_joined_once_by_each_of_its_players(server):
    app = App(server)
    game, ann = app.create("host", OPEN, OPEN), app.token("ann")

    joined = ok(game.post("/join", ann, name="Ann"))

    assert joined["game"]["seats"][1]["player"] == "ann"
    refused(game.post("/join", ann, name="Ann again"), 409, "already_seated")
    assert "player" not in game.view()["seats"][1]


def test_a_seat_that_is_given_up_opens_again_and_its_token_ends(server):
    game = server.create(seats=[HOST, OPEN, OPEN])
    ann = ok(game.post("/join", name="Ann", entropy="first"))["token"]

    left = ok(game.post("/resign", ann, key="leave"))

    assert (left["event"]["type"], left["game"]["open_seats"]) == ("left", [1, 2])
    assert ok(game.post("/resign", ann, key="leave")) == left
    refused(game.get("", ann), 401, "bad_token")
    assert [ok(game.post("/join", name=name, entropy=name))["seat"] for name in "BC"] == [1, 2]
    assert_verifies(game)


@pytest.mark.parametrize("seats", [[HOST, OPEN], [HOST, HOST | {"invite": True}], [OPEN, OPEN]])
def test_a_game_is_cancelled_by_its_host_or_its_last_person(server, seats):
    game = server.create(seats=seats)
    token = game.tokens[0] or ok(game.post("/join", name="Ann"))["token"]

    view = ok(game.post("/resign", token))["game"]

    assert (view["status"], view["result"]["winners"]) == ("finished", [])
    refused(game.post("/join", name="Late"), 409, "game_finished")
    assert_verifies(game)


def test_a_rematch_starts_when_every_person_has_called(server):
    clock = {"seconds": 600, "on_expiry": "bot"}
    game = server.create(seats=2, seed="known", clock=clock, visibility="private")
    refused(game.post("/rematch", 0), 409, "game_unfinished")
    ok(game.post("/resign", 0))

    first = ok(game.post("/rematch", 1, entropy="Bob's"))
    rematch = Game(server, {"game": first["game"], "seats": []})

    assert (first["seat"], first["game"]["status"]) == (1, "waiting")
    assert game.view(0)["rematch"] == rematch.id
    assert ok(game.post("/rematch", 1, entropy="Bob's"))["token"] == first["token"]
    view = ok(game.post("/rematch", 0))["game"]
    assert (view["status"], view["seeded"], view["erasable"]) == ("playing", False, True)
    assert (view["visibility"], view["clock"]["seconds"]) == ("private", 600)
    assert rematch.view(game.tokens["referee"])["viewer"]["sees_all"]
    refused(rematch.get("", game.tokens[0]), 401, "bad_token")
    assert_verifies(game)
    assert_verifies(rematch)


def test_two_who_call_for_a_rematch_at_once_get_one_game(server):
    app = App(server)
    game, tokens = app.create("ann", "bob"), [app.token("ann"), app.token("bob")]
    ok(game.post("/resign", 0))

    calls = at_once(*[lambda token=token: ok(game.post("/rematch", token)) for token in tokens])

    assert calls[0]["game"]["id"] == calls[1]["game"]["id"]
    view = Game(server, {"game": calls[0]["game"], "seats": []}).view(tokens[1])
    assert (view["status"], view["app"]["id"], view["viewer"]["seat"]) == ("playing", app.id, 1)
