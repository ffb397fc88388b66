import re

import pytest

from tests.support.server import ok, refused
from tests.support.streams import stream
from tests.support.wire import eventually

STARTS = {"en": "The game starts.", "fr": "La partie commence."}


@pytest.fixture(scope="module")
def game(server):
    return server.create(seats=[{"name": "Ann"}, {"name": "Bob"}])


@pytest.mark.parametrize(
    ("lang", "accepted", "chosen"),
    [
        ("fr", None, "fr"),
        (None, None, "en"),
        ("FR-ca", "en", "fr"),
        ("en", "fr", "en"),
        ("../xx", None, "en"),
        ("", "fr", "fr"),
        (None, "de, fr-CH;q=0.9, en;q=0.8", "fr"),
        (None, "en;q=0.2, fr;q=0.7", "fr"),
        (None, "en, fr", "en"),
        (None, "fr;q=0", "en"),
        (None, "*, fr;q=0.5", "en"),
        (None, "en;q=0, *", "fr"),
        (None, "*, EN;q=0.1", "fr"),
        (None, "en-GB, en;q=0, fr;q=0.1", "fr"),
        (None, "en-GB;q=0, *", "en"),
        (None, "de, *;q=0", "en"),
        (None, "en;q=0, fr;q=0", "en"),
        (None, "en;q=nan,,;, fr", "fr"),
    ],
)
def test_the_query_chooses_and_else_the_header(server, game, lang, accepted, chosen):
    answer = server.http.get(
        f"{game.path}/events",
        params={} if lang is None else {"lang": lang},
        headers={"Accept-Language": accepted} if accepted else {},
    )

    assert ok(answer)["events"][1]["text"] == STARTS[chosen]
    assert answer.headers["content-language"] == chosen
    assert "Accept-Language" in answer.headers["vary"]


def test_each_stream_keeps_its_own_language(server):
    game = server.create()
    with stream(game, after=2, lang="fr") as french, stream(game, after=2) as english:
        ok(game.post("/pause", "referee"))

        assert next(filter(None, french))["event"]["text"].endswith("met la partie en pause.")
        assert next(filter(None, english))["event"]["text"] == "The referee pauses the game."


def test_a_repeat_may_ask_in_another_language(server):
    game = server.create(seats=[{"name": "Ann"}, {"name": "Bob"}])

    first = ok(game.post("/resign", 0, key="once"))["event"]
    again = ok(game.post("/resign?lang=fr", 0, key="once"))["event"]

    assert (first["text"], again["text"]) == ("Ann resigns.", "Ann abandonne.")
    assert first["hash"] == again["hash"]


def test_a_refusal_is_translated_and_speaks_of_no_machinery(game):
    for route, who, body, status, code in [
        ("/abort", 0, {}, 403, "forbidden"),
        ("/resign", None, {}, 403, "forbidden"),
        ("/resign", "wrong", {}, 401, "bad_token"),
        (
            "/actions",
            0,
            {"expected_version": 2, "action": {"type": "cheer"}, "seat": 1},
            403,
            "forbidden",
        ),
        ("/undos", 0, {"expected_version": 2, "to_version": 1}, 409, "cannot_undo"),
        ("/join", None, {"name": "Zed"}, 409, "no_open_seat"),
        ("/join", None, {"name": "Z\0"}, 400, "malformed_request"),
        ("/join", None, {"name": "Z" * 81}, 400, "malformed_request"),
        ("/join", None, {"name": ""}, 400, "malformed_request"),
    ]:
        answers = [game.post(f"{route}?lang={lang}", who, **body) for lang in STARTS]
        english, french = (refused(answer, status, code)["detail"] for answer in answers)

        assert english != french
        assert answers[1].headers["content-language"] == "fr"
        assert not re.search(r"seat:|seat \d|Authorization|regex|`str`|referee", english)


def test_names_are_shown_apart_and_stored_as_sent(server):
    game = server.create(seats=[{"name": "Ann"}, {"name": "A\u200bnn"}, {"open": True}])

    view = game.view(lang="fr")

    assert view["names"] == ["Ann (1)", "Ann (2)", "Place 3"]
    assert [seat["name"] for seat in view["seats"]] == ["Ann", "A\u200bnn", "Player 3"]
    picture = game.get("/board.svg", lang="fr").text
    assert "Place 3" in picture
    assert "Place libre" in picture


def test_a_listed_game_has_the_names_in_the_readers_language(server):
    game = server.create(seats=[{"name": "Ann\n"}, {"open": True}], tags=["languages"])
    query = {"tag": "languages", "lang": "fr"}

    def listed():
        page = server.http.get("/v1/games", params=query, headers=game.headers("operator"))
        return page.json().get("games")

    assert eventually(listed)[0]["names"] == ["Ann", "Place 2"]


def test_the_header_may_come_on_several_lines(server, game):
    lines = [("Accept-Language", "de, en;q=0.1"), ("Accept-Language", "fr;q=0.5")]

    answer = server.http.get(f"{game.path}/events", headers=lines)

    assert ok(answer)["events"][1]["text"] == STARTS["fr"]


def test_a_refusal_that_is_only_in_english_says_so(server, game):
    for method, path, body in [
        ("GET", "/nowhere", None),
        ("GET", "/v1/apps", None),
        ("PUT", game.path, None),
        ("POST", f"{game.path}/actions", b"{"),
        ("POST", f"{game.path}/actions", b"{}"),
    ]:
        english, french = (
            server.http.request(method, path, content=body, headers={"Accept-Language": lang})
            for lang in STARTS
        )

        assert french.json()["detail"] == english.json()["detail"]
        assert french.headers["content-language"] == "en"


def test_a_rules_refusal_says_that_it_is_in_french(server):
    game = server.create("dungeon-noob")
    view = game.view("operator")
    seat = view["to_act"][0]
    body = {"expected_version": view["version"], "action": game.view(seat)["actions"][0]}

    english, french = (game.post(f"/actions?lang={lang}", 1 - seat, **body) for lang in STARTS)

    assert refused(french, 409, "illegal_action")["detail"] != english.json()["detail"]
    assert french.headers["content-language"] == "fr"
