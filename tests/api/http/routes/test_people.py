"""People who come and go: whose texts an erasure takes, and who can be made to play."""

from random import Random

import pytest

from tests.support.apps import App, bearer
from tests.support.forgery import verdict_on
from tests.support.server import OPERATOR_KEY, Game, ok, refused

ANN_AND_BOB = [{"name": "Annika"}, {"name": "Bobbie"}]
OPEN = {"open": True}


def finished(game):
    ok(game.post("/resign", 1))
    return game


def call(game, who):
    place = ok(game.post("/rematch", who))
    return Game(game.server, {"game": place["game"], "seats": [place]})


def all_text(game):
    return game.get("", "operator").text + game.get("/events", "operator").text


def names(game):
    return [seat["name"] for seat in game.view("operator")["seats"]]


def test_a_rematch_has_no_name_or_label_of_whoever_has_not_called(server):
    game = finished(App(server).create("annika", "bobbie", referee={"name": "Refina"}))

    rematch = call(game, 0)

    assert names(rematch) == ["Annika", "Player 2"]
    assert "bobbie" not in all_text(rematch).lower()
    assert "Refina" not in all_text(rematch)


@pytest.mark.parametrize("erased_in", [0, 1, 2])
def test_an_erasure_reaches_every_linked_game_and_only_that_person(server, erased_in):
    games = [finished(server.create(seats=ANN_AND_BOB))]
    for _ in range(2):
        rematch = call(games[-1], 0)
        rematch.tokens |= call(games[-1], 1).tokens
        ok(rematch.post("/resign", 1, reason="Tired"))
        games.append(rematch)

    ok(games[erased_in].post("/erasures", 1))

    for game in games:
        assert names(game) == ["Annika", "Player 2"]
        assert "Tired" not in all_text(game)


@pytest.mark.parametrize("seats", [[{"name": "Annika"}, OPEN, OPEN], [OPEN, OPEN]])
def test_whoever_left_a_waiting_game_erases_with_the_token_that_they_had(server, seats):
    game = server.create("dungeon-noob", seats)
    token = ok(game.post("/join", name="Bobbie"))["token"]
    ok(game.post("/resign", token, reason="Dinner"))

    erased = ok(game.post("/erasures", token))

    assert erased["event"]["type"] == "erased"
    assert erased["game"]["viewer"]["seat"] is None
    assert "Bobbie" not in all_text(game)
    assert "Dinner" not in all_text(game)


def test_whoever_left_does_not_erase_the_seats_next_holder(server):
    game = server.create("dungeon-noob", [{"name": "Annika"}, OPEN, OPEN])
    first = ok(game.post("/join", name="Bobbie"))["token"]
    ok(game.post("/resign", first))
    ok(game.post("/join", name="Carola"))

    ok(game.post("/erasures", first))

    assert names(game)[1] == "Carola"


def test_a_replaced_token_erases_nothing(server):
    game = server.create(seats=ANN_AND_BOB)
    ok(game.post("/tokens", "referee", seat=0))

    refused(game.post("/erasures", 0), 401, "bad_token")


def test_a_referees_invite_erases_only_the_referee(server):
    game = server.create(seats=ANN_AND_BOB, referee={"name": "Refina", "invite": True})
    invite = game.created["referee_invite"]

    refused(game.post("/erasures", invite, seat=0), 403, "forbidden")
    ok(game.post("/erasures", invite))

    assert "Refina" not in all_text(game)


@pytest.mark.parametrize("ending", ["erased in the old game", "erased in it", "adjudicated"])
def test_a_waiting_rematch_that_cannot_start_is_no_longer_on_offer(server, ending):
    game = finished(server.create())
    rematch = call(game, 0)

    if ending == "adjudicated":
        rematch.post("/adjudication", "operator", winners=[], reason="So")
    else:
        ok((rematch if ending == "erased in it" else game).post("/erasures", 0))

    assert (rematch.view()["status"], game.view()["rematch"]) == ("finished", None)


def test_nobody_waits_for_an_erased_player(server):
    app = App(server)
    game = finished(app.create("annika", "bobbie"))
    rematch = call(game, 0)

    ok(app.delete("/v1/players/bobbie"))

    assert rematch.view("operator")["result"]["reason"] == "cancelled"
    assert game.view("app")["rematch"] is None
    refused(game.post("/rematch", 0), 409, "cannot_rematch")


@pytest.mark.parametrize("how", ["handed over", "removed"])
def test_there_is_no_rematch_with_someone_who_has_gone(server, how):
    game = server.create()
    if how == "removed":
        ok(game.post("/forfeits", "referee", seat=1, reason="Rude"))
    else:
        ok(game.post("/resign", 1, bot="random"))
        ok(game.post("/abort", "referee"))

    refused(game.post("/rematch", 0), 409, "cannot_rematch")


@pytest.mark.parametrize("ending", ["withdrawn", "declined", "resigned"])
def test_after_an_offer_has_ended_a_call_makes_another(server, ending):
    game = finished(server.create())
    first = call(game, 0)
    if ending == "resigned":
        ok(first.post("/resign", 0))
    else:
        ok(game.post("/rematch/refusal", int(ending == "declined")))

    assert game.view()["rematch"] is None
    refused(game.post("/rematch/refusal", 0), 409, "cannot_rematch")
    second = call(game, 1)
    assert first.id != second.id == call(game, 0).id
    assert second.view()["status"] == "playing"
    refused(game.post("/rematch/refusal", 0), 409, "cannot_rematch")


