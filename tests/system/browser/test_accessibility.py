"""The accessibility check itself, which the other tests make only if axe-core is there."""

import pytest

from tests.system.browser.accessibility import AXE, assert_accessible


@pytest.mark.skipif(
    not AXE.exists(),
    reason="all accessibility checks are left out, as axe-core is not installed: "
    "run `make lint-scripts`",
)
def test_a_button_with_no_name_is_found(server, visit):
    page = visit(server.url).page
    page.get_by_role("heading", name="New game").wait_for()
    page.evaluate("document.querySelector('main').append(document.createElement('button'))")

    with pytest.raises(AssertionError, match="button-name"):
        assert_accessible(page)
