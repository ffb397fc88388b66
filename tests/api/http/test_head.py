import pytest

from tests.support.server import ok

ELSEWHERE = ["/", "/docs", "/static/main.js", "/openapi.json", "/healthz", "/readyz", "/nowhere"]
IN_A_GAME = ["", "/events", "/replay", "/board.svg", "/audit/99", "/stream?after=99", "?wrong=1"]


def lasting(answer):
    return {k: v for k, v in answer.headers.items() if k not in ("date", "x-request-id")}


@pytest.mark.parametrize("encoding", ["identity", "gzip"])
def test_head_has_the_status_and_headers_of_get(server, encoding):
    game, headers = server.create(), {"Accept-Encoding": encoding, "Origin": "https://a.example"}
    for path in [*ELSEWHERE, "/v1/rulesets", *(game.path + route for route in IN_A_GAME)]:
        got, headed = (server.http.request(m, path, headers=headers) for m in ("GET", "HEAD"))

        assert (headed.status_code, lasting(headed)) == (got.status_code, lasting(got)), path


@pytest.mark.parametrize(
    ("path", "methods"),
    [
        ("/healthz", {"GET", "HEAD", "OPTIONS"}),
        ("/", {"GET", "HEAD", "OPTIONS"}),
        ("/v1/showdown/games/x/actions", {"POST", "OPTIONS"}),
    ],
)
def test_allow_names_head_wherever_it_names_get(server, path, methods):
    for answer in (server.http.delete(path), server.http.options(path)):
        assert set(answer.headers["allow"].split(", ")) == methods


def test_a_page_of_another_site_may_send_head(server):
    asked = {"Origin": "https://a.example", "Access-Control-Request-Method": "HEAD"}

    answer = server.http.options("/healthz", headers=asked)

    assert answer.is_success
    assert "HEAD" in answer.headers["access-control-allow-methods"]


def test_the_description_has_no_head_operation(server):
    paths = ok(server.http.get("/openapi.json"))["paths"]

    assert {method for path in paths.values() for method in path} == {"get", "post", "delete"}
