"""Run as a program: on the given `dungeonlog`, plays each game, verifies it and opens its table.

It ends with a move in French, as the catalogues must be installed too.
"""

import shutil
import sys
import tempfile
from pathlib import Path
from random import Random

from playwright.sync_api import expect, sync_playwright

from tests.support.server import Server, dungeonlog, ok
from tests.system.browser.conftest import QUIET, chromium
from tests.system.browser.visitor import Visitor


def main(program):
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder, "data"), program=program, PYTHONPATH="") as server,
    ):
        rulesets = ok(server.http.get("/v1/rulesets"))["rulesets"]
        assert rulesets
        for ruleset in rulesets:
            game = server.create(ruleset["id"], ruleset["seats"]["min"], seed="installed")
            replay = Path(folder, "replay.json")
            replay.write_bytes(game.finish(bot="greedy").get("/replay").content)
            done = dungeonlog("verify", replay.name, program=program, cwd=folder, PYTHONPATH="")
            assert done.returncode == 0, done
            print(ruleset["id"], game.view()["result"], done.stdout.strip())
            done = dungeonlog("html", replay.name, program=program, cwd=folder, PYTHONPATH="")
            assert done.stdout.startswith("<!doctype html>"), done
        open_the_table(server, rulesets)


def open_the_table(server, rulesets):
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium(), args=QUIET)
        for ruleset in rulesets:
            visitor = Visitor(browser.new_context(), server.url)
            visitor.start(server, ruleset["name"])
            visitor.board.locator("svg").first.wait_for()
            assert visitor.errors == []
            visitor.page.context.close()
        play_in_french(server, Visitor(browser.new_context(locale="fr-FR"), server.url))


def play_in_french(server, visitor):
    page = visitor.page
    expect(page.get_by_role("heading", name="Nouvelle partie")).to_be_visible()
    game = server.create(
        "dungeon-noob", [{"name": "Zoé"}, {"name": "Luc"}], options={"first_seat": 0}
    )
    for _ in game.created["seats"]:
        game.step(Random(0), "greedy")
    visitor.sit(game, 0)
    expect(visitor.standing).to_have_text("À vous, Zoé")
    visitor.press("Lancer les dés")
    expect(page.locator(".log")).to_contain_text("Zoé obtient")
    assert visitor.errors == []
    print("French:", page.locator(".entry").last.inner_text())


if __name__ == "__main__":
    # The program is run from other folders.
    main(str(Path(shutil.which(sys.argv[1]) or sys.argv[1]).absolute()))
