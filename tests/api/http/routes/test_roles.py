import pytest

from tests.support.server import Server, ok, refused


def test_each_route_needs_its_role(server):
    game = server.create()

    for who in (None, "referee", "operator"):
        refused(game.act(who, "cheer"), 403, "forbidden")
        refused(game.post("/resign", who), 403, "forbidden")
    for who in (None, 0):
        refused(game.post("/abort", who), 403, "forbidden")
    assert game.version == 2


@pytest.mark.parametrize("header", ["Bearer nonsense", "Bearer", "Basic abc", b"Bearer \xe9"])
def test_a_bad_token_is_never_taken_for_a_spectator(server, header):
    response = server.http.get(server.create().path, headers={"Authorization": header})

    refused(response, 401, "bad_token")
    assert response.headers["www-authenticate"] == "Bearer"


def test_a_good_token_counts_only_as_a_bearers(server):
    game = server.create()
    headers = {"Authorization": f"Basic {game.tokens[0]}"}

    refused(server.http.get(game.path, headers=headers), 401, "bad_token")


def test_a_private_game_needs_one_of_its_own_tokens(server):
    game = server.create(visibility="private").finish()
    stranger = server.create().tokens[0]

    for route in ("", "/events", "/replay"):
        for who in (None, stranger):
            assert "version" not in refused(game.get(route, who), 401, "bad_token")
        for who in (1, "referee", "operator"):
            ok(game.get(route, who))


def test_a_game_is_found_only_under_its_own_id_and_ruleset(server):
    game = server.create()

    for path in (f"/v1/faulty/games/{game.id}", "/v1/showdown/games/0", "/v1/showdown/games/%00é"):
        refused(server.http.get(path), 404, "unknown_game")


def test_tokens_are_stored_only_as_hashes(server):
    game = server.create()
    ok(game.act(0, "cheer", key="a-key-of-the-client"))

    stored = b"".join(path.read_bytes() for path in server.data.iterdir())

    assert game.id.encode() in stored
    for hidden in (*game.tokens.values(), "a-key-of-the-client"):
        assert hidden.encode() not in stored


def test_the_operators_key_is_made_once_and_kept_from_other_users(tmp_path):
    with Server(tmp_path / "data", DUNGEONLOG_OPERATOR_KEY="") as server:
        game = server.create()
        key = (server.data / "operator-key").read_text().strip()
        server.restart()

        ok(game.post("/abort", key))
        assert all(path.stat().st_mode & 0o077 == 0 for path in server.data.iterdir())
