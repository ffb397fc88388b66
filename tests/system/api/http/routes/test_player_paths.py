"""Labels as apps make them, sent straight to the server and through nginx."""

from urllib.parse import quote

import httpx
import pytest

from tests.api.http.routes.test_player_paths import URL
from tests.support.apps import App, bearer
from tests.support.databases import free_port
from tests.support.nginx import nginx
from tests.support.server import ok, refused

KEPT = [
    *("ann+cup@club.example", "org/ann", "ann/", "100%", "a%2Fb", "%2e", "a?b=c", "a#b", "a;b"),
    *("Ann Lee", " ", "ann ", "Zoë 🐉", "DOMAIN\\ann", "-", "...", "x/v1/players/y", "a\nb"),
]
REWRITTEN = [URL, "/users/ann", "/", "//", ".", "..", "a/./b", "a/../b", "a//", "a/.", "../x"]
LOCATIONS = {
    "alone": "location / {{ proxy_pass {url}; }}",
    "upstream": "location / {{ proxy_pass http://pool; proxy_http_version 1.1; }}",
    "gzip": "gzip on; gzip_types *; location / {{ proxy_pass {url}; }}",
    "prefix": "location /dungeonlog/ {{ proxy_pass {url}/; }}",
}


@pytest.fixture(scope="module", params=["direct", *LOCATIONS])
def way(request, server, tmp_path_factory):
    """Its name, and the base URL."""
    if request.param == "direct":
        yield "direct", server.url
        return
    port, location = free_port(), LOCATIONS[request.param].format(url=server.url)
    pool = f"upstream pool {{ server {server.url.removeprefix('http://')}; keepalive 2; }}"
    http = f"{pool} server {{ listen 127.0.0.1:{port}; {location} }}"
    with nginx(tmp_path_factory.mktemp("nginx"), port, http):
        yield request.param, f"http://127.0.0.1:{port}{'/dungeonlog' * (request.param == 'prefix')}"


@pytest.fixture(scope="module")
def send(way):
    with httpx.Client(base_url=way[1], trust_env=False, timeout=60) as http:

        def send(method, app, label, *, in_query=False):
            query = {}
            # An HTTP client would itself resolve a bare `.` or `..`.
            path = quote(label, safe="") if label.strip(".") else "%2E" * len(label)
            path = f"/v1/players/{path}"
            if in_query:
                path = "/v1/player-page" if method == "GET" else "/v1/players"
                query["player"] = label
            return http.request(method, path, params=query, headers=bearer(app.key))

        yield send


def label_in(game):
    return game.view("app")["seats"][0].get("player")


@pytest.fixture(scope="module")
def players(server, way):
    """By label, each with an app of its own. Made together, so the read models are awaited once."""
    made = {}
    for label in KEPT + REWRITTEN:
        app = App(server)
        made[label] = app, app.create(label, "bob"), app.token(label)
    ok(app.get("/v1/player-page", player=label, wait="true"))
    return made


@pytest.mark.parametrize("label", KEPT + REWRITTEN)
def test_a_player_is_shown_and_erased_or_else_the_request_is_refused(players, way, send, label):
    app, game, token = players[label]
    in_query = way[0] == "prefix" and label in REWRITTEN
    if in_query:
        assert {send(method, app, label).status_code for method in ("GET", "DELETE")} <= {400, 404}
        assert label_in(game) == label

    page = ok(send("GET", app, label, in_query=in_query))
    erased = ok(send("DELETE", app, label, in_query=in_query))

    assert (page["player"], page["record"]["live"]) == (label, 1)
    assert (erased["games"], label_in(game)) == (1, None)
    refused(game.get("", token), 401, "bad_token")


@pytest.mark.parametrize(("meant", "other"), [("a//b", "a/b"), ("/ann", "ann"), ("a/../b", "b")])
def test_nobody_is_erased_in_the_place_of_another(server, way, send, meant, other):
    app = App(server)
    games = [app.create(label, "bob") for label in (meant, other)]

    answer = send("DELETE", app, meant)
    if way[0] == "prefix":
        assert "?player=" in refused(answer, 400, "malformed_request")["detail"]
        ok(app.delete("/v1/players", player=meant))

    assert list(map(label_in, games)) == [None, other]
    assert ok(send("DELETE", app, other))["games"] == 1
