"""A game whose draws are made at a real table. The test game adds nothing for it."""

import pytest

from tests.support.apps import App
from tests.support.forgery import verdict_on
from tests.support.server import ok, refused
from tests.support.wire import eventually

GAMBLE = {"type": "gamble"}
DECK = {"id": "six", "cards": [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 9]}


def entering(send):
    """Answers each question with its last outcome. Gives the answer and the draws."""
    draws = []
    while (answer := send(draws)).status_code == 409 and "draw" in answer.json():
        draws.append(answer.json()["draw"]["outcomes"][-1]["value"])
    return ok(answer), draws


@pytest.fixture
def waiting(server):
    return server.create(chance="reported", content=DECK)


@pytest.fixture
def game(waiting):
    entering(lambda draws: waiting.post("/start", 0, draws=draws))
    return waiting


def test_the_set_up_is_asked_for_a_draw_at_a_time_and_nothing_is_stored_meanwhile(waiting):
    first = refused(waiting.post("/start", 0), 409, "draw_needed")
    second = refused(waiting.post("/start", 0, draws=[9]), 409, "draw_needed")

    assert first["draw"]["prompt"] == "What came up for deck?"
    assert [one["value"] for one in first["draw"]["outcomes"]] == [1, 2, 3, 4, 5, 6, 9]
    assert [one["value"] for one in second["draw"]["outcomes"]] == [1, 2, 3, 4, 5, 6]
    assert [fact["card"] for fact in second["facts"]] == [9]
    assert (waiting.version, waiting.view()["status"]) == (1, "waiting")
    refused(waiting.post("/start", 0, draws=[9, 9]), 400, "impossible_draw")
    refused(waiting.post("/start"), 403, "forbidden")


def test_a_seat_enters_anothers_move_and_the_event_says_so(game):
    refused(game.act(0, GAMBLE, seat=1), 409, "draw_needed")
    refused(game.act(0, GAMBLE, seat=1, draws=[6, 6]), 400, "impossible_draw")

    event = ok(game.act(0, GAMBLE, seat=1, draws=[6]))["event"]

    assert (event["actor"], event["seat"], event["attested"]) == ("seat:0", 1, True)
    assert event["facts"][0]["points"] == 1
    assert event["text"] == "Player 0 enters this for Player 1."
    assert game.view(0, seat=1)["actions"] == game.view(1)["actions"]


def test_its_seats_see_all_and_a_spectator_does_not(game):
    assert game.view(0)["state"] == game.view("referee")["state"] != game.view()["state"]


def test_a_wrong_entry_is_undone_and_asked_for_again_the_set_up_too(game):
    ok(game.act(0, GAMBLE, draws=[6]))
    ok(game.post("/undos", 0, expected_version=3, to_version=game.view(0)["undo_to"]))
    ok(game.post("/undos/4/votes", 1, approve=True))
    assert ok(game.act(0, GAMBLE, draws=[1]))["event"]["facts"][0]["points"] == 0

    ok(game.get("/undos/preview", 0, to_version=1))
    ok(game.post("/undos", "referee", expected_version=game.version, to_version=1))
    refused(game.post("/start", 0), 409, "draw_needed")
    entering(lambda draws: game.post("/start", 1, draws=draws))
    ok(game.post("/resign", 1))

    verdict = verdict_on(ok(game.get("/replay")))
    assert (verdict.ok, verdict.dice) == (True, "reported")


def test_it_counts_in_a_record_and_its_rematch_is_reported_too(server):
    app = App(server)
    game = app.create("ann", "bob", chance="reported")
    entering(lambda draws: game.post("/start", "app", draws=draws))
    ok(game.post("/resign", 1))

    results = ok(app.get("/v1/results", wait="true"))["results"]

    assert [one["outcome"] for one in results] == ["won", "lost"]
    assert ok(game.post("/rematch", 0))["game"]["chance"] == "reported"


