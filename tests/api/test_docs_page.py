import re

import pytest

TYPES = {"/docs/docs.css": "text/css", "/docs/docs.js": "text/javascript"}


@pytest.fixture(scope="module")
def http(server):
    return server.http


def test_the_page_needs_only_what_this_server_serves(http):
    page = http.get("/docs")

    assert page.headers["content-type"] == "text/html; charset=utf-8"
    assert set(re.findall(r'(?:src|href)="(.*?)"', page.text)) == {*TYPES, "/openapi.json"}


@pytest.mark.parametrize("path", TYPES)
def test_its_script_and_style_name_no_other_host(http, path):
    file = http.get(path)

    assert file.headers["content-type"] == f"{TYPES[path]}; charset=utf-8"
    assert file.headers["x-content-type-options"] == "nosniff"
    assert not re.search(r"://|@import|url\(", file.text)


def test_the_policy_allows_no_other_host_and_nothing_inline(http):
    header = http.get("/docs").headers["content-security-policy"]

    policy = dict(directive.split(" ", 1) for directive in header.split("; "))
    assert policy.pop("require-trusted-types-for") == "'script'"
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert set(policy.values()) == {"'none'", "'self'"}


def test_the_script_never_turns_text_into_markup(http):
    script = http.get("/docs/docs.js").text

    assert "textContent" in script
    assert not re.search(r"HTML|document\.write|DOMParser|\beval\b", script)


def test_no_other_file_of_the_package_is_served(http):
    assert http.get("/docs/%2e%2e/docs_page.py").status_code == 404
