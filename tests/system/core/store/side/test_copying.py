import pytest

from tests.api.http.routes.test_erasures import OPERATOR
from tests.support.cli import run_cli
from tests.support.server import Game, Server, ok


@pytest.mark.parametrize("store", ["sqlite", "postgres"])
def test_a_restore_brings_texts_players_and_keys_and_takes_back_no_erasure(
    request, own_server, tmp_path, store
):
    url = request.getfixturevalue("url") if store == "postgres" else "none"
    game = own_server.create(seats=[{"name": "Zoé 🐉", "player": "zoé"}, {"name": "B"}])
    ok(game.post("/reports", 1, description="Call 555"), 201)
    keys = own_server.http.get("/.well-known/jwks.json").text
    run_cli("backup", "--data", own_server.data, "--out", tmp_path / "backup")

    def restore():
        return run_cli(
            "restore", tmp_path / "backup", "--data", tmp_path / "new", "--postgres", url
        )

    assert restore().returncode == restore().returncode == 0
    assert run_cli("keys", "rotate", "--data", tmp_path / "new", "--postgres", url).returncode == 0
    assert "newer side store" in restore().stderr
    with Server(tmp_path / "new", "--postgres", url) as server:
        assert Game(server, game.created).view()["seats"][0]["name"] == "Zoé 🐉"
        assert "Call 555" in server.http.get("/v1/reports", headers=OPERATOR).text
        assert keys[9:-2] in server.http.get("/.well-known/jwks.json").text
        assert ok(server.http.delete("/v1/players/zoé", headers=OPERATOR))["games"] == 1
