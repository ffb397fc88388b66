"""Behind an nginx that keeps every answer that it is allowed to."""

import httpx
import pytest

from tests.support.apps import App
from tests.support.databases import free_port
from tests.support.nginx import nginx
from tests.support.server import OPERATOR_KEY, ok

CACHING = """
proxy_cache_path {folder}/cache keys_zone=answers:1m;
server {{
    listen 127.0.0.1:{port};
    proxy_cache answers;
    proxy_cache_valid 200 1m;
    add_header X-Cache $upstream_cache_status always;
    location / {{ proxy_pass {url}; }}
    location /careless/ {{ proxy_pass {url}/; proxy_ignore_headers Cache-Control Vary; }}
}}
"""


@pytest.fixture
def proxy(server, tmp_path):
    port = free_port()
    with (
        nginx(tmp_path, port, CACHING.format(folder=tmp_path, port=port, url=server.url)),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as client,
    ):
        yield client


def test_no_route_has_an_answer_kept(server, proxy):
    app = App(server)
    game = app.create("ann", "bob", visibility="private")
    report = ok(game.post("/reports", 0, description="Odd."), 201)["id"]
    values = {"ruleset": "showdown", "id": game.id, "report": report, "player": "ann", "version": 2}
    described = ok(server.http.get("/openapi.json"))["paths"]
    paths = [
        path.format_map(values)
        for path, methods in described.items()
        if "get" in methods and "dungeon" not in path and not path.endswith("stream")
    ]
    obtained = set()

    for path in [*paths, "/", "/openapi.json", "/static/messages.json"]:
        for key in (OPERATOR_KEY, app.key):
            for _ in range(2):
                answer = proxy.get(path, headers={"Authorization": f"Bearer {key}"})
                assert answer.headers["x-cache"] == "MISS", path
            if answer.status_code == 200:
                obtained.add(path)
        assert proxy.get(path).headers["x-cache"] == "MISS", path

    assert obtained >= {"/metrics", "/v1/feed", "/v1/webhooks", "/v1/apps", "/v1/reports"}
    assert obtained >= {game.path, f"/v1/reports/{report}/replay"}


def test_it_is_the_headers_that_keep_them_out(proxy):
    proxy.get("/careless/v1/apps", headers={"Authorization": f"Bearer {OPERATOR_KEY}"})

    assert proxy.get("/careless/v1/apps").headers["x-cache"] == "HIT"
