"""Every POST of the API description, repeated under one `Idempotency-Key`."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from tests.support.apps import App, bearer
from tests.support.in_process import InProcessServer
from tests.support.server import OPERATOR_KEY, ok, refused

G = "/v1/showdown/games/{id}"
UNDO = {"expected_version": 3, "to_version": 2, "chance": "fresh"}
PAUSED, OVER = [("/pause", "referee", {})], [("/abort", "referee", {})]
DISPUTED = [("/disputes", 0, {"version": 3, "claim": "?"})]
HOOK = {"url": "http://127.0.0.1:1/", "types": ["erased"]}
SEATS = [{"name": "Ann"}, {"name": "Bob"}]

# Who sends it, the body, a change to the body if it can have one, and what must come before.
POSTS = {
    f"{G}/actions": (1, {"expected_version": 3, "action": {"type": "cheer"}}, {"seat": 1}),
    f"{G}/resign": (0, {}, {"reason": "Late"}),
    f"{G}/abort": ("referee", {}, {"reason": "Late"}),
    f"{G}/forfeits": ("referee", {"seat": 0, "reason": "!"}, {"seat": 1}),
    f"{G}/adjudication": ("referee", {"winners": [0], "reason": "!"}, {"winners": [1]}),
    f"{G}/pause": ("referee", {}, {"reason": "Lunch"}),
    f"{G}/resume": ("referee", {}, None, PAUSED),
    f"{G}/time": ("referee", {"seat": 0, "seconds": 1}, {"seconds": 2}),
    f"{G}/notes": ("referee", {"text": "!"}, {"text": "?"}),
    f"{G}/tags": ("referee", {"tags": ["a"]}, {"tags": ["b"]}),
    f"{G}/undos": (0, UNDO, {"reason": "Oops"}),
    f"{G}/undos/{{version}}/votes": (
        1,
        {"approve": True},
        {"approve": False},
        [("/undos", 0, UNDO)],
    ),
    f"{G}/disputes": (0, {"version": 3, "claim": "?"}, {"version": 2}),
    f"{G}/disputes/{{version}}/withdrawal": (0, {}, None, DISPUTED),
    f"{G}/disputes/{{version}}/ruling": (
        "referee",
        {"verdict": "upheld", "reason": "!"},
        {"reason": "?"},
        DISPUTED,
    ),
    f"{G}/tokens": ("referee", {"seat": 0}, {"seat": 1}),
    f"{G}/claims": (None, {}, {"entropy": "owl"}),
    f"{G}/check-in": (0, {}, {"entropy": "owl"}),
    f"{G}/start": (0, {}, {"draws": [1]}),
    f"{G}/join": (None, {"name": "Zed"}, {"name": "Zoe"}),
    f"{G}/rematch": (0, {}, {"entropy": "owl"}, OVER),
    f"{G}/rematch/refusal": (0, {}, None, [*OVER, ("/rematch", 1, {})]),
    f"{G}/device-links": (0, {}, None),
    f"{G}/stream-tickets": (0, {}, None),
    f"{G}/reports": (0, {"description": "?"}, {"description": "!"}),
    f"{G}/erasures": ("operator", {"seat": 0}, {"seat": 1}),
    "/v1/showdown/games": ("app", {"seats": SEATS}, {"seed": "1"}),
    "/v1/showdown/packs": ("app", {"id": "mine", "cards": [1] * 12}, {"id": "other"}),
    "/v1/reports/{report}/closing": ("operator", {"resolution": "Done"}, {"resolution": "No"}),
    "/v1/apps": ("operator", {"name": "New"}, {"name": "Other"}),
    "/v1/apps/{app}/keys": ("operator", {}, None),
    "/v1/player-tokens": ("app", {"player": "ann"}, {"player": "bob"}),
    "/v1/webhooks": ("app", HOOK, {"types": ["undo"]}),
    "/v1/webhooks/{webhook}/resumption": ("app", {}, None),
    "/v1/webhooks/{webhook}/secrets": ("app", {}, None),
}
WAITING = {
    f"{G}/claims": {"seats": [SEATS[0], {"name": "Bob", "invite": True}]},
    f"{G}/join": {"seats": [SEATS[0], {"open": True}]},
    f"{G}/check-in": {"check_in": True},
    f"{G}/start": {
        "chance": "reported",
        "clock": None,
        "content": {"id": "ones", "cards": [1] * 12},
    },
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    data = tmp_path_factory.mktemp("posts") / "data"
    with InProcessServer(data, no_projections=True, webhook_networks=("127.0.0.1",)) as running:
        yield running


def stored(server):
    with closing(sqlite3.connect(server.data / "log.sqlite")) as database:
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {name: database.execute(f"SELECT * FROM {name}").fetchall() for (name,) in tables}


def post(server, path, token, key, **body):
    return server.http.post(path, json=body, headers=bearer(token) | {"Idempotency-Key": key})


def test_no_post_is_left_out_and_each_declares_the_header(server):
    paths = ok(server.http.get("/openapi.json"))["paths"]
    posts = {path: methods["post"] for path, methods in paths.items() if "post" in methods}

    # The test game has no corrections, so another game's are tried below.
    assert {*POSTS, f"{G}/corrections"} == {
        path for path, one in posts.items() if one["tags"] in (["server"], ["showdown"])
    }
    for path, one in posts.items():
        assert "Idempotency-Key" in [given["name"] for given in one["parameters"]], path


@pytest.mark.parametrize("route", POSTS)
def test_a_repeat_gets_the_first_answer_and_stores_nothing(server, route):
    who, body, other, before = (*POSTS[route], [])[:4]
    clock = {"seconds": 86_400, "on_expiry": "nothing"}
    app, game = App(server), server.create(**{"clock": clock} | WAITING.get(route, {}))
    if route not in WAITING:
        ok(game.act(0, "cheer"))
    for step, actor, given in before:
        ok(game.post(step, actor, **given))
    names = {"id": game.id, "version": 4, "app": app.id}
    if "{report}" in route:
        names["report"] = ok(game.post("/reports", 0, description="?"), 201)["id"]
    if "{webhook}" in route:
        names["webhook"] = ok(app.post("/v1/webhooks", **HOOK), 201)["id"]
    if route.endswith("/claims"):
        body = {"invite": game.created["seats"][1]["invite"]}
    request = server, route.format(**names), (game.tokens | {"app": app.key}).get(who), game.id

    first = post(*request, **body)
    assert first.is_success, first.text
    held = stored(server)
    server.advance(1)

    assert ok(post(*request, **body), first.status_code) == first.json()
    if other:
        refused(post(*request, **body | other), 422, "idempotency_key_reused")
    assert stored(server) == held
    for name in {"key", "token", "ticket", "code"} & set(first.json()):
        assert first.json()[name] not in str(held)


def test_a_late_repeat_brings_back_no_key_token_or_webhook(server):
    app = App(server)
    token = ok(post(server, "/v1/player-tokens", app.key, "a", player="elodie"), 201)
    hook = ok(post(server, "/v1/webhooks", app.key, "b", **HOOK), 201)
    ok(app.delete("/v1/players/elodie"))
    ok(app.delete(f"/v1/webhooks/{hook['id']}"))

    assert ok(post(server, "/v1/player-tokens", app.key, "a", player="elodie"), 201) == token
    assert ok(post(server, "/v1/webhooks", app.key, "b", **HOOK), 201) == hook
    refused(server.http.get("/v1/feed", headers=bearer(token["token"])), 401, "bad_token")
    assert ok(app.get("/v1/webhooks"))["webhooks"] == []
    assert "elodie" not in str(stored(server))

    old, new, again = (
        ok(post(server, f"/v1/apps/{app.id}/keys", OPERATOR_KEY, key), 201)["key"] for key in "cdc"
    )
    assert again == old
    refused(server.http.get("/v1/feed", headers=bearer(old)), 401, "bad_token")
    ok(server.http.get("/v1/feed", headers=bearer(new)))


def test_a_late_call_makes_no_new_offer_of_a_rematch_that_was_turned_down(server):
    game = server.create()
    ok(game.post("/abort", "referee"))
    first = ok(game.post("/rematch", 0, key="call"))
    ok(game.post("/rematch/refusal", 1))
    version = game.version

    assert ok(game.post("/rematch", 0, key="call")) == first
    assert game.version == version


def test_a_repeated_correction_is_made_once(server):
    game = server.create("dungeon-noob")
    for _ in range(2):
        game.step(Random(0))
    correction = {"type": "set_hearts", "seat": 0, "hearts": 4}
    body = {"expected_version": 4, "correction": correction, "reason": "Miscounted"}

    first, again = (ok(game.post("/corrections", "referee", key="k", **body)) for _ in range(2))

    assert (first, game.version) == (again, 5)
