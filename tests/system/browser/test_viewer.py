import json
import re
from random import Random

import showdown
from playwright.sync_api import expect

from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.table.model.events import Seat
from dungeonlog.core.table.model.roles import REFEREE
from tests.support.server import dungeonlog
from tests.support.sitting import Sitting, random_game
from tests.system.browser.accessibility import assert_accessible
from tests.system.browser.visitor import HOSTILE, PHONE

NOTE_SLIDES = """() => {
  const { animate } = Element.prototype;
  window.slides = 0;
  Element.prototype.animate = function (...how) {
    slides += this.matches(".scene g[data-key]");
    return animate.apply(this, how);
  };
}"""


def page_of(document, folder, *flags):
    (folder / "game.json").write_text(json.dumps(document))
    done = dungeonlog("html", "game.json", "--out", "game.html", *flags, cwd=folder)
    assert done.returncode == 0
    return (folder / "game.html").as_uri()


def test_it_steps_through_a_file_with_the_network_off(ruleset, visit, tmp_path):
    sitting, _ = random_game(ruleset, 1)
    reader = visit(page_of(sitting.document(), tmp_path), offline=True, **PHONE)
    page, last = reader.page, sitting.version
    expect(page.locator(".verified")).to_contain_text(f"ok, {last} events")
    at_the_start = page.locator(".holdings").inner_html()

    reader.press("Next")
    expect(page.locator("[aria-current] .version")).to_have_text("3")
    page.keyboard.press("End")

    expect(page.locator("output")).to_have_text(f"Version {last} of {last}")
    assert page.locator(".holdings").inner_html() != at_the_start
    assert len(reader.requests) == 1
    expect(page.get_by_role("button", name="Next")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_a_piece_is_seen_to_move_at_a_step(visit, tmp_path):
    sitting, rng = Sitting(find_ruleset("dungeon-noob")), Random(0)
    for _ in range(20):
        sitting.step(rng)
    page = visit(page_of(sitting.document(), tmp_path), reduced_motion="no-preference").page
    expect(page.locator("output")).to_contain_text("Version 2 of")
    page.evaluate(NOTE_SLIDES)

    for _ in range(20):
        page.keyboard.press("ArrowRight")

    expect(page.locator("output")).to_contain_text("Version 22 of")
    assert page.evaluate("slides") > 0


def test_viewpoints_branches_names_and_a_failed_verification(visit, tmp_path):
    sitting = Sitting(showdown.RULESET, (Seat(0, HOSTILE, False), Seat(1, "Bob", False)))
    card = sitting.state.players[0].hand[0]
    sitting.act(0, showdown.Pick(card))
    sitting.undo(REFEREE, 2)
    document = sitting.document()
    document["events"][-1]["reason"] = "Added later"

    page = visit(page_of(document, tmp_path), offline=True).page

    expect(page.locator(".banner").first).to_contain_text("FAILS at version 4 (hash)")
    expect(page.locator(".undone")).to_contain_text(f"{HOSTILE} picks a {card}.undone by 4")
    page.locator(".undone a").click()
    expect(page.locator(".holdings")).to_contain_text(f'"pick": {card}')
    page.get_by_label("Seen by").select_option(label="Bob")
    expect(page.locator(".undone")).to_contain_text("picks a card.")
    expect(page.locator(".holdings")).not_to_contain_text(f'"pick": {card}')
    assert page.locator("img").count() == 0


def test_it_warns_of_what_a_passing_replay_does_not_prove(visit, tmp_path):
    sitting = Sitting(showdown.RULESET, seed="known").finish()

    page = visit(page_of(sitting.document(), tmp_path), offline=True).page

    expect(page.locator(".verified")).to_contain_text("The dice follow from a seed")
    expect(page.locator(".caveat")).to_contain_text(["the seed", "entropy", "other hands"])


def test_its_address_keeps_the_place_and_its_words_are_in_the_language_asked(visit, tmp_path):
    sitting, rng = Sitting(find_ruleset("dungeon-noob")), Random(0)
    for _ in range(20):
        sitting.step(rng)
    facts = (fact for v in range(2, sitting.version) for fact in sitting.shown(v).get("facts", ()))
    assert any(fact.get("minor") for fact in facts)
    reader = visit(page_of(sitting.document(), tmp_path, "--lang", "fr") + "#5", offline=True)
    page = reader.page

    reader.press("Suivant")
    page.get_by_label("Vu par").select_option("seat-1")
    expect(page).to_have_url(re.compile("#6/seat-1$"))
    page.reload()

    expect(page.locator("output")).to_have_text(f"Version 6 sur {sitting.version}")
    expect(page.get_by_label("Vu par")).to_have_value("seat-1")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    assert_accessible(page)
    story = page.locator(".timeline").text_content()
    page.get_by_role("checkbox").check()
    assert len(page.locator(".timeline").text_content()) > len(story)


def test_a_reports_replay_opens_at_its_version_and_viewpoint_with_its_words(visit, tmp_path):
    sitting = Sitting(showdown.RULESET)
    sitting.act(0, showdown.Cheer())
    report = {"reporter": "seat:1", "lang": "en", "description": HOSTILE}

    page = visit(page_of(sitting.document() | {"report": report}, tmp_path), offline=True).page

    expect(page.locator("output")).to_have_text("Version 3 of 3")
    expect(page.get_by_label("Seen by")).to_have_value("seat-2")
    expect(page.locator(".report")).to_contain_text(HOSTILE)
