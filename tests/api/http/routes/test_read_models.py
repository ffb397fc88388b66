"""The read models over HTTP, and their commands."""

import json
from urllib.parse import quote

import jsonschema_rs
import pytest

from tests.support.cli import run_cli
from tests.support.in_process import InProcessServer
from tests.support.server import OPERATOR_KEY, ok, refused

OPERATOR = {"Authorization": f"Bearer {OPERATOR_KEY}"}
ROUTES = ("/v1/games", "/v1/disputes", "/v1/players/{player}", "/v1/stats/{ruleset}")


def look(server, path, headers=None, **query):
    return server.http.get(path, params={"wait": "true", **query}, headers=headers)


def seats(player, **second):
    return [{"name": "Ann", "player": player}, {"name": "Bob", **second}]


def test_a_client_waits_for_its_own_write_and_finds_an_open_seat(server):
    game = server.create(seats=seats("lobby", invite=True), visibility="public")
    server.create(seats=seats("lobby"), visibility="public")

    found = ok(look(server, "/v1/games", player="lobby", open="true", ruleset="showdown"))

    assert [(listed["id"], listed["open_seats"]) for listed in found["games"]] == [(game.id, [1])]
    assert game.created["seats"][1]["invite"] not in json.dumps(found)


@pytest.mark.parametrize("visibility", ["unlisted", "private"])
def test_only_the_operator_learns_the_id_of_a_game_that_is_not_public(own_server, visibility):
    game = own_server.create(seats=seats("ann"), visibility=visibility).finish()
    ok(game.post("/disputes", 0, version=2, claim="Hm"))
    description = ok(own_server.http.get("/openapi.json"))

    for route in ROUTES:
        path = route.format(player="ann", ruleset="showdown")
        assert (
            game.id
            not in look(own_server, path).text + look(own_server, path, game.headers(0)).text
        )
        answer = look(own_server, path, OPERATOR)
        assert (game.id in answer.text) == ("stats" not in route)
        schema = description["paths"][route]["get"]["responses"]["200"]["content"][
            "application/json"
        ]["schema"]
        jsonschema_rs.validate(schema | {"components": description["components"]}, ok(answer))


@pytest.mark.parametrize("label", ["Zoë 🐉", "a//b/", "x' OR 1=1 --", '*"],[', "100%"])
def test_a_players_label_stays_text(server, label):
    server.create(seats=seats(label))

    page = ok(look(server, f"/v1/players/{quote(label, safe='')}"))

    assert (page["player"], page["record"]["live"]) == (label, 1)


def test_bad_lookups_name_their_cause(server):
    refused(look(server, "/v1/disputes"), 403, "forbidden")
    refused(look(server, "/v1/games", {"Authorization": "Bearer x"}), 401, "bad_token")
    refused(look(server, "/v1/stats/chess"), 404, "unknown_ruleset")
    refused(look(server, "/v1/games", status="over"), 400, "malformed_request")
    refused(look(server, "/v1/games", status="playing", open="true"), 400, "malformed_request")


def test_statistics_ignore_a_header_that_is_meant_for_a_proxy(server):
    ok(server.http.get("/v1/stats/showdown?wait=true", auth=("ann", "swordfish")))


def test_rebuild_builds_what_no_worker_did_and_the_lag_is_in_the_metrics(tmp_path):
    with InProcessServer(tmp_path / "data", no_projections=True) as server:
        server.create(visibility="public")
        refused(server.http.get("/v1/games"), 503, "projection_unavailable")

        rebuilt = run_cli("rebuild", "--data", server.data, "--only", "games")
        server.create(visibility="public")

        assert (rebuilt.returncode, rebuilt.stdout) == (0, "rebuilt games\n")
        assert rebuilt.stderr == "", "only a terminal shows progress"
        assert ok(server.http.get("/v1/games"))["read"] == {
            "position": 2,
            "behind": 2,
            "stopped": False,
        }
        assert 'dungeonlog_projection_lag{projection="games"} 2.0' in server.metrics()
    assert "Name one of" in run_cli("rebuild", "--data", server.data, "--only", "x").stderr
