"""axe-core, run in the page as it stands."""

from tests.support.server import ROOT

AXE = ROOT / "tests/system/browser/node_modules/axe-core/axe.min.js"


def assert_accessible(page):
    """Without axe-core the test goes on, and test_accessibility.py says what was left out."""
    if not AXE.exists():
        return
    page.evaluate(AXE.read_text("utf-8"))
    found = page.evaluate("axe.run()")["violations"]
    assert [(one["id"], [node["target"] for node in one["nodes"]]) for one in found] == []
