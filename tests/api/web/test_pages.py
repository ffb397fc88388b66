import re

import pytest

from dungeonlog.api.web.pages import page_routes
from dungeonlog.api.web.static import STATIC
from dungeonlog.core.engine.runtime.registry import installed_rulesets
from tests.support.server import ROOT

BUNDLES = ("main.js", "viewer.js")
SERVED = [f.name for f in STATIC.iterdir() if f.name.endswith((".js", ".css"))]
SOURCES = {name: (STATIC / name).read_text("utf-8") for name in SERVED if name not in BUNDLES} | {
    f.relative_to(ROOT).as_posix(): f.read_text("utf-8")
    for f in (ROOT / "clients/web/src").rglob("*.ts*")
}
TYPES = {"css": "text/css", "js": "text/javascript"}


@pytest.mark.parametrize("path", ["/", "/docs"])
def test_a_page_needs_only_what_this_server_serves(server, path):
    page = server.http.get(path)

    assert page.headers["content-type"] == "text/html; charset=utf-8"
    assert page.headers["referrer-policy"] == "no-referrer"
    needed = re.findall(r'(?:src|href)="([^#].*?)"', page.text)
    assert len(needed) > 2
    assert all(re.fullmatch(r"\w[\w./-]*", p) for p in needed), "relative, for a path prefix"
    assert all(server.http.get(p).status_code == 200 for p in needed)


def test_scripts_and_styles_are_served_as_what_they_are(server):
    for name in {*SERVED, *BUNDLES}:
        file = server.http.get(f"/static/{name}")

        assert file.headers["content-type"] == f"{TYPES[name.split('.')[1]]}; charset=utf-8"
        assert file.headers["x-content-type-options"] == "nosniff"


def test_scripts_and_styles_name_no_other_host_and_no_game():
    games = "|".join(ruleset.id.replace("-", ".?") for ruleset in installed_rulesets())
    unwanted = rf"://|@import|(?<!\.)\burl\(\W|(?i:{games})"

    assert [name for name, source in SOURCES.items() if re.search(unwanted, source)] == []


@pytest.mark.parametrize("name", ["viewer.js", "viewer.css", "table.css"])
def test_nothing_that_the_viewer_inlines_can_end_its_element(name):
    assert not re.search(r"(?i)</(script|style)|<!--", (STATIC / name).read_text("utf-8"))


@pytest.mark.parametrize("path", ["/", "/docs"])
def test_the_policy_allows_no_other_host_and_nothing_inline(server, path):
    header = server.http.get(path).headers["content-security-policy"]

    policy = dict(directive.split(" ", 1) for directive in header.split("; "))
    if path == "/docs":
        assert policy.pop("img-src") == "'self' data:"
    else:
        assert policy.pop("require-trusted-types-for") == "'script'"
        assert policy.pop("trusted-types") == "picture"
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert set(policy.values()) == {"'none'", "'self'"}


def test_only_a_picture_is_ever_parsed_as_markup():
    # Reading a shape's markup parses nothing.
    parsing = r"(?<=[a-z])HTML(?![;\]])|document\.write|DOMParser|\beval\b"

    assert [name for name, source in SOURCES.items() if re.search(parsing, source)] == [
        "clients/web/src/picture/parts.ts"
    ]


@pytest.mark.parametrize("path", ["/static/%2e%2e/pages.py", "/static/__init__.py"])
def test_no_other_file_of_the_package_is_served(server, path):
    assert server.http.get(path).status_code == 404


def test_what_systems_and_editors_leave_among_the_files_is_not_served(tmp_path, monkeypatch):
    for name in ("table.html", "docs.html", "table.js", "._table.js", "table.js~", ".DS_Store"):
        (tmp_path / name).touch()
    (tmp_path / ".#table.js").symlink_to("user@host.123")
    (tmp_path / "vendor.js").mkdir()
    for folder in ("page", ".backup"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "dom.js").touch()
    monkeypatch.setattr("dungeonlog.api.web.pages.STATIC", tmp_path)

    served = {path for route in page_routes() for path in route.paths}

    static = {f"/static/{name}" for name in ("table.js", "page/dom.js", "messages.json")}
    static |= {f"/static/swagger_ui/swagger-ui{end}" for end in (".css", "-bundle.js")}
    assert served == {"/", "/docs", *static}
