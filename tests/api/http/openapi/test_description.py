import json
import re
from contextlib import ExitStack
from functools import cache
from random import Random
from urllib.parse import urljoin

import jsonschema_rs
import msgspec
import pytest
import schemathesis

from dungeonlog.api.http.openapi.files import built_in_rulesets
from dungeonlog.core.engine.actions import type_of
from dungeonlog.core.engine.errors import Code
from tests.support.server import ROOT, Game, choice_of, ok

CHECKED_IN = ROOT / "openapi"
BUILT_IN = built_in_rulesets()

each_built_in = pytest.mark.parametrize("built_in", BUILT_IN, ids=[r.id for r in BUILT_IN])


class Description:
    def __init__(self, document):
        self.document = document
        self.schemas = document["components"]["schemas"]
        self.operations = [each for path in document["paths"].values() for each in path.values()]
        self._validators = {}

    def resolve(self, schema):
        return self.schemas[schema["$ref"].rpartition("/")[2]]

    def validator(self, schema):
        if (key := json.dumps(schema)) not in self._validators:
            whole = schema | {"components": self.document["components"]}
            self._validators[key] = jsonschema_rs.Draft202012Validator(whole)
        return self._validators[key]

    def of(self, response):
        """What is promised for this answer's route and status."""
        path = re.sub(r"(?<=/games/)[^/]+", "{id}", response.request.url.path)
        path = re.sub(r"(?<=/reports/)[^/]+", "{report}", path)
        path = re.sub(r"/\d+(?=/|$)", "/{version}", path)
        operation = self.document["paths"][path][response.request.method.lower()]
        described = operation["responses"][str(response.status_code)]
        assert all(name in response.headers for name in described.get("headers", ()))
        return described

    def check(self, response):
        described, body = self.of(response), response.json()
        schema = described["content"][response.headers["content-type"]]["schema"]
        self.validator(schema).validate(body)
        assert response.is_success or f"`{body['code']}`" in described["description"]
        return response


@pytest.fixture(scope="module")
def description(server):
    return Description(ok(server.http.get("/openapi.json")))


@pytest.fixture(scope="module")
def published():
    return Description(json.loads((CHECKED_IN / "openapi.json").read_bytes()))


@cache
def standalone(name):
    schema = json.loads((CHECKED_IN / f"{name}.schema.json").read_bytes())
    return jsonschema_rs.validator_for(schema)


