"""A game that waits until everyone is there."""

from hashlib import sha256

import pytest

from tests.support.apps import App
from tests.support.forgery import fault_in, sealed_anew, verdict_on
from tests.support.server import ok, refused

CLOCK = {"seconds": 600, "on_expiry": "resign"}


def warnings_of(game):
    ok(game.post("/abort", "operator"))
    verdict = verdict_on(ok(game.get("/replay", "operator")))
    assert verdict.ok, verdict
    return {warning.code for warning in verdict.warnings}


def test_no_clock_runs_until_the_last_person_has_checked_in(server):
    seats = [{"name": "Ann"}, {"name": "Bob"}, {"name": "Bot", "bot": "random"}]
    game = server.create(seats=seats, check_in=True, clock=CLOCK)
    assert game.view()["to_check_in"] == [0, 1]

    first = ok(game.post("/check-in", 1, entropy="mine"))
    waiting = first["game"]
    assert (first["event"]["type"], first["event"]["text"]) == ("claimed", "Bob checks in.")
    assert first["event"]["entropy"] == sha256(b"mine").hexdigest()
    assert (waiting["status"], waiting["to_check_in"], waiting["deadline"]) == (
        "waiting",
        [0],
        None,
    )
    refused(game.act(1, "cheer"), 409, "game_waiting")

    started = ok(game.post("/check-in", 0))["game"]
    assert (started["status"], started["to_check_in"]) == ("playing", [])
    assert started["deadline"]
    assert "no_entropy" not in warnings_of(game)


def test_a_player_token_checks_in_and_an_official_names_the_seat(server):
    app = App(server)
    game = app.create("ann", "bob", check_in=True)
    ok(game.post("/check-in", app.token("ann"), entropy="hers"))
    refused(game.post("/check-in", "app"), 403, "forbidden")
    ok(game.post("/check-in", "app", seat=1))

    told = [(event["actor"], event["text"]) for event in game.events("app")[1:3]]
    assert told == [("seat:0", "Ann checks in."), ("app", "The app checks Bob in.")]
    assert [seat["player"] for seat in game.view("app")["seats"]] == ["ann", "bob"]
    assert "no_entropy" not in warnings_of(game)


def test_the_operators_entropy_proves_nothing(server):
    game = server.create(check_in=True)
    for seat in (0, 1):
        ok(game.post("/check-in", "operator", seat=seat, entropy="chosen by the server"))

    assert "no_entropy" in warnings_of(game)


def test_a_claim_and_a_join_count_as_one(server):
    seats = [{"name": "Ann"}, {"name": "Bob", "invite": True}, {"open": True}]
    game = server.create(seats=seats, check_in=True)
    assert game.view()["to_check_in"] == [0, 1]
    refused(game.post("/check-in", "referee", seat=1), 409, "game_waiting")

    ok(game.post("/claims", invite=game.created["seats"][1]["invite"]))
    assert ok(game.post("/join", name="Cat"))["game"]["to_check_in"] == [0]
    assert ok(game.post("/check-in", 0))["game"]["status"] == "playing"
    assert "no_entropy" in warnings_of(game)


def test_entropy_is_given_once_and_a_retry_gets_the_first_answer(server):
    game = server.create(check_in=True)
    first = ok(game.post("/check-in", 0, key="k", entropy="one"))

    assert ok(game.post("/check-in", 0, key="k", entropy="one")) == first
    refused(game.post("/check-in", 0, entropy="two"), 409, "invite_claimed")
    refused(server.create().post("/check-in", 0), 409, "invite_claimed")


@pytest.mark.parametrize(("who", "body"), [(None, {}), (None, {"seat": 0}), (1, {"seat": 0})])
def test_nobody_else_checks_a_seat_in(server, who, body):
    refused(server.create(check_in=True).post("/check-in", who, **body), 403, "forbidden")


def test_a_check_in_by_another_seat_does_not_verify(server):
    game = server.create(check_in=True)
    ok(game.post("/check-in", 0))
    replay = ok(game.get("/replay", "operator"))
    replay["events"][1]["actor"] = "seat:1"

    assert fault_in(sealed_anew(replay)) == ("rules", 2)


def test_whoever_came_can_be_given_the_game(server):
    app = App(server)
    game = app.create("ann", "bob", check_in=True)
    ok(game.post("/check-in", 0))
    ended = ok(game.post("/adjudication", "app", winners=[0], reason="Bob did not come."))["game"]

    assert (ended["result"]["winners"], ended["to_check_in"]) == ([0], [])
    refused(game.post("/check-in", 1), 409, "game_finished")
    assert ok(app.get("/v1/players/ann", wait="true"))["record"]["won"] == 1
    assert verdict_on(ok(game.get("/replay"))).ok


def test_a_check_in_does_not_bring_an_erased_name_back(server):
    game = server.create(seats=[{"name": "Ann"}, {"name": "Bob"}], check_in=True)
    ok(game.post("/erasures", 0))
    for seat in (0, 1):
        ok(game.post("/check-in", seat))
    ok(game.post("/erasures", 1))

    assert game.view()["names"] == ["Player 1", "Player 2"]
    assert warnings_of(game) == {"no_entropy", "shared_token"}


def test_a_game_that_only_waits_for_check_ins_has_no_seat_to_claim(server):
    app = App(server)
    app.create("ann", "bob", check_in=True)
    with_a_seat = app.create("ann", {"open": True}, check_in=True)

    listed = ok(app.get("/v1/games", open="true", wait="true"))["games"]
    assert [game["id"] for game in listed] == [with_a_seat.id]


def test_a_reported_game_is_set_up_only_when_all_have_checked_in(server):
    game = server.create(chance="reported", check_in=True)
    ok(game.post("/check-in", 0))
    refused(game.post("/start", 0), 409, "game_waiting")

    assert ok(game.post("/check-in", 1))["game"]["status"] == "waiting"
    refused(game.post("/start", 0), 409, "draw_needed")


def test_a_check_in_stores_no_second_copy_of_the_name(server):
    game = server.create(seats=[{"name": "Annika"}, {"name": "Bob"}], check_in=True)
    ok(game.post("/check-in", 0))

    assert game.get("/replay", "operator").text.count("Annika") == 1


def test_an_official_is_told_of_a_seat_that_does_not_exist(server):
    game = server.create(check_in=True)

    assert game.post("/check-in", "referee", seat=2).json()["code"] == "unknown_seat"
