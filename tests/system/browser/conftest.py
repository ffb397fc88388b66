import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.system.browser.visitor import Visitor

# Each window would start two more processes for an address bar that nobody sees. This list replaces
# Playwright's own, so it repeats what matters of that.
UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI,WebUIReloadButton,"
    "AimEnabled,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose"
)
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
QUIET += [f"--disable-features={UNWANTED}"]


def chromium():
    """The headless shell is preferred, as it opens a window for much less."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    return next(filter(None, map(shutil.which, names)), None)


# Playwright runs an event loop, which must be gone before another module's tests start theirs.
@pytest.fixture(scope="module")
def browser():
    found = chromium()
    if found is None:
        pytest.skip("left out, as chromium is not installed")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found, args=QUIET)


@pytest.fixture
def visit(browser):
    """Opens an address in a browser of its own. A console error fails the test."""
    visitors = []

    def open_at(url, **device):
        usual = {"locale": "en-GB", "reduced_motion": "reduce"}
        visitors.append(Visitor(browser.new_context(**usual | device), url))
        return visitors[-1]

    yield open_at
    errors = [error for visitor in visitors for error in visitor.errors]
    for visitor in visitors:
        visitor.page.context.close()
    assert errors == []
