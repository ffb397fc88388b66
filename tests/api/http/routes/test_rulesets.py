"""What teaches a game: its page, and the names of a pack."""

from xml.etree import ElementTree

import pytest

from tests.support.server import ok, refused

BUILT_IN = ("dungeonquest", "dungeon-fighter", "dungeon-noob")


@pytest.mark.parametrize("game", BUILT_IN)
def test_a_games_page_teaches_it_in_each_language(server, game):
    english, french = (
        ok(server.http.get(f"/v1/rulesets/{game}", params={"lang": lang})) for lang in ("en", "fr")
    )

    for part in ("goal", "how_to_play", "glossary", "names", "rules"):
        assert english[part]
        assert english[part] != french[part]
    assert english["names"].keys() == french["names"].keys()
    assert {f"option/{name}" for name in english["options"]} <= english["names"].keys()
    assert english["rules"].keys() == french["rules"].keys()


def test_a_game_may_have_a_cover(server):
    for game in BUILT_IN:
        cover = ElementTree.fromstring(ok(server.http.get(f"/v1/rulesets/{game}"))["cover"])
        _, _, width, height = map(float, cover.get("viewBox").split())
        assert width * 9 == height * 16
    assert ok(server.http.get("/v1/rulesets/showdown"))["cover"] is None


def test_each_caller_is_told_its_role(server):
    game = server.create()

    roles = [ok(game.get("/role", who))["role"] for who in (1, "referee", "operator", None)]

    assert roles == ["seat:1", "referee", "operator", "spectator"]


@pytest.mark.parametrize("game", BUILT_IN)
def test_a_game_of_the_default_pack_has_the_names_of_the_page(server, game):
    page = ok(server.http.get(f"/v1/rulesets/{game}?lang=fr"))

    names = ok(server.create(game, seats=3).get("/names", lang="fr"))["names"]

    assert names
    assert names == page["names"]


def test_a_custom_packs_name_and_text_are_shown_as_written(server):
    pack = ok(server.http.get("/v1/rulesets/dungeonquest"))["content"]
    written = {"name": "Épée {maudite}", "text": "Cuts <both> ways."}
    pack["heroes"][0] |= written
    game = server.create("dungeonquest", content=pack | {"id": "mine"})

    for lang in ("en", "fr"):
        assert written in ok(game.get("/names", lang=lang))["names"].values()


def test_a_plug_in_with_no_words_has_an_empty_guide(server):
    page = ok(server.http.get("/v1/rulesets/showdown?lang=fr"))

    assert [page[part] for part in ("goal", "how_to_play", "glossary")] == ["", [], {}]
    assert page["names"] == ok(server.create().get("/names"))["names"] == {}


def test_a_private_games_names_need_a_token(server):
    game = server.create(visibility="private")

    refused(game.get("/names"), 401, "bad_token")
    ok(game.get("/names", 0))
