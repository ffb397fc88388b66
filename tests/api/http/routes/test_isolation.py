"""Every route of the API description against every kind of credential, aimed at one app's data."""

import time
from typing import NamedTuple

import pytest

from tests.support.apps import App, bearer
from tests.support.in_process import InProcessServer
from tests.support.server import OPERATOR_KEY, ok, refused

LABEL, TAG = "secret-label", "secret-tag"
G = "/v1/showdown/games/{id}"

OFFICIALS = {"operator", "app", "referee"}
SEAT = {"player", "seat"}
INSIDERS = OFFICIALS | SEAT | {"unseated player"}
STRANGERS = {"nobody", "other app", "other app's player"}
BACKENDS = {"operator", "app", "other app"}
PLAYERS = {"player", "unseated player", "other app's player"}
GAME_TOKENS = {"seat", "referee", "other game's seat"}
DEAD = {
    "wrong key",
    "wrong player token",
    "replaced key",
    "removed app",
    "removed app's player",
    "revoked player",
    "revoked player's seat",
    "expired player",
}
WATCHERS = INSIDERS | STRANGERS
NO_GAME_TOKEN = BACKENDS | PLAYERS | {"nobody"}
LIVE = WATCHERS | GAME_TOKENS


class Route(NamedTuple):
    """Whoever is not `admitted` gets 401 or 403."""

    admitted: set[str]
    given: dict | None = None


