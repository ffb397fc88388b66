"""Apps, their keys, and their players' tokens."""

import json

import pytest

from tests.support.apps import App, bearer
from tests.support.cli import run_cli
from tests.support.in_process import InProcessServer
from tests.support.server import OPERATOR_KEY, Game, ok, refused

OPERATOR = bearer(OPERATOR_KEY)


@pytest.fixture
def app(server):
    return App(server)


def test_an_apps_game_names_the_app_and_is_erasable(app):
    game = app.create("ann", {"name": "Bob", "player": "bob", "invite": True}, tags=["cup"])
    view = game.view("app")

    assert (view["app"], view["tags"]) == ({"id": app.id, "name": "Club"}, ["cup"])
    assert view["erasable"] and view["viewer"]["sees_all"]
    assert [seat["invited"] for seat in view["seats"]] == [False, False]
    assert game.events()[0]["actor"] == "app"


def test_a_player_takes_one_seat_at_most(app):
    seats = [{"name": "Ann", "player": "ann"}] * 2

    refused(app.post("/v1/showdown/games", seats=seats), 400, "invalid_seats")


def test_one_player_token_plays_each_of_the_players_seats(app):
    first, second, ann = app.create("ann", "bob"), app.create("bob", "ann"), app.token("ann")

    actors = [ok(game.act(ann, "cheer"))["event"]["actor"] for game in (first, second)]

    assert actors == ["seat:0", "seat:1"]


def test_a_player_token_only_watches_once_its_seat_is_a_bots(app):
    game, ann = app.create("ann", "bob"), app.token("ann")
    ok(game.post("/resign", ann, bot="random"))

    refused(game.act(ann, "cheer"), 403, "forbidden")
    assert game.view(ann)["viewer"]["seat"] is None


def test_a_label_in_a_game_of_no_app_is_somebody_else(server, app):
    game = server.create(seats=[{"name": "Ann", "player": "ann"}, {"name": "Bob"}])

    refused(game.act(app.token("ann"), "cheer"), 403, "forbidden")


def test_a_removed_apps_games_stay(server, app):
    game = app.create("ann", "bob")
    ok(server.http.delete(f"/v1/apps/{app.id}", headers=OPERATOR))

    ok(game.act(0, "cheer"))
    assert app.id not in server.http.get("/v1/apps", headers=OPERATOR).text
    refused(server.http.post(f"/v1/apps/{app.id}/keys", headers=OPERATOR), 404, "unknown_app")


def test_an_app_erases_its_own_player_with_their_tokens(server, app):
    game, ann, other = app.create("ann", "bob"), app.token("ann"), App(server).create("ann", "bob")

    assert ok(app.delete("/v1/players/ann")) == {"games": 1, "not_erasable": []}

    assert game.view("app")["seats"][0] == {"seat": 0, "name": "Player 1", "invited": False}
    assert other.view("app")["seats"][0]["player"] == "ann"
    refused(game.get("", ann), 401, "bad_token")


def test_a_closed_server_creates_an_apps_games_and_only_their_rematches(tmp_path):
    with InProcessServer(tmp_path / "data", closed=True) as server:
        seats = {"seats": [{"name": "Ann"}, {"name": "Bob"}]}
        plain = Game(
            server, ok(server.http.post("/v1/showdown/games", json=seats, headers=OPERATOR), 201)
        )
        game = App(server).create("ann", "bob")
        for finished in (plain, game):
            ok(finished.post("/resign", 0))

        ok(game.post("/rematch", 0))
        refused(plain.post("/rematch", 0), 403, "forbidden")


def test_an_app_has_a_rate_limit_of_its_own(tmp_path):
    with InProcessServer(tmp_path / "data", rate_limit=2, app_rate_limit=10) as server:
        app, other = App(server), App(server)

        def admitted(get):
            return next(n for n in range(500) if get("/v1/rulesets").status_code == 429)

        assert admitted(server.http.get) < 20 <= admitted(app.get)
        ok(other.get("/v1/rulesets"))


def test_apps_are_managed_from_the_command_line(own_server):
    def apps(*args):
        done = run_cli("apps", *args, "--data", own_server.data, "--json")
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    def status(key):
        return own_server.http.get("/v1/reports", headers=bearer(key)).status_code

    added = apps("add", "Chess club")
    rotated = apps("rotate", added["id"])

    assert apps("list")["apps"] == [{"id": added["id"], "name": "Chess club"}]
    assert (status(added["key"]), status(rotated["key"])) == (401, 200)
    apps("remove", added["id"])
    assert apps("list") == {"apps": []}
    assert run_cli("apps", "remove", "nope", "--data", own_server.data).returncode == 2


@pytest.mark.parametrize("header", ["{}", "Token {}", "Bearer Bearer {}", 'Bearer "{}"'])
def test_a_key_that_is_sent_wrongly_creates_no_game_without_its_app(server, app, header):
    body = {"seats": [{"name": "Ann", "player": "ann"}, {"name": "Bob"}]}

    for key in (app.key, app.token("ann")):
        headers = {"Authorization": header.format(key)}
        answer = server.http.post("/v1/showdown/games", json=body, headers=headers)

        refused(answer, 401, "bad_token")


def test_an_app_that_joins_its_own_game_is_told_to_use_a_player_token(app):
    answer = app.create("ann", {"open": True}).post("/join", "app", name="Bob")

    refused(answer, 403, "forbidden")
    assert "/v1/player-tokens" in answer.json()["detail"]


def test_erase_says_when_it_has_passed_over_the_apps(server, app):
    app.create("leaver", "bob")
    erase = ("erase", "--player", "leaver", "--data", server.data)

    without, within = run_cli(*erase).stdout, run_cli(*erase, "--app", app.id).stdout

    assert "erased from 0 games" in without and "add --app ID" in without
    assert within == "erased from 1 game\n"
