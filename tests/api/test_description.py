import re
from random import Random

import jsonschema_rs
import pytest

from tests.support.server import ok


@pytest.fixture(scope="module")
def description(server):
    return ok(server.http.get("/openapi.json"))


def check(description, response, game_id):
    path = re.sub(r"/\d+(?=/|$)", "/{version}", response.request.url.path.replace(game_id, "{id}"))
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
        game.get("/audit/9", "referee"),
        game.get("/audit/9"),
        game.get("/undos/preview", 0, to_version=2),
        game.post("/undos", 0, expected_version=11, to_version=2, chance="fresh"),
        game.post("/undos/12/votes", 1, approve=False),
        game.post("/disputes", 0, version=9, claim="No."),
        game.post("/disputes/14/ruling", "referee", verdict="upheld", reason="Yes.", to_version=8),
        game.post("/tokens", "referee", seat=1),
        game.get("/replay", "referee"),
        game.post("/abort", "referee"),
        game.get("/events"),
    ]

    assert [answer.status_code for answer in answers if answer.is_error] == [400]
    for answer in answers:
        check(description, answer, game.id)
