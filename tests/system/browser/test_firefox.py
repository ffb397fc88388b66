"""One whole game in Firefox, through Marionette, as Playwright drives only its own build."""

import gc
import json
import shutil
from random import Random

import pytest

from tests.support.databases import free_port
from tests.support.server import choice_of

marionette = pytest.importorskip(
    "marionette_driver",
    reason="left out, as Marionette cannot be imported",
)
By, Wait, Marionette = marionette.By, marionette.Wait, marionette.marionette.Marionette

# Marionette leaves a socket open each time it finds that Firefox has not yet started.
pytestmark = pytest.mark.filterwarnings("ignore:unclosed:ResourceWarning")


@pytest.fixture
def firefox(tmp_path):
    found = shutil.which("firefox-esr") or shutil.which("firefox")
    if found is None:
        pytest.skip("left out, as firefox is not installed")
    browser = Marionette(
        bin=found,
        port=free_port(),
        headless=True,
        prefs={"ui.prefersReducedMotion": 1},
        workspace=str(tmp_path),
        gecko_log=str(tmp_path / "gecko.log"),
    )
    try:
        browser.start_session()
        browser.set_window_rect(width=1280, height=800)
        browser.timeout.implicit = 30
        yield browser
    finally:
        browser.cleanup()
        gc.collect()


def test_a_game_is_played_to_its_end_by_clicking(server, firefox):
    game, rng = server.create("dungeonquest", [{"name": "Ann"}], seed="firefox"), Random(0)
    firefox.navigate(f"{server.url}/#/token/dungeonquest/{game.id}/{game.tokens[0]}")
    on_the_board = []

    while not (view := game.view(0, labels="true"))["result"]:
        actions = firefox.find_element(
            By.CSS_SELECTOR, f'.actions[data-version="{view["version"]}"]'
        )
        wanted = json.loads(json.dumps(choice_of("greedy", view, rng)))
        number = view["actions"].index(wanted)
        spot = firefox.execute_script(
            f"return document.querySelector('[data-actions=\"{number}\"]')"
        )
        buttons = actions.find_elements(By.CSS_SELECTOR, ".action")
        target = spot or next(one for one in buttons if one.text == view["labels"][number])
        # Marionette's own click cannot aim at a group of shapes.
        mouse = firefox.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.click(target).perform()
        # Or else the next click on the same place would be the second of a double click.
        firefox.actions.release()
        on_the_board.append(spot is not None)
        Wait(firefox, 30, interval=0.01).until(lambda _: game.version > view["version"])
        assert game.events(0)[view["version"]]["action"] == wanted

    firefox.find_element(By.CSS_SELECTOR, f'.actions[data-version="{view["version"]}"]')
    assert firefox.find_element(By.CSS_SELECTOR, "h1").text.startswith("Game over")
    assert set(on_the_board) == {True, False}