@pytest.mark.parametrize(
    "more",
    [
        {"seats": [{"name": "Ann"}, {"name": "Bot", "bot": "random"}]},
        {"clock": {"seconds": 5, "on_expiry": "nothing"}},
        {"seed": "1"},
    ],
)
def test_it_has_no_bot_clock_or_seed(server, more):
    body = {"seats": [{"name": "Ann"}, {"name": "Bob"}], "chance": "reported"} | more

    assert server.http.post("/v1/showdown/games", json=body).status_code == 400


def test_nobody_chooses_the_dice_of_any_other_game(server):
    game = server.create()

    refused(game.act(0, GAMBLE, draws=[6]), 400, "impossible_draw")
    refused(game.act(0, GAMBLE, seat=1), 403, "forbidden")
    refused(game.post("/start", 0), 403, "forbidden")


def test_a_game_that_everyone_came_to_does_not_lapse_when_its_set_up_is_undone(own_server):
    game, missed = (own_server.create(chance="reported", check_in=True) for _ in range(2))
    for seat in (0, 1):
        ok(game.post("/check-in", seat))
    entering(lambda draws: game.post("/start", 0, draws=draws))
    ok(game.post("/undos", "referee", expected_version=4, to_version=3))

    own_server.advance(8 * 86_400)

    eventually(lambda: missed.view()["result"])
    assert entering(lambda draws: game.post("/start", 0, draws=draws))[0]["game"]["result"] is None


@pytest.fixture
def noob(server):
    game = server.create("dungeon-noob", 4, chance="reported")
    entering(lambda draws: game.post("/start", 0, draws=draws))
    return game


def next_move(game, who):
    (seat,) = game.view()["to_act"]
    return game.act(who, game.view(seat)["actions"][0], seat=seat)


def correct(game, who):
    form = game.view("referee")["corrections"][0]
    answers = {
        one["field"]: one["answers"][-1]["value"] if one.get("answers") else one["least"]
        for one in form["questions"]
    }
    correction = {"type": form["type"], **answers}
    return game.post(
        "/corrections", who, expected_version=game.version, correction=correction, reason="So"
    )


def test_a_seat_that_resigned_records_on_and_one_that_was_removed_does_not(noob):
    ok(noob.post("/resign", 0))
    ok(noob.post("/forfeits", "referee", seat=1, reason="Rude"))

    refused(next_move(noob, 1), 403, "forbidden")
    for _ in range(2):
        ok(next_move(noob, 0))
    refused(correct(noob, 1), 403, "forbidden")
    ok(correct(noob, 0))


def test_a_seat_that_cannot_undo_its_correction_is_told_what_it_can_do(noob):
    for _ in range(4):
        ok(next_move(noob, 0))
    version = ok(correct(noob, 0))["game"]["version"]

    answer = noob.post("/undos", 0, expected_version=version, to_version=version - 1)

    assert "another correction" in refused(answer, 403, "forbidden")["detail"]


def test_a_spectator_enters_no_move_and_no_bot_takes_a_seat(game):
    refused(game.act(None, GAMBLE, seat=1, draws=[6]), 403, "forbidden")
    refused(game.post("/resign", 0, bot="random"), 403, "forbidden")


@pytest.mark.parametrize(
    "value", [0, "", "6", "\x1b[2J\n" * 500], ids=lambda value: repr(value)[:9]
)
def test_an_impossible_draw_is_refused_in_one_short_line(game, value):
    detail = refused(game.act(0, GAMBLE, draws=[value]), 400, "impossible_draw")["detail"]

    assert "cannot come up" in detail
    assert (len(detail) < 500, "\x1b" in detail, "\n" in detail) == (True, False, False)


def test_a_draw_among_cards_that_are_all_alike_is_not_asked_for(server):
    game = server.create(chance="reported", content={"id": "fives", "cards": [5] * 12})

    assert ok(game.post("/start", 0))["game"]["status"] == "playing"
