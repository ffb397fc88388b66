"""axe-core, run in the page as it stands."""

import pytest

from tests.support.server import ROOT

AXE = ROOT / "tests/browser/node_modules/axe-core/axe.min.js"


def assert_accessible(page):
    if not AXE.exists():
        pytest.skip("left out, as axe-core is not installed: run `make lint-scripts`")
    page.evaluate(AXE.read_text("utf-8"))
    found = page.evaluate("axe.run()")["violations"]
    assert [(one["id"], [node["target"] for node in one["nodes"]]) for one in found] == []
