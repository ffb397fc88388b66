from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.replays import independent_verifier
from tests.support.server import ok, refused

SEATS = [{"name": "Ann", "invite": True}, {"name": "Bob", "invite": True}]


@pytest.fixture
def game(server):
    return server.create(seats=SEATS, referee={"name": "Ref", "invite": True}, visibility="private")


def invite(game, seat):
    return game.created["seats"][seat]["invite"]


def claim(game, seat, **body):
    game.tokens[seat] = ok(game.post("/claims", invite=invite(game, seat), **body))["token"]


def test_the_game_starts_with_the_last_claim_and_mixes_in_everyones_entropy(game):
    waiting = game.view(invite(game, 0))
    assert (waiting["status"], waiting["open_seats"], waiting["state"]) == ("waiting", [0, 1], None)
    assert not any("token" in seat for seat in game.created["seats"])

    claim(game, 1, name="Robert", entropy="b")
    refused(game.act(1, "cheer"), 409, "game_waiting")
    refused(game.post("/resign", invite(game, 0)), 403, "forbidden")
    claim(game, 0, entropy="a")

    view = game.view(0)
    assert (view["status"], view["commitment"]) == ("playing", waiting["commitment"])
    assert [(s["name"], s["invited"]) for s in view["seats"]] == [("Ann", True), ("Robert", True)]
    assert independent_verifier.verify(game.finish().get("/replay", 0).text)["dice"] == "checked"


def test_entropy_changes_the_dice_of_one_secret(server):
    def deal(entropy):
        game = server.create(seats=[SEATS[0], {"name": "Bob"}], seed="same", options={"rounds": 4})
        claim(game, 0, entropy=entropy)
        return game.view("referee")["state"]

    assert deal("one") == deal("one") != deal("two")


def test_the_referee_claims_too(game):
    claimed = ok(game.post("/claims", invite=game.created["referee_invite"], name="Judge"))

    assert (claimed["seat"], claimed["game"]["referee"]) == (
        None,
        {"name": "Judge", "invited": True},
    )
    assert ok(game.post("/abort", claimed["token"]))["event"]["actor"] == "referee"
    refused(game.post("/claims", invite=invite(game, 0)), 409, "game_finished")


def test_of_many_joiners_one_gets_the_seat_and_the_invite_is_spent(game):
    with ThreadPoolExecutor(10) as pool:
        answers = list(
            pool.map(lambda n: game.post("/claims", invite=invite(game, 0), key=str(n)), range(10))
        )

    assert sorted(answer.json().get("code", "") for answer in answers) == [
        "",
        *["invite_claimed"] * 9,
    ]
    refused(game.get("", invite(game, 0)), 401, "bad_token")


def test_a_repeated_claim_gets_its_token_again_until_that_is_replaced(own_server):
    game = own_server.create(seats=SEATS)
    first = game.post("/claims", invite=invite(game, 0), key="unguessable")
    own_server.restart()

    assert ok(game.post("/claims", invite=invite(game, 0), key="unguessable")) == ok(first)
    ok(game.post("/tokens", "referee", seat=0))
    refused(game.post("/claims", invite=invite(game, 0), key="unguessable"), 401, "bad_token")


def test_a_replaced_token_is_an_event_and_its_seat_no_longer_counts_as_invited(game):
    claim(game, 0)

    replaced = ok(game.post("/tokens", "operator", seat=0, reason="Leaked", key="k"))

    assert (replaced["event"]["type"], replaced["event"]["actor"]) == ("token_replaced", "operator")
    assert not game.view(replaced["token"])["seats"][0]["invited"]
    assert ok(game.post("/tokens", "operator", seat=0, reason="Leaked", key="k")) == replaced
    refused(game.get("", 0), 401, "bad_token")
    refused(game.post("/tokens", "operator", seat=5), 404, "unknown_seat")


def test_a_lost_invite_is_replaced_by_an_invite(game):
    new = ok(game.post("/tokens", "operator", seat=1))["invite"]

    refused(game.post("/claims", invite=invite(game, 1)), 401, "bad_token")
    assert ok(game.post("/claims", invite=new))["seat"] == 1


def test_an_undo_does_not_bring_back_a_replaced_token(server):
    game = server.create()
    ok(game.act(0, "gamble"))
    new = ok(game.post("/tokens", "referee", seat="referee"))["token"]

    ok(game.post("/undos", new, expected_version=4, to_version=2))

    refused(game.get("", "referee"), 401, "bad_token")
