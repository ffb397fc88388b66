"""What a caller gets who asks for nothing."""

import json
from uuid import uuid4

import pytest

from tests.support.apps import App, bearer
from tests.support.forgery import verdict_on
from tests.support.server import OPERATOR_KEY, Game, ok, refused

GAMES = "/v1/showdown/games"
PAIR = {"seats": [{"name": "Ann"}, {"name": "Bob"}]}


def pick(game, seat):
    card = next(action for action in game.view(seat)["actions"] if action["type"] == "pick")
    return ok(game.act(seat, card))["game"]["version"]


def undo(game, who, to_version, **more):
    return game.post("/undos", who, expected_version=game.version, to_version=to_version, **more)


@pytest.mark.parametrize("asked", [{}, {"erasable": False}])
def test_a_strangers_game_is_anonymous_made_once_and_erasable(server, asked):
    headers = {"Idempotency-Key": str(uuid4())}
    first, again = (
        ok(server.http.post(GAMES, json=PAIR | asked, headers=headers), 201) for _ in "ab"
    )
    game = Game(server, first)

    assert first == again
    assert [event["actor"] for event in game.events()] == ["anonymous", "anonymous"]
    assert ok(game.post("/erasures", 0))["game"]["names"] == ["Player 1", "Bob"]
    assert "Ann" not in game.get("/replay", "operator").text


@pytest.mark.parametrize(
    "header", ["Bearer undefined", "Bearer null", "Bearer", "Bearer dla_0", OPERATOR_KEY]
)
def test_a_creation_with_no_valid_key_in_its_header_is_refused(server, header):
    refused(server.http.post(GAMES, json=PAIR, headers={"Authorization": header}), 401, "bad_token")


def test_a_games_token_creates_no_game(server):
    headers = bearer(server.create().tokens[0])

    refused(server.http.post(GAMES, json=PAIR, headers=headers), 401, "bad_token")


def test_a_label_takes_a_key(server):
    body = {"seats": [{"name": "Ann", "player": "ann@example.org"}, {"name": "Bob"}]}

    refused(server.http.post(GAMES, json=body), 403, "forbidden")
    made = ok(server.http.post(GAMES, json=body, headers=bearer(OPERATOR_KEY)), 201)
    assert Game(server, made).events()[0]["actor"] == "operator"


@pytest.mark.parametrize(
    ("by_app", "body", "reopen"),
    [
        (False, {}, "consent"),
        (False, {"policy": {"hand_over": False}}, "consent"),
        (False, {"referee": {"name": "Ref"}}, "officials"),
        (False, {"referee": {"name": "Ref"}, "policy": {"reopen": "consent"}}, "consent"),
        (True, {}, "officials"),
        (True, {"policy": {"hand_over": False}}, "officials"),
        (True, {"policy": {"reopen": "consent"}}, "consent"),
    ],
)
def test_only_officials_reopen_a_game_that_has_any(server, by_app, body, reopen):
    headers = bearer(App(server).key if by_app else None)
    game = Game(server, ok(server.http.post(GAMES, json=PAIR | body, headers=headers), 201))
    ok(game.post("/resign", 0))

    assert game.view()["policy"]["reopen"] == reopen
    assert undo(game, 0, 2).status_code == (403 if reopen == "officials" else 200)


def test_a_loser_against_a_bot_cannot_undo_the_loss_in_an_apps_game(server):
    game = App(server).create("ann", {"name": "Bot", "bot": "random"})
    ok(game.post("/resign", 0))

    refused(undo(game, 0, 2), 403, "forbidden")


def test_a_stranger_reads_no_words_in_an_apps_game(server):
    app = App(server)
    game = app.create("ann", "bob")
    ok(game.post("/notes", "app", text="SECRET: Bob may be cheating.", version=2))
    picked = pick(game, 0)
    ok(game.post("/disputes", 1, version=picked, claim="SECRET claim"))
    ok(undo(game, 0, 2, reason="SECRET reason"))
    view = game.view()
    seen = [view, game.view(version=view["version"]), game.events(), ok(game.get("/audit/2"))]

    assert (view["undo"]["reason"], view["dispute"]["claim"]) == ("[withheld]", "[withheld]")
    assert game.events()[2]["text"] == 'The app notes on line 2: "[withheld]"'
    assert "SECRET" not in json.dumps(seen)
    assert json.dumps(game.events(app.token("cat"))).count("SECRET") == 6

    ok(game.post("/resign", 0, reason="SECRET farewell"))
    replay = game.get("/replay")
    verdict = verdict_on(replay.json())

    assert "SECRET" not in replay.text
    assert "Ann" in replay.text
    assert (verdict.ok, verdict.withheld) == (True, 2 + 4)
    assert game.get("/replay", 1).text.count("SECRET") == 4


def test_anyone_reads_the_words_of_a_game_with_no_app(server):
    game = server.create()
    ok(game.post("/notes", "referee", text="Well played."))

    assert game.events()[2]["note"] == "Well played."


@pytest.mark.parametrize("who", [0, 1, "referee"])
def test_an_undo_between_the_picks_of_a_revealed_round_is_refused(server, who):
    game = server.create()
    between = pick(game, 0)
    pick(game, 1)

    assert refused(undo(game, who, between), 409, "splits_secret_round")["suggested_version"] == 2
    ok(undo(game, who, 2))


def test_only_an_official_may_insist(server):
    game = server.create()
    between = pick(game, 0)
    pick(game, 1)

    refused(undo(game, 1, between, exact=True), 409, "splits_secret_round")
    assert ok(undo(game, "referee", between, exact=True))["game"]["to_act"] == [1]
    assert verdict_on(ok(game.get("/replay", "referee"))).ok


def test_a_ruling_between_the_picks_is_refused_whole(server):
    game = server.create()
    between, revealed = pick(game, 0), pick(game, 1)
    dispute = ok(game.post("/disputes", 0, version=revealed, claim="Too late."))["event"]["version"]
    route, ruling = f"/disputes/{dispute}/ruling", {"verdict": "upheld", "reason": "So it was."}

    refused(game.post(route, "referee", to_version=between, **ruling), 409, "splits_secret_round")
    assert game.version == dispute
    ok(game.post(route, "referee", to_version=between, exact=True, **ruling))


def test_a_redo_cannot_return_between_picks_that_an_undone_branch_revealed(server):
    game = server.create()
    between = pick(game, 0)
    pick(game, 1)
    ok(undo(game, "referee", 2))
    picked_again = pick(game, 0)
    ok(game.act(1, "cheer"))

    refused(undo(game, "referee", between), 409, "splits_secret_round")
    ok(undo(game, "referee", picked_again))


def test_a_pick_that_nobody_has_seen_can_be_undone_alone(server):
    game = server.create(seats=3)
    between = pick(game, 0)
    pick(game, 1)

    assert ok(undo(game, "referee", between))["game"]["to_act"] == [1, 2]
