from tests.support.server import Server, ok, refused


def test_a_game_is_found_only_under_its_own_id_and_ruleset(server):
    game = server.create()

    for path in (f"/v1/faulty/games/{game.id}", "/v1/showdown/games/0", "/v1/showdown/games/%00é"):
        refused(server.http.get(path), 404, "unknown_game")


def test_the_operators_key_is_made_once_and_kept_from_other_users(tmp_path):
    with Server(tmp_path / "data", DUNGEONLOG_OPERATOR_KEY="") as server:
        game = server.create()
        key = (server.data / "operator-key").read_text().strip()
        server.restart()

        ok(game.post("/abort", key))
        assert all(path.stat().st_mode & 0o077 == 0 for path in server.data.iterdir())
