"""The server and its pages behind nginx, set up in the ordinary ways."""

import re
import ssl
from contextlib import contextmanager
from random import Random
from types import SimpleNamespace

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.certificates import self_signed
from tests.support.databases import free_port
from tests.support.nginx import nginx
from tests.support.server import ROOT, Game, Server, ok, refused
from tests.support.streams import stream
from tests.system.browser.test_table import FIRST, INVITED, invite, take_a_turn

DOCUMENTED, MAPS, BASIC = re.findall(
    r"```nginx\n(.*?)```", (ROOT / "docs/guides/operating.md").read_text(), re.DOTALL
)
PASS = "proxy_pass http://127.0.0.1:8000;"


def site(location, before="", path="/"):
    return f"{before}\nserver {{ listen 443; location {path} {{\n{location}\n}} }}"


SETUPS = {
    "bare": site(PASS),
    "upstream": site(
        'proxy_pass http://dungeon_log; proxy_http_version 1.1; proxy_set_header Connection "";',
        "upstream dungeon_log { server 127.0.0.1:8000; keepalive 8; keepalive_timeout 4s; }",
    ),
    "tls": DOCUMENTED,
    "prefix": site("proxy_pass http://127.0.0.1:8000/;", path="/dungeonlog/"),
    "gzip": site(PASS, "gzip on; gzip_types *; gzip_proxied any; gzip_min_length 1;"),
    "password": site(BASIC + PASS, MAPS),
}


@contextmanager
def behind(setup, server, folder, http=None):
    port = free_port()
    (folder / "dungeonlog.htpasswd").write_text("ann:{PLAIN}swordfish\n")
    http = (http or SETUPS[setup]).replace("listen 443", f"listen 127.0.0.1:{port}")
    http = http.replace("127.0.0.1:8000", server.url.removeprefix("http://"))
    http = re.sub(r"/etc/ssl/dungeonlog|/var/log/nginx|/etc/nginx", str(folder), http)
    url = f"{'https' if setup == 'tls' else 'http'}://127.0.0.1:{port}"
    url += "/dungeonlog" if setup == "prefix" else ""
    trust = ssl.create_default_context(cafile=self_signed(folder)[0] if setup == "tls" else None)
    with (
        nginx(folder, port, http.replace("fullchain", "certificate")),
        httpx.Client(base_url=url, verify=trust, trust_env=False, timeout=60) as client,
    ):
        yield SimpleNamespace(url=url, http=client)


# The other setups are alike to a page, and the next test has them all.
@pytest.mark.parametrize("setup", ["tls", "prefix", "password"])
def test_two_play_by_invite_and_read_the_api_page(server, visit, tmp_path, setup):
    device = {
        "ignore_https_errors": True,
        "http_credentials": {"username": "ann", "password": "swordfish"},
    }
    with behind(setup, server, tmp_path) as proxy:
        ann = visit(proxy.url, **device)
        game = ann.start(server, "Dungeon Noob", INVITED | FIRST)
        bob = invite(ann, visit, "seat 2", "Bob", **device)
        take_a_turn(ann, game, 0, Random(0))
        bob.sees(game.version)
        expect(bob.board.locator("svg").first).to_be_visible()
        bob.page.close()

        ann.page.get_by_role("link", name="API", exact=True).click()
        expect(ann.page.locator(".opblock-tag").first).to_be_visible()
        ann.page.goto(f"{proxy.url}/docs/")
        ann.page.locator(".operation-filter-input").fill("list_rulesets")
        expect(ann.page.locator(".opblock-tag")).to_have_count(1)
        ann.page.locator(".opblock-tag").click()
        listing = ann.page.locator(".opblock", has=ann.page.locator('[data-path="/v1/rulesets"]'))
        listing.locator(".opblock-summary-control").click()
        with ann.page.expect_response(f"{proxy.url}/v1/rulesets") as answered:
            ann.press("Execute", listing)
        assert answered.value.ok
        ann.page.close()


@pytest.mark.parametrize("setup", SETUPS)
def test_a_program_plays_and_follows(server, tmp_path, setup):
    with behind(setup, server, tmp_path) as proxy:
        game = Game(proxy, server.create().created)
        version = game.version
        with stream(game, 0, after=version) as messages:
            game.step(Random(0))
            assert next(messages)["event"]["version"] == version + 1
        known = {"If-None-Match": game.get("", 0).headers["etag"]}
        assert proxy.http.get(game.path, headers=game.headers(0) | known).status_code == 304
        refused(game.get("", "made-up"), 401, "bad_token")


def test_a_made_up_token_is_no_way_round_the_password(server, tmp_path):
    made_up = {"Authorization": "Bearer made-up"}
    with behind("password", server, tmp_path) as proxy:
        assert proxy.http.get("/").headers["www-authenticate"] == 'Basic realm="dungeonlog"'
        ok(proxy.http.get("/v1/games?wait=true", auth=("ann", "swordfish")))
        refused(proxy.http.get("/v1/games", headers=made_up), 401, "bad_token")


@pytest.mark.parametrize(("trusted", "second"), [("127.0.0.1", 429), ("127.0.0.2", 200)])
def test_a_proxy_is_trusted_by_the_address_that_it_arrives_from(tmp_path, trusted, second):
    """As under Docker, where that is the gateway's."""
    http = site(f"{PASS} proxy_bind 127.0.0.2; proxy_set_header X-Forwarded-For $remote_addr;")
    another = httpx.HTTPTransport(local_address="127.0.0.3")
    with (
        Server(tmp_path / "data", "--rate-limit", "1", "--trusted-proxies", trusted) as server,
        behind("bare", server, tmp_path, http) as proxy,
        httpx.Client(base_url=proxy.url, transport=another, trust_env=False) as other,
    ):
        while proxy.http.get("/v1/rulesets").status_code == 200:
            pass
        assert max(other.get("/v1/rulesets").status_code for _ in range(2)) == second
