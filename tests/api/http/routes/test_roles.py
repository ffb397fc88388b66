import pytest

from tests.support.server import ok, refused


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


def test_tokens_are_stored_only_as_hashes(server):
    game = server.create()
    ok(game.act(0, "cheer", key="a-key-of-the-client"))

    stored = b"".join(path.read_bytes() for path in server.data.iterdir())

    assert game.id.encode() in stored
    for hidden in (*game.tokens.values(), "a-key-of-the-client"):
        assert hidden.encode() not in stored
