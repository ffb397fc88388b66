"""Every route of a game, with no token, another seat's, another game's and a replaced one."""

import re

import pytest

from tests.support.server import ok, refused

# Only seat 0 ever holds this card. No version, count or score in these games comes near it.
HIDDEN = re.compile(r"(?<![\w:.-])77(?![\w:-])")

ROUTES = {
    ("GET", ""): [{}, {"version": 2}, {"version": 3}, {"seat": 0}],
    ("GET", "/events"): [{}, {"frames": True}],
    ("GET", "/names"): [{}],
    ("GET", "/role"): [{}],
    ("GET", "/board.txt"): [{}, {"version": 3}, {"seat": 0}],
    ("GET", "/board.svg"): [{}, {"version": 3}, {"seat": 0}],
    # A stream never ends, so only its refusals can be tried here; its messages are the events.
    ("GET", "/stream"): [{"after": 99}],
    ("POST", "/stream-tickets"): [{}],
    ("GET", "/replay"): [{}],
    ("GET", "/audit/{version}"): [{}],
    ("GET", "/undos/preview"): [{"to_version": 2}, {"to_version": 3}],
    ("POST", "/actions"): [{"expected_version": 8, "action": {"type": "cheer"}, "seat": 0}],
    ("POST", "/undos"): [{"expected_version": 8, "to_version": 3}],
    ("POST", "/undos/{version}/votes"): [{"approve": True}],
    ("POST", "/disputes"): [{"version": 3, "claim": "?"}],
    ("POST", "/disputes/{version}/withdrawal"): [{}],
    ("POST", "/disputes/{version}/ruling"): [{"verdict": "upheld", "reason": "!"}],
    ("POST", "/tokens"): [{"seat": 0}],
    ("POST", "/claims"): [{"invite": "a guess"}],
    ("POST", "/reports"): [{"description": "?"}],
    ("GET", "/receipt"): [{}],
    ("POST", "/erasures"): [{}, {"seat": 0}],
    ("POST", "/check-in"): [{}, {"seat": 0}],
    ("POST", "/join"): [{"name": "Zed"}],
    ("GET", "/rematch"): [{}],
    ("POST", "/rematch"): [{}],
    ("POST", "/rematch/refusal"): [{}],
    ("POST", "/device-links"): [{}],
    ("POST", "/start"): [{}],
    ("POST", "/corrections"): [
        {"expected_version": 8, "correction": {"type": "none"}, "reason": "!"}
    ],
    ("POST", "/tags"): [{"tags": ["x"]}],
    ("POST", "/forfeits"): [{"seat": 0, "reason": "!"}],
    ("POST", "/adjudication"): [{"winners": [1], "reason": "!"}],
    ("POST", "/pause"): [{}],
    ("POST", "/resume"): [{}],
    ("POST", "/time"): [{"seat": 1, "seconds": 9}],
    ("POST", "/notes"): [{"text": "!"}],
    ("POST", "/abort"): [{}],
    ("POST", "/resign"): [{}],
}
OPEN_TO_A_SEAT = {"/undos", "/undos/{version}/votes", "/disputes", "/resign", "/erasures"}


@pytest.fixture(scope="module")
def seed(server):
    return next(s for s in map(str, range(99)) if 77 in hands(deal(server, s))[0])


def deal(server, seed):
    return server.create(
        seed=seed, referee={"name": "Ref"}, content={"id": "x", "cards": [77, *[1] * 11]}
    )


def hands(game):
    return [player["hand"] for player in game.view("referee")["state"]["players"]]


@pytest.fixture
def game(server, seed):
    """Seat 0 picked its card at 3, which was undone, and again at 5. It has a dispute behind it."""
    game, pick = deal(server, seed), {"type": "pick", "card": 77}
    ok(game.act(0, pick))
    ok(game.post("/undos", "referee", expected_version=3, to_version=2))
    ok(game.act(0, pick))
    ok(game.post("/disputes", 0, version=5, claim="Oops"))
    ok(game.post("/disputes/6/withdrawal", 0))
    game.tokens["replaced"] = game.tokens[0]
    game.tokens[0] = ok(game.post("/tokens", "referee", seat=0))["token"]
    return game


def calls(game, route, who):
    method, path = route
    for version in (2, 3, 5, 6) if "{version}" in path else (None,):
        for given in ROUTES[route]:
            send = game.get if method == "GET" else game.post
            yield send(path.format(version=version), who, **given)


def test_no_route_is_left_out(server):
    prefix = "/v1/showdown/games/{id}"
    paths = ok(server.http.get("/openapi.json"))["paths"]

    assert set(ROUTES) == {
        (method.upper(), path.removeprefix(prefix))
        for path, methods in paths.items()
        for method in methods
        if path.startswith(prefix)
    }


@pytest.mark.parametrize("route", ROUTES, ids=" ".join)
def test_a_foreign_or_replaced_token_gets_nowhere(server, game, route):
    for who in ("replaced", server.create().tokens[0], server.create().tokens["referee"]):
        for answer in calls(game, route, who):
            refused(answer, 401, "bad_token")
    assert game.version == 8


@pytest.mark.parametrize("route", ROUTES, ids=" ".join)
@pytest.mark.parametrize("who", [None, 1])
def test_a_spectator_or_another_seat_learns_nothing_and_oversteps_nothing(game, route, who):
    for answer in calls(game, route, who):
        assert answer.status_code < 500
        # The pack is public, and lists the card.
        assert not HIDDEN.search(answer.text.replace('"cards":[77,', ""))
        if "json" not in answer.headers["content-type"] or not answer.json().get("game", {}).get(
            "result"
        ):
            assert not re.search('"(salt|draws|secret)":', answer.text)
    if who is None or route[1] not in OPEN_TO_A_SEAT:
        assert game.version == 8


@pytest.mark.parametrize(
    "path", ["", "/events", "/audit/{version}", "/undos/preview", "/board.svg"]
)
def test_the_holder_does_see_the_card_there(game, path):
    texts = [answer.text.replace('"cards":[77,', "") for answer in calls(game, ("GET", path), 0)]

    assert HIDDEN.search("".join(texts))


def test_the_referee_sees_a_seats_actions_and_acts_for_it(game):
    view = game.view("referee", seat=1)

    played = ok(game.act("referee", view["actions"][0], seat=1))["event"]

    assert view == game.view(1, version=8)
    assert (played["actor"], played["seat"]) == ("referee", 1)
    refused(game.act("referee", "cheer", seat=7), 404, "unknown_seat")
