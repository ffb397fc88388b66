import re

from dungeonlog.api.http.problems import MEANINGS
from dungeonlog.core.engine.errors import Code
from tests.support.server import ROOT

# No route gives these, so the description has no place for them.
UNROUTED = {"not_found", "method_not_allowed"}


def test_every_error_code_is_documented():
    page = (ROOT / "docs/reference/api.md").read_text("utf-8")
    described = (ROOT / "openapi/openapi.json").read_text("utf-8")

    for code in Code:
        status, meaning = MEANINGS[code]
        assert re.search(rf"^\| {status} \|.*`{code}`", page, re.M), code
        assert f"`{code}`: {meaning}" in described or code in UNROUTED


def test_links_between_pages_lead_somewhere():
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")):
        for target in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text("utf-8")):
            assert (page.parent / target).exists(), (page.name, target)


def test_the_snippets_for_adding_a_game_are_showdowns_own():
    source = (ROOT / "tests/plugin/showdown/__init__.py").read_text("utf-8")
    page = (ROOT / "docs/guides/add-a-game.md").read_text("utf-8")

    snippets = re.findall(r"```python\n(.*?)```", page, re.S)
    assert snippets
    assert [snippet for snippet in snippets if snippet not in source] == []
