from random import Random

import pytest

from tests.support.long_game import create_long_game
from tests.support.server import refused
from tests.support.wire import CREATE

SITE = "https://play.example.org"
PREFLIGHT = {"Origin": SITE, "Access-Control-Request-Method": "POST"}
VARY = {"accept", "accept-encoding", "accept-language", "authorization", "origin"}


@pytest.fixture(scope="module")
def long_game(server):
    return create_long_game(server)


def listed(answer, name):
    return {part.lower() for part in answer.headers.get_list(name, split_commas=True)}


def test_a_page_of_any_site_may_send_the_headers_of_the_api(server):
    answer = server.http.options(CREATE, headers=PREFLIGHT)

    assert answer.status_code == 204
    assert answer.headers["access-control-allow-origin"] == "*"
    assert listed(answer, "access-control-allow-headers") >= {
        "authorization",
        "content-type",
        "idempotency-key",
        "last-event-id",
        "if-none-match",
        "x-request-id",
    }


@pytest.mark.parametrize("path", ["/healthz", "/nowhere", f"{CREATE}/unknown", CREATE])
def test_a_page_may_read_answers_and_problems_alike(server, path):
    answer = server.http.get(path, headers={"Origin": SITE})

    assert answer.headers["access-control-allow-origin"] == "*"
    assert listed(answer, "access-control-expose-headers") == {
        "date",
        "etag",
        "retry-after",
        "x-request-id",
    }
    assert answer.headers["x-content-type-options"] == "nosniff"


def test_a_view_is_sent_again_only_to_another_caller_or_after_a_move(server):
    game = server.create()
    tag = game.get("", 0).headers["etag"]

    def ask_again(who):
        return server.http.get(game.path, headers=game.headers(who) | {"If-None-Match": tag})

    unchanged = ask_again(0)
    assert tag.startswith('W/"')
    assert (unchanged.status_code, unchanged.content, unchanged.headers["etag"]) == (304, b"", tag)
    assert unchanged.headers["cache-control"] == "private, no-cache"
    assert ask_again(1).status_code == 200
    refused(ask_again("not-a-token"), 401, "bad_token")
    game.step(Random(0))
    assert ask_again(0).status_code == 200


@pytest.mark.parametrize("route", ["", "/events", "/audit/2", "/replay"])
def test_no_shared_cache_may_keep_an_answer_about_a_game(server, route):
    answer = server.create().get(route, 0)

    assert answer.headers["cache-control"] == "private, no-cache"
    assert "authorization" in listed(answer, "vary")


@pytest.mark.parametrize("limit", [50, 1000])
def test_a_large_answer_is_compressed_for_a_client_that_takes_it(long_game, limit):
    def page(encoding):
        path = f"{long_game.path}/events?limit={limit}"
        return long_game.server.http.get(path, headers={"Accept-Encoding": encoding})

    packed, plain = page("br, gzip;q=0.5"), page("gzip;q=0")

    assert packed.headers["content-encoding"] == "gzip"
    assert "content-encoding" not in plain.headers
    assert packed.content == plain.content
    assert packed.num_bytes_downloaded < len(plain.content)
    assert "accept-encoding" in listed(packed, "vary") & listed(plain, "vary")


def test_small_answers_are_not_compressed_and_a_stream_is_not_held_back(long_game):
    assert "content-encoding" not in long_game.get("/events", limit=1).headers
    with long_game.server.http.stream("GET", f"{long_game.path}/stream") as stream:
        assert stream.headers["content-encoding"] == "gzip"
        assert stream.headers["cache-control"] == "no-store"
        assert next(stream.iter_bytes()).startswith(b"retry:")


@pytest.mark.parametrize("route", ["", "/events?limit=1000", "/board.svg", "/replay", "/nowhere"])
@pytest.mark.parametrize("more", [{}, {"Origin": SITE, "Cookie": "theme=dark"}])
def test_one_vary_line_names_all_that_an_answer_depends_on(long_game, route, more):
    answer = long_game.server.http.get(long_game.path + route, headers=more)

    assert len(answer.headers.get_list("vary")) == 1
    assert listed(answer, "vary") == VARY


@pytest.mark.parametrize(
    ("lines", "encoding"),
    [(["br", "gzip"], "gzip"), (["GZIP; Q=0.5"], "gzip"), (["identity", "gzip;q=0.0"], None)],
)
def test_encodings_may_come_on_several_lines(server, lines, encoding):
    answer = server.http.get("/openapi.json", headers=[("Accept-Encoding", one) for one in lines])

    assert "paths" in answer.json()
    assert answer.headers.get("content-encoding") == encoding


def test_known_tags_may_come_on_several_lines(server):
    game = server.create()
    lines = [("If-None-Match", '"another"'), ("If-None-Match", game.get().headers["etag"])]

    assert server.http.get(game.path, headers=lines).status_code == 304