UNDO = {"expected_version": 3, "to_version": 2}
ROUTES = {
    f"GET {G}": Route(WATCHERS),
    f"GET {G}/names": Route(WATCHERS),
    f"GET {G}/role": Route(WATCHERS),
    f"GET {G}/events": Route(WATCHERS),
    f"GET {G}/board.txt": Route(WATCHERS),
    f"GET {G}/board.svg": Route(WATCHERS),
    f"GET {G}/audit/{{version}}": Route(WATCHERS),
    f"GET {G}/receipt": Route(WATCHERS),
    f"GET {G}/stream": Route(WATCHERS, {"after": 99}),
    f"GET {G}/replay": Route(OFFICIALS),
    f"GET {G}/undos/preview": Route(OFFICIALS | SEAT, {"to_version": 2}),
    f"POST {G}/stream-tickets": Route(WATCHERS - {"nobody"}),
    f"POST {G}/actions": Route(
        SEAT | OFFICIALS, {"expected_version": 3, "action": {"type": "cheer"}, "seat": 0}
    ),
    f"POST {G}/resign": Route(SEAT),
    f"POST {G}/abort": Route(OFFICIALS),
    f"POST {G}/forfeits": Route(OFFICIALS, {"seat": 0, "reason": "!"}),
    f"POST {G}/adjudication": Route(OFFICIALS, {"winners": [], "reason": "!"}),
    f"POST {G}/pause": Route(OFFICIALS),
    f"POST {G}/resume": Route(OFFICIALS),
    f"POST {G}/time": Route(OFFICIALS, {"seat": 0, "seconds": 1}),
    f"POST {G}/notes": Route(OFFICIALS, {"text": "!"}),
    f"POST {G}/undos": Route(OFFICIALS | SEAT, UNDO),
    f"POST {G}/undos/{{version}}/votes": Route(SEAT, {"approve": True}),
    f"POST {G}/disputes": Route(SEAT, {"version": 2, "claim": "?"}),
    f"POST {G}/disputes/{{version}}/withdrawal": Route(SEAT),
    f"POST {G}/disputes/{{version}}/ruling": Route(OFFICIALS, {"verdict": "upheld", "reason": "!"}),
    f"POST {G}/tokens": Route(OFFICIALS, {"seat": 0}),
    f"POST {G}/claims": Route(set(), {"invite": "a guess"}),
    f"POST {G}/check-in": Route(OFFICIALS | SEAT, {"seat": 0}),
    f"POST {G}/join": Route({"player", "unseated player"}, {"name": "Zed"}),
    f"GET {G}/rematch": Route(SEAT),
    f"POST {G}/rematch": Route(SEAT),
    f"POST {G}/rematch/refusal": Route(SEAT),
    f"POST {G}/device-links": Route(SEAT | {"referee"}),
    f"POST {G}/start": Route(set()),
    f"POST {G}/corrections": Route(
        OFFICIALS, {"expected_version": 3, "correction": {"type": "none"}, "reason": "!"}
    ),
    f"POST {G}/tags": Route(OFFICIALS, {"tags": [TAG]}),
    f"POST {G}/reports": Route(OFFICIALS | SEAT, {"description": "?"}),
    f"POST {G}/erasures": Route(OFFICIALS | SEAT, {"seat": 0}),
    "POST /v1/showdown/games": Route(
        BACKENDS | {"nobody"}, {"seats": [{"name": "A"}, {"name": "B"}]}
    ),
    "POST /v1/showdown/packs": Route(BACKENDS, {"id": "mine", "cards": [1] * 12}),
    "GET /v1/showdown/packs": Route(BACKENDS),
    "DELETE /v1/showdown/packs/{pack}": Route(BACKENDS),
    "GET /v1/rulesets/showdown": Route(LIVE),
    "GET /v1/rulesets": Route(LIVE),
    "GET /.well-known/jwks.json": Route(LIVE),
    "GET /v1/games": Route(NO_GAME_TOKEN, {"wait": "true"}),
    "GET /v1/disputes": Route(BACKENDS, {"wait": "true"}),
    "GET /v1/stats/{ruleset}": Route(LIVE, {"wait": "true"}),
    "GET /v1/results": Route(BACKENDS | PLAYERS, {"wait": "true"}),
    "GET /v1/players": Route(PLAYERS | {"app", "other app"}, {"wait": "true"}),
    "GET /v1/players/{player}": Route(NO_GAME_TOKEN, {"wait": "true"}),
    "DELETE /v1/players/{player}": Route(BACKENDS | PLAYERS - {"unseated player"}),
    "GET /v1/player-page": Route(NO_GAME_TOKEN, {"wait": "true", "player": LABEL}),
    "DELETE /v1/players": Route(BACKENDS | PLAYERS - {"unseated player"}, {"player": LABEL}),
    "GET /v1/reports": Route(BACKENDS),
    "GET /v1/reports/{report}/fixture": Route(BACKENDS),
    "GET /v1/reports/{report}/replay": Route(BACKENDS),
    "POST /v1/reports/{report}/closing": Route(BACKENDS, {"resolution": "Done"}),
    "GET /v1/feed": Route(BACKENDS | PLAYERS),
    "GET /v1/feed/stream": Route(BACKENDS | PLAYERS, {"after": "nowhere"}),
    "POST /v1/webhooks": Route(BACKENDS, {"url": "http://127.0.0.1:1/"}),
    "GET /v1/webhooks": Route(BACKENDS),
    "POST /v1/webhooks/{webhook}/resumption": Route(BACKENDS),
    "POST /v1/webhooks/{webhook}/secrets": Route(BACKENDS),
    "DELETE /v1/webhooks/{webhook}": Route(BACKENDS),
    "POST /v1/apps": Route({"operator"}, {"name": "New"}),
    "GET /metrics": Route({"operator"}),
    "GET /v1/apps": Route({"operator"}),
    "POST /v1/apps/{app}/keys": Route({"operator"}),
    "DELETE /v1/apps/{app}": Route({"operator"}),
    "POST /v1/player-tokens": Route({"app", "other app"}, {"player": LABEL}),
    "DELETE /v1/player-tokens": Route({"app", "other app"}, {"player": LABEL}),
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with InProcessServer(tmp_path_factory.mktemp("isolation") / "data") as running:
        yield running


@pytest.fixture(scope="module")
def dead(server):
    operator, replaced, removed, app = bearer(OPERATOR_KEY), App(server), App(server), App(server)
    table = app.create({"open": True}, {"open": True})
    tokens = {
        "wrong key": "dla_" + "0" * 48,
        "wrong player token": "dlp_" + "0" * 48,
        "replaced key": replaced.key,
        "removed app": removed.key,
        "removed app's player": removed.token(LABEL),
        "revoked player": (revoked := app.token(LABEL)),
        "revoked player's seat": ok(table.post("/join", revoked, name="Ann"))["token"],
        "expired player": app.token("brief", seconds=1),
    }
    ok(server.http.post(f"/v1/apps/{replaced.id}/keys", headers=operator), 201)
    ok(server.http.delete(f"/v1/apps/{removed.id}", headers=operator))
    ok(app.delete("/v1/player-tokens", player=LABEL))
    time.sleep(1)
    return tokens


class Club:
    """An app with one game, and a credential of each kind."""

    def __init__(self, server, visibility="public"):
        self.server, self.app, other = server, App(server), App(server)
        self.game = game = self.app.create(
            LABEL, "bob", tags=[TAG], visibility=visibility, referee={"name": "Ref"}, seed="1"
        )
        ok(game.act(0, "cheer"))
        self.report = ok(game.post("/reports", 0, description=TAG), 201)["id"]
        self.tokens = {
            "nobody": None,
            "operator": OPERATOR_KEY,
            "app": self.app.key,
            "referee": game.tokens["referee"],
            "seat": game.tokens[0],
            "player": self.app.token(LABEL),
            "unseated player": self.app.token("cat"),
            "other app": other.key,
            "other app's player": other.token(LABEL),
            "other game's seat": other.create(LABEL + "2", "bob").tokens[0],
        }

    def send(self, route, token):
        method, path = route.split()
        path = path.format(
            id=self.game.id,
            version=2,
            ruleset="showdown",
            player=LABEL,
            report=self.report,
            app=self.app.id,
            webhook="0",
            pack="none",
        )
        given = {"json" if method == "POST" else "params": ROUTES[route].given or {}}
        return self.server.http.request(method, path, headers=bearer(token), **given)

    def assert_untouched(self):
        view = self.game.view(self.tokens["player"])
        assert (view["version"], view["viewer"]["seat"]) == (3, 0)


@pytest.mark.parametrize("route", ROUTES)
def test_a_route_admits_only_those_that_it_is_for(server, dead, route):
    club, admitted = Club(server), ROUTES[route].admitted

    for who in DEAD:
        refused(club.send(route, dead[who]), 401, "bad_token")
    for who in LIVE - admitted:
        assert club.send(route, club.tokens[who]).status_code in (401, 403), who
    club.assert_untouched()
    for who in sorted(admitted):
        club = club if route.startswith("GET") else Club(server)
        status = club.send(route, club.tokens[who]).status_code
        assert status not in (401, 403) and status < 500, who


@pytest.mark.parametrize("route", ROUTES)
def test_a_stranger_learns_no_label_or_tag_and_changes_nothing(server, route):
    club = Club(server)

    for who in ("nobody", "other app's player", "other app"):
        answer = club.send(route, club.tokens[who]).text
        # These only repeat the label that was sent, which is another player's in another app.
        own = "/players/" in route or "/player-" in route
        assert TAG not in answer and f'"{LABEL}"' not in answer.replace(f'"{LABEL}"', "", own), who
    club.assert_untouched()


@pytest.mark.parametrize("route", [route for route in ROUTES if G in route])
def test_a_private_game_is_closed_to_all_who_have_no_place_in_it(server, route):
    club = Club(server, "private")

    for who in STRANGERS | {"unseated player"}:
        refused(club.send(route, club.tokens[who]), 401, "bad_token")


def test_a_finished_games_replay_withholds_labels_and_tags_from_strangers(server):
    club = Club(server)
    ok(club.game.post("/resign", 1))

    for who in WATCHERS:
        replay = club.game.get("/replay", club.tokens[who]).text
        assert (LABEL in replay, TAG in replay, "Bob" in replay) == (*[who in INSIDERS] * 2, True)
