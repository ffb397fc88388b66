from random import Random

import jsonschema_rs
import pytest

from tests.support.server import ok


@pytest.fixture(scope="module")
def description(server):
    return ok(server.http.get("/openapi.json"))


def check(description, response, game_id):
    path = response.request.url.path.replace(game_id, "{id}")
    described = description["paths"][path][response.request.method.lower()]["responses"]
    schema = described[str(response.status_code)]["content"][response.headers["content-type"]]
    whole = schema["schema"] | {"components": description["components"]}
    jsonschema_rs.validate(whole, response.json())


def test_answers_match_the_description(server, description, ruleset):
    game, rng = server.create(ruleset.id, ruleset.seats[-1], seed="described"), Random(0)
    for _ in range(8):
        game.step(rng)
    seat = game.view()["to_act"][0]

    answers = [
        server.http.get("/v1/rulesets"),
        server.http.get(f"/v1/rulesets/{ruleset.id}"),
        game.act(seat, game.view(seat)["actions"][0]),
        game.act(seat, "no_such_action"),
        *(game.get(route, who) for route in ("", "/events") for who in (None, 0, "referee")),
        game.get("/replay", "referee"),
        game.post("/abort", "referee"),
        game.get("/events"),
    ]

    for answer in answers:
        check(description, answer, game.id)
