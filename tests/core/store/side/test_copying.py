import pytest

from tests.api.http.routes.test_erasures import OPERATOR
from tests.support.server import Game, Server, dungeonlog, ok


@pytest.mark.parametrize("store", ["sqlite", "postgres"])
def test_a_restore_brings_texts_players_and_keys_and_takes_back_no_erasure(
    request, own_server, tmp_path, store
):
    url = request.getfixturevalue("url") if store == "postgres" else "none"
    game = own_server.create(seats=[{"name": "Zoé 🐉", "player": "zoé"}, {"name": "B"}])
    ok(game.post("/reports", 1, description="Call 555"), 201)
    keys = own_server.http.get("/.well-known/jwks.json").text
    dungeonlog("backup", "--data", own_server.data, "--out", tmp_path / "backup")

    def restore():
        return dungeonlog(
            "restore", tmp_path / "backup", "--data", tmp_path / "new", "--postgres", url
        )

    assert restore().returncode == restore().returncode == 0
    assert (
        dungeonlog("keys", "rotate", "--data", tmp_path / "new", "--postgres", url).returncode == 0
    )
    assert "newer side store" in restore().stderr
    with Server(tmp_path / "new", "--postgres", url) as server:
        assert Game(server, game.created).view()["seats"][0]["name"] == "Zoé 🐉"
        assert "Call 555" in server.http.get("/v1/reports", headers=OPERATOR).text
        assert keys[9:-2] in server.http.get("/.well-known/jwks.json").text
        assert ok(server.http.delete("/v1/players/zoé", headers=OPERATOR))["games"] == 1


def test_an_erased_report_is_not_brought_back_by_an_older_backup(own_server, tmp_path):
    game = own_server.create()
    ok(game.post("/erasures", 0))
    ok(game.post("/reports", 0, description="Call 555"), 201)
    dungeonlog("backup", "--data", own_server.data, "--out", tmp_path / "backup")

    assert ok(game.post("/erasures", 0))["event"] is None
    restored = dungeonlog("restore", tmp_path / "backup", "--data", own_server.data)

    assert restored.returncode == 2
    reports = ok(own_server.http.get("/v1/reports", headers=OPERATOR))["reports"]
    assert [report["description"] for report in reports] == ["[erased]"]
