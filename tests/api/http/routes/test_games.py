import hashlib
import json
from random import Random

from tests.support.forgery import verdict_on
from tests.support.server import ok, refused


def test_every_installed_ruleset_is_listed_described_and_playable(server, ruleset):
    listed = ok(server.http.get("/v1/rulesets"))["rulesets"]
    page = ok(server.http.get(f"/v1/rulesets/{ruleset.id}"))
    assert ruleset.id in [entry["id"] for entry in listed]
    assert page["seats"] == {"min": ruleset.seats[0], "max": ruleset.seats[-1]}
    assert list(page["rules"]) == list(ruleset.rules)

    game = server.create(ruleset.id, page["seats"]["min"], content=page["content"], seed="custom")
    game.finish(bot=ruleset.bot_names[-1])

    replay = ok(game.get("/replay"))
    assert replay["events"][0]["content"] == page["content"]
    assert verdict_on(replay).ok


def test_a_whole_game_ends_and_its_replay_holds_every_receipt(server):
    game = server.create(seed="abc")
    receipt = game.step(Random(0))["event"]["hash"]

    view = game.finish().view(0)

    assert (view["status"], view["actions"], view["to_act"]) == ("finished", [], [])
    replay = ok(game.get("/replay"))
    assert verdict_on(replay).dice == "checked"
    assert receipt in [event["hash"] for event in replay["events"]]
    assert replay["head"] == view["head"]
    assert replay["events"][0]["secret"] == hashlib.sha256(b"abc").hexdigest()
    refused(game.act(0, "cheer"), 409, "game_finished")


def test_the_same_seed_and_actions_give_the_same_state(server):
    one, two = (server.create(seed="twins").finish() for _ in range(2))

    assert one.id != two.id
    assert one.view("referee")["state"] == two.view("referee")["state"]
    assert one.view()["seeded"] and not server.create().view()["seeded"]


def test_an_earlier_version_shows_as_it_did_then(server):
    game = server.create()
    then = game.view(0)
    game.finish()

    assert game.view(0, version=2) == then
    assert game.view(version=1)["state"] is None
    refused(game.get(version=999), 404, "unknown_version")


def test_events_are_paged(server):
    game = server.create().finish()

    first = ok(game.get("/events", limit=3))
    rest = ok(game.get("/events", after=first["next"]))

    assert [event["type"] for event in first["events"]] == ["created", "started", "played"]
    assert first["events"] + rest["events"] == game.events()
    assert rest["next"] is None
    assert ok(game.get("/events", after=999)) == {"events": [], "next": None}


def test_a_live_game_shows_each_caller_only_its_own(server):
    game = server.create()
    hand = game.view(0)["state"]["players"][0]["hand"]
    ok(game.act(0, {"type": "pick", "card": hand[0]}))

    for who, sees in ((0, True), ("referee", True), (1, False), (None, False)):
        picked = game.events(who)[-1]
        assert ("card" in picked["action"], "card" in picked["facts"][0]) == (sees, sees)
        assert game.view(who)["state"]["players"][0]["pick"] == (hand[0] if sees else None)
        for event in game.events(who):
            assert not {"salt", "draws", "secret"} & set(event)


def test_a_live_replay_is_for_officials_and_has_no_secret(server):
    game = server.create()

    for who in (None, 0):
        refused(game.get("/replay", who), 403, "forbidden")
    for who in ("referee", "operator"):
        replay = ok(game.get("/replay", who))
        assert "secret" not in json.dumps(replay)
        assert verdict_on(replay).dice == "withheld"


def test_an_illegal_action_names_the_rule_and_the_version(server):
    game = server.create()

    problem = refused(game.act(0, {"type": "pick", "card": 99}), 409, "illegal_action")

    assert (problem["rule"], problem["version"], game.version) == ("SD-2", 2, 2)


def test_a_stale_action_is_told_the_current_version(server):
    game = server.create()
    ok(game.act(0, "cheer"))

    assert refused(game.act(1, "cheer", at=2), 409, "stale_version")["version"] == 3


def test_a_seat_resigns(server):
    answer = ok(server.create().post("/resign", 0, reason="Bedtime"))

    assert (answer["event"]["actor"], answer["event"]["reason"]) == ("seat:0", "Bedtime")
    assert answer["game"]["result"] == {"winners": [1], "reason": "resignation"}


def test_the_operator_aborts_once(server):
    game = server.create(referee=None)

    assert ok(game.post("/abort", "operator"))["game"]["result"]["reason"] == "aborted"
    refused(game.post("/abort", "operator"), 409, "game_finished")
