"""A game whose draws are entered. A driver answers a call's questions from the list in `draw`."""

from tests.support.server import Game, ok

DECK = {"id": "six", "cards": [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 9]}


def test_draws_are_asked_for_and_a_game_that_started_twice_verifies(user, server):
    seats = [{"name": "Ann"}, {"name": "Bob"}]
    request = {"seats": seats, "chance": "reported", "content": DECK}
    game = Game(server, user.client().create("showdown", request))
    bob = user.open(game, 1)
    cards = [9, 9, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1]

    bob.start(draw=cards)
    ok(game.post("/undos", "operator", expected_version=2, to_version=1, chance="fresh"))
    bob.start(draw=cards)
    event = bob.play({"type": "gamble"}, seat=0, draw=[7, 6])["event"]
    bob.resign()

    assert (event["actor"], event["seat"], event["facts"][0]["points"]) == ("seat:1", 0, 1)
    assert bob.verify() == {"ok": True, "dice": "reported", "warnings": ["shared_token"]}


def test_a_seat_makes_a_correction(user, server):
    request = {"seats": [{"name": "Ann"}, {"name": "Bob"}], "chance": "reported"}
    ann = user.open(Game(server, user.client().create("dungeon-fighter", request)), 0)
    ann.start(draw=["k1", "m1", "m2", "k2", 1])
    correction = {"type": "set_treasury", "what": "gold", "total": 5}

    event = ann.correct(correction, "We miscounted")["event"]

    assert (event["correction"], event["reason"]) == (correction, "We miscounted")
