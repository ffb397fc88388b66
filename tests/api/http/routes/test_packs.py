import hashlib
import json
from contextlib import closing

import pytest

from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.side.tables import change_side_store
from tests.support.apps import App, bearer
from tests.support.cli import run_cli
from tests.support.server import OPERATOR_KEY, ok, refused

SEATS = [{"name": "Ann"}, {"name": "Bob"}]


def deck(name, card=1):
    return {"id": name, "cards": [card] * 12}


def sha256(pack):
    text = json.dumps(pack, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    return hashlib.sha256(text.encode()).hexdigest()


def store(server, token, pack):
    return server.http.post("/v1/showdown/packs", json=pack, headers=bearer(token))


def create(server, token, content, ruleset="showdown"):
    body = {"seats": SEATS, "content": content}
    return server.http.post(f"/v1/{ruleset}/games", json=body, headers=bearer(token))


def played(server, token, content):
    return ok(create(server, token, content), 201)["game"]["pack"]


@pytest.fixture
def app(server):
    return App(server)


def test_only_an_app_or_the_operator_stores_a_pack(server, app):
    for token in (None, app.token("ann"), server.create().tokens[0]):
        assert store(server, token, deck("refused")).status_code in (401, 403)

    refused(create(server, app.key, "refused"), 400, "invalid_content")


def test_a_stored_pack_is_its_owners_alone(server, app):
    owners = {app.key: deck("ours", 1), App(server).key: deck("ours", 2)}
    owners[OPERATOR_KEY] = deck("ours", 3)
    for key, pack in owners.items():
        refused(create(server, key, "ours"), 400, "invalid_content")
        assert ok(store(server, key, pack), 201) == {"id": "ours"}

    for key, pack in owners.items():
        summary = {"id": "ours", "sha256": sha256(pack), "built_in": False}
        assert played(server, key, "ours") == summary
    refused(create(server, None, "ours"), 400, "invalid_content")
    refused(create(server, app.key, "ours", "dungeonquest"), 400, "invalid_content")


@pytest.mark.parametrize("name", ["box", "showdown-1", "x" * 40])
def test_a_pack_never_takes_the_id_of_another(server, app, name):
    built_in, packs = played(server, app.key, "showdown-1"), [deck(name, 1), deck(name, 2)]

    ids = [ok(store(server, app.key, pack), 201)["id"] for pack in packs * 2]

    assert ids[:2] == ids[2:]
    assert [played(server, app.key, id)["sha256"] for id in ids[:2]] == list(map(sha256, packs))
    assert played(server, app.key, "showdown-1") == built_in


def test_a_pack_is_the_whole_body_that_stores_it(server, app):
    refused(store(server, app.key, {"content": deck("wrapped")}), 400, "invalid_content")


def test_a_stored_pack_outlives_the_process_and_a_replay_holds_it_whole(own_server, tmp_path):
    app = App(own_server)
    ok(store(own_server, app.key, deck("kept")), 201)
    own_server.restart()
    game = app.create("ann", "bob", content="kept")
    ok(game.post("/resign", 0))

    (tmp_path / "game.json").write_bytes((replay := game.get("/replay", "app")).content)

    assert ok(replay)["events"][0]["content"] == deck("kept")
    assert run_cli("verify", tmp_path / "game.json").returncode == 0


def test_the_schema_key_reaches_no_hash_and_no_event(server, app):
    named = deck("edited") | {"$schema": "/home/ann/box.schema.json"}

    ids = [ok(store(server, app.key, pack), 201)["id"] for pack in (named, deck("edited"))]

    assert ids == ["edited", "edited"]
    for content in (named, "edited"):
        game = app.create("ann", "bob", content=content)
        assert game.view()["pack"]["sha256"] == sha256(deck("edited"))
        assert ok(game.get("/replay", "app"))["events"][0]["content"] == deck("edited")


def test_a_schema_key_that_is_put_into_a_replay_breaks_its_chain(server, tmp_path):
    replay = ok(server.create(content=deck("sealed")).get("/replay", "referee"))
    replay["events"][0]["content"]["$schema"] = "anything"
    (tmp_path / "game.json").write_text(json.dumps(replay))

    done = run_cli("verify", tmp_path / "game.json", "--json")

    assert json.loads(done.stdout)["cause"] == "hash"


def test_a_changed_pack_under_a_built_in_id_is_told_apart(server):
    pack = ok(server.http.get("/v1/rulesets/dungeonquest"))["content"]
    original = {"id": "dungeonquest-2", "sha256": sha256(pack), "built_in": True}
    pack["tiles"][0]["copies"] += 1

    plain, changed = server.create("dungeonquest"), server.create("dungeonquest", content=pack)

    assert plain.view()["pack"] == original
    assert changed.view()["pack"] == original | {"sha256": sha256(pack), "built_in": False}


def test_an_app_lists_and_deletes_only_its_own_packs_and_their_games_go_on(server):
    app, other = App(server), App(server)
    for name in ("second", "first"):
        ok(app.post("/v1/showdown/packs", id=name, cards=[1] * 12), 201)
    game = app.create("ann", "bob", content="first")

    listed = ok(app.get("/v1/showdown/packs"))["packs"]
    refused(other.delete("/v1/showdown/packs/first"), 404, "unknown_pack")
    ok(app.delete("/v1/showdown/packs/first"))

    assert [one["id"] for one in listed] == ["first", "second"]
    assert listed[0]["sha256"] == game.view()["pack"]["sha256"]
    assert [ok(one.get("/v1/showdown/packs"))["packs"] for one in (app, other)] == [listed[1:], []]
    ok(game.act(0, "cheer"))


def test_a_stored_pack_keeps_its_id_when_a_later_release_ships_one_of_that_name(server, app):
    ok(store(server, app.key, deck("showdown-2")), 201)
    with closing(open_log(server.data, create=True)) as log:
        change_side_store(
            log.database,
            "UPDATE stored_packs SET id = replace(id, 'showdown-2', 'showdown-1') WHERE id LIKE ?",
            f"{app.id}%",
        )

    assert played(server, app.key, "showdown-1")["sha256"] == sha256(deck("showdown-2"))
    assert played(server, OPERATOR_KEY, "showdown-1")["built_in"]