def test_a_rematch_has_the_commitment_that_was_shown_before_the_call(server):
    game = finished(server.create(visibility="private"))
    promised = ok(game.get("/rematch", 0))["commitment"]

    assert call(game, 0).view(ok(game.post("/rematch", 1))["token"])["commitment"] == promised


def test_a_removed_apps_tokens_make_no_game_and_its_open_games_end(server):
    app = App(server)
    game, waiting = finished(app.create("annika", "bobbie")), app.create("annika", OPEN)
    playing = app.create("annika", "bobbie")

    ok(server.http.delete(f"/v1/apps/{app.id}", headers=bearer(OPERATOR_KEY)))

    refused(game.post("/rematch", 0), 403, "forbidden")
    assert [one.view("operator")["status"] for one in (waiting, playing)] == ["finished", "playing"]


def test_a_seat_that_has_left_has_no_say_in_later_play_and_cannot_win(server):
    game = server.create("dungeon-noob", 3)
    ok(game.post("/resign", 2))
    game.step(Random(0))

    refused(game.post("/undos", 2, expected_version=4, to_version=3), 403, "forbidden")
    refused(game.get("/undos/preview", 2, to_version=3), 403, "forbidden")
    answer = game.post("/adjudication", "referee", winners=[2], reason="So")
    assert "has left the game" in answer.json()["detail"]
    assert game.version == 4


def test_a_creator_with_no_seat_calls_the_game_off_and_erases_what_they_typed(server):
    seats = [{"name": "Annika", "invite": True}, {"name": "Bobbie", "invite": True}]
    game = server.create(seats=seats, referee=None)
    creator = game.created["creator_token"]
    ok(game.post("/claims", invite=game.created["seats"][0]["invite"]))

    assert ok(game.post("/abort", creator))["game"]["result"]["reason"] == "cancelled"
    ok(game.post("/erasures", creator))

    assert names(game) == ["Annika", "Player 2"]


def test_a_creator_has_no_say_once_the_game_has_started(server):
    game = server.create(seats=[OPEN, OPEN], referee=None)
    for name in ("Annika", "Bobbie"):
        ok(game.post("/join", name=name))

    refused(game.post("/abort", game.created["creator_token"]), 403, "forbidden")


def test_a_device_link_gives_one_more_token_once_and_a_replacement_ends_them_all(server):
    game = server.create()
    code, unused = (ok(game.post("/device-links", 0))["code"] for _ in range(2))

    second = ok(game.post("/claims", invite=code))["token"]

    assert [ok(game.get("/role", who))["role"] for who in (0, second)] == ["seat:0", "seat:0"]
    refused(game.post("/claims", invite=code), 409, "invite_claimed")
    ok(game.post("/tokens", "referee", seat=0))
    for answer in (game.get("", 0), game.get("", second), game.post("/claims", invite=unused)):
        refused(answer, 401, "bad_token")


def test_a_device_link_lasts_ten_minutes(own_server):
    game = own_server.create()
    early, late = (ok(game.post("/device-links", "referee"))["code"] for _ in range(2))

    own_server.advance(590)
    ok(game.post("/claims", invite=early))
    own_server.advance(11)
    refused(game.post("/claims", invite=late), 401, "bad_token")


def second_device(game, who):
    return ok(game.post("/claims", invite=ok(game.post("/device-links", who))["code"]))["token"]


def test_a_second_device_follows_its_person_into_the_rematch(server):
    game = finished(server.create())
    device, rematch = second_device(game, 0), call(game, 0)
    call(game, 1)

    first, again = (call(game, device).tokens[0] for _ in range(2))

    assert first == again != rematch.tokens[0]
    assert [ok(rematch.get("/role", who))["role"] for who in (0, first)] == ["seat:0", "seat:0"]
    assert [event["type"] for event in rematch.events()].count("device_linked") == 1
    ok(rematch.post("/resign", first))
    assert verdict_on(ok(rematch.get("/replay"))).ok


@pytest.mark.parametrize("how", ["replaced in it", "replaced in the old game", "handed over"])
def test_a_call_gives_no_way_into_a_seat_that_may_have_changed_hands(server, how):
    game = finished(server.create())
    device, rematch = second_device(game, 0), call(game, 0)
    call(game, 1)
    if how == "replaced in it":
        ok(rematch.post("/tokens", "operator", seat=0))
    elif how == "replaced in the old game":
        device = ok(game.post("/tokens", "operator", seat=0))["token"]
    else:
        ok(rematch.post("/resign", 0, bot="random"))

    refused(game.post("/rematch", device), 409, "invite_claimed")


@pytest.mark.parametrize("gone", ["player", "app"])
def test_an_invite_that_a_check_in_made_useless_keeps_nobody_waiting(server, gone):
    app = App(server)
    game = app.create("annika", {"name": "B", "player": "bobbie", "invite": True}, check_in=True)
    for who in (0, app.token("bobbie")):
        ok(game.post("/check-in", who))

    if gone == "player":
        ok(app.delete("/v1/players/bobbie"))
    else:
        ok(server.http.delete(f"/v1/apps/{app.id}", headers=bearer(OPERATOR_KEY)))

    assert game.view("operator")["status"] == "finished"


def test_a_referees_erasure_leaves_the_game_in_the_league_that_they_put_it_in(server):
    game = finished(App(server).create("annika", "bobbie", referee={"name": "Refina"}))
    retagged = ok(game.post("/tags", "referee", tags=["cup"]))["event"]["version"]

    assert ok(game.post("/erasures", "referee"))["game"]["tags"] == ["cup"]
    assert ok(game.post("/erasures", "referee", version=retagged))["game"]["tags"] == ["[erased]"]
