"""What an app stored with a release opens whole. The first release had no apps."""

import json

import pytest

from tests.released.conftest import RELEASES
from tests.released.test_stored import as_then, read
from tests.support.apps import bearer
from tests.support.cli import run_cli
from tests.support.server import Game, ok


@pytest.mark.parametrize(
    "release",
    [one for one in RELEASES if (one / "club.json.gz").exists()],
    ids=lambda one: one.name,
)
def test_its_keys_games_pack_feed_and_webhook_still_work(release, reopened, tmp_path):
    club = read(release / "club.json.gz")
    key, then = club["key"], club["paused"]
    game = Game(reopened, {"game": then, "seats": []})

    def get(path, **query):
        return ok(reopened.http.get(path, params=query, headers=bearer(key)))

    assert as_then(game.view(key), then) == then
    assert (then["paused"], then["names"]) == (True, ["Ann", "Player 2"])
    assert as_then(get("/v1/feed"), club["feed"]) == club["feed"]
    assert [one["id"] for one in get("/v1/webhooks")["webhooks"]] == [club["webhook"]]
    assert [one["player"] for one in get("/v1/players", wait="true")["players"]] == ["ann"]
    assert game.view(club["player token"])["viewer"]["seat"] == 0
    assert ok(game.post("/resume", key))["game"]["status"] == "playing"
    assert len(get("/v1/feed", after=club["feed"]["next"])["entries"]) == 1
    again = {"seats": [{"name": "A"}, {"name": "B"}], "content": "club-rules"}
    ok(reopened.http.post(f"/v1/{club['ruleset']}/games", json=again, headers=bearer(key)), 201)

    (tmp_path / "game.json").write_bytes(game.get("/replay", key).content)
    (tmp_path / "keys.json").write_text(json.dumps(get("/.well-known/jwks.json")))
    signed = ("--receipt", club["receipt"], "--keys", "keys.json", "--json")
    verdict = json.loads(run_cli("verify", "game.json", *signed, cwd=tmp_path).stdout)
    assert verdict["ok"] or verdict["cause"] == "rules_changed"