def objects_in(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for part in value:
            yield from objects_in(part)


def title(ruleset):
    return ruleset.id.title().replace("-", "")


def test_it_is_valid_openapi(description):
    schemathesis.openapi.from_dict(description.document).validate()


def test_every_schema_and_operation_is_described(published):
    assert [name for name, each in published.schemas.items() if not each.get("description")] == []
    assert all(operation["summary"] for operation in published.operations)
    assert all(f"`{code}`: " in published.schemas["Code"]["description"] for code in Code)


def test_no_name_depends_on_the_order_in_which_types_were_met(published):
    assert [name for name in published.schemas if name[-1].isdigit()] == []


@each_built_in
def test_every_action_fact_and_option_is_named(published, built_in):
    for union, kinds in (("Action", built_in.action_types), ("ShownFact", built_in.fact_types)):
        mapping = published.schemas[title(built_in) + union]["discriminator"]["mapping"]
        assert set(mapping) == {type_of(kind) for kind in kinds}
    options = published.schemas[f"{title(built_in)}Options"]["properties"]
    described = {name for name, option in options.items() if option.get("description")}
    assert described == set(built_in.options_type.__struct_fields__)


def test_every_union_of_named_types_has_a_true_discriminator(description):
    for schema in objects_in(description.document):
        named = [c["$ref"] for c in schema.get("anyOf", schema.get("oneOf", ())) if "$ref" in c]
        if len(named) > 1 and all(name.endswith("ReplayDocument") for name in named):
            # A discriminator must be a string, and a replay's format is a number.
            members = [description.resolve({"$ref": name})["properties"] for name in named]
            assert len({member["format_version"]["const"] for member in members}) == len(named)
        elif len(named) > 1:
            tag, mapping = (schema["discriminator"][key] for key in ("propertyName", "mapping"))
            assert sorted(mapping.values()) == sorted(named)
            for value, reference in mapping.items():
                member = description.resolve({"$ref": reference})
                assert member["properties"][tag]["const"] == value
                assert tag in member["required"]


def test_only_a_json_schema_and_a_changed_value_are_left_open(published):
    telling = {"$ref", "properties", "additionalProperties", "anyOf", "oneOf", "enum", "items"}

    def is_open(schema):
        inner = [schema.get(key) for key in ("items", "additionalProperties")]
        inner += schema.get("anyOf", []) + schema.get("prefixItems", [])
        bare = schema.get("type", "object") == "object" and not telling & set(schema)
        return bare or any(is_open(each) for each in inner if isinstance(each, dict))

    left_open = {
        "options_schema" if field == "options_schema" else f"{name}.{field}"
        for name, schema in published.schemas.items()
        for field, described in schema.get("properties", {}).items()
        if is_open(described)
    }

    assert left_open == {"options_schema", "Change.before", "Change.after", "PatchOperation.value"}


def test_a_tuple_has_its_length(published):
    tuples = [schema for schema in objects_in(published.schemas) if "prefixItems" in schema]

    assert tuples
    assert all(t["minItems"] == t["maxItems"] == len(t["prefixItems"]) for t in tuples)


def test_links_lead_to_operations_with_ids_of_their_own(description):
    ids = [operation["operationId"] for operation in description.operations]
    links = [
        link["operationId"]
        for operation in description.operations
        for response in operation["responses"].values()
        for link in response.get("links", {}).values()
    ]

    assert len(set(ids)) == len(ids)
    assert {"dungeonquest_get_game", "dungeon_noob_post_action"} <= set(links) <= set(ids)


def test_any_operation_may_time_out_be_limited_or_fail(published):
    for responses in (operation["responses"] for operation in published.operations):
        assert "`request_timeout`" in responses["408"]["description"]
        assert "Retry-After" in responses["429"]["headers"]
        assert "`internal_error`" in responses["500"]["description"]


def test_every_request_body_has_a_valid_example(published):
    for operation in published.operations:
        # A whole pack is too long for an example, and the ruleset's own route gives one.
        if "requestBody" in operation and not operation["operationId"].endswith("store_pack"):
            body = operation["requestBody"]["content"]["application/json"]
            assert "example" in body, f"Add one for {operation['operationId']} to examples.py."
            published.validator(body["schema"]).validate(body["example"])


def test_the_example_game_can_be_created(server, description, ruleset):
    path = f"/v1/{ruleset.id}/games"
    body = description.document["paths"][path]["post"]["requestBody"]["content"]["application/json"]

    ok(description.check(server.http.post(path, json=body["example"])), 201)


def test_an_unchanged_view_is_answered_as_described(server, description):
    game = server.create()
    known = {"If-None-Match": game.get().headers["ETag"]}

    again = server.http.get(game.path, headers=known)

    assert again.status_code == 304
    assert "content" not in description.of(again)


@each_built_in
def test_the_default_pack_fits_its_schema_and_a_misspelt_one_does_not(built_in):
    folder = ROOT / "core" / "games" / built_in.id.replace("-", "_") / "packs"
    pack = json.loads((folder / f"{built_in.default_pack}.json").read_bytes())

    standalone(f"{built_in.id}.pack").validate(pack)
    assert not standalone(f"{built_in.id}.pack").is_valid(pack | {"heros": []})


def test_the_answers_around_play_match_the_description(server, description, ruleset):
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
        game.post("/disputes/14/ruling", "referee", verdict="upheld", reason="Yes.", to_version=6),
        game.post("/tokens", "referee", seat=1),
        game.post("/stream-tickets", 0),
        filed := game.post("/reports", 0, description="Odd."),
        server.http.get("/v1/reports", headers=game.headers("operator")),
        server.http.get(
            f"/v1/reports/{filed.json()['id']}/replay", headers=game.headers("operator")
        ),
        game.get("/replay", "referee"),
        game.post("/abort", "referee"),
        game.get("/events"),
        game.get("", "not-a-token"),
    ]

    assert [answer.status_code for answer in answers if answer.is_error] == [400, 401]
    for answer in answers:
        description.check(answer)
    assert standalone("replay").is_valid(ok(game.get("/replay"))) == (ruleset in BUILT_IN)


@pytest.mark.parametrize("base", ["https://example.org/", "https://example.org/club/games/"])
def test_the_described_server_is_wherever_the_description_is_served(server, base):
    (described,) = ok(server.http.get("/openapi.json"))["servers"]

    assert urljoin(f"{base}openapi.json", described["url"]) == base


def checked_messages(description, stream):
    schema = description.of(stream)["content"]["text/event-stream"]["schema"]
    for line in stream.iter_lines():
        if line.startswith("data: "):
            message = json.loads(line.removeprefix("data: "))
            description.validator(schema).validate(message)
            yield message


@pytest.mark.parametrize("varied", [False, True], ids=["default", "varied"])
def test_a_whole_game_matches_the_description(server, description, ruleset, varied):
    check, rng, seats = description.check, Random(1), range(2)
    body = {"seats": [{"name": f"Player {seat}"} for seat in seats], "seed": "described"}
    if varied:
        body["options"] = msgspec.to_builtins(ruleset.random_options(len(seats), rng))
    game = Game(server, ok(check(server.http.post(f"/v1/{ruleset.id}/games", json=body)), 201))
    viewers, heard = [*seats, None], 0
    bot = "greedy" if "greedy" in ruleset.bot_names else "random"

    with ExitStack() as stack:
        opened = (
            server.http.stream("GET", f"{game.path}/stream", headers=game.headers(who))
            for who in viewers
        )
        streams = [checked_messages(description, stack.enter_context(each)) for each in opened]
        while True:
            views = {who: ok(check(game.get("", who, labels=True))) for who in viewers}
            now = views[None]
            for version in range(heard + 1, now["version"] + 1):
                assert {next(stream)["event"]["version"] for stream in streams} == {version}
            heard = now["version"]
            if now["result"]:
                break
            seat = rng.choice(now["to_act"])
            ok(check(game.act(seat, choice_of(bot, views[seat], rng), at=heard)))

    for who in viewers:
        ok(check(game.get("/events", who, limit=1000)))
        ok(check(game.get(f"/audit/{heard}", who)))
    replay = ok(check(game.get("/replay")))
    assert standalone("replay").is_valid(replay) == (ruleset in BUILT_IN)
    replay["events"][1]["facts"][0]["type"] = "no_such_fact"
    assert not standalone("replay").is_valid(replay)
