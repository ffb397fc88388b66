"""Events are played out on the board, and a game ends on its scores."""

from random import Random

from playwright.sync_api import expect

from tests.support.server import ok
from tests.system.browser.accessibility import assert_accessible
from tests.system.browser.test_playing import IS_ON_TOP, noob, offering
from tests.system.browser.visitor import PHONE

NOTE_MOTIONS = """() => {
  window.moved = [];
  const { animate } = Element.prototype;
  Element.prototype.animate = function (frames, timing) {
    moved.push([this.closest("[data-key]").dataset.key, frames[0].transform ?? ""]);
    return animate.call(this, frames, timing);
  };
}"""


def test_anothers_move_is_told_fact_by_fact_and_a_tap_skips_ahead(server, visit):
    game = noob(server, steps=2)
    bob = visit(server.url, reduced_motion="no-preference", **PHONE)
    bob.page.clock.install(time=0)
    bob.sit(game, 1).sees(4)
    bob.page.clock.pause_at(bob.page.evaluate("Date.now()") / 1000 + 10)
    bob.page.evaluate(NOTE_MOTIONS)
    latest, rng = bob.page.locator(".recent .latest"), Random(0)

    while game.view()["to_act"] == [0]:
        game.step(rng, "greedy")

    roll, *rest = (
        fact["text"]
        for event in game.events(1)[4:]
        for fact in event["facts"]
        if not fact.get("minor")
    )
    expect(bob.page).to_have_title("● Your move, Bob · dungeonlog")
    expect(latest).to_have_text(roll)
    expect(bob.standing).to_have_text("Ann plays")
    expect(bob.page.locator(".action")).to_be_hidden()
    bob.page.clock.run_for(700)
    expect(latest).not_to_have_text(roll)

    bob.page.locator(".stage").tap()

    expect(latest).to_have_text(rest[-1])
    bob.sees(game.version)
    moved = bob.page.evaluate("moved")
    assert any("rotate" in start for _, start in moved), "a die lands"
    assert any(key.startswith("hero") and "translate" in start for key, start in moved)


def test_with_reduced_motion_nothing_moves_or_waits(server, visit):
    game = noob(server, steps=2)
    bob = visit(server.url).sit(game, 1)
    bob.sees(4)
    bob.page.evaluate(NOTE_MOTIONS)

    for _ in range(3):
        game.step(Random(0), "greedy")

    bob.sees(game.version)
    assert bob.page.evaluate("[moved, document.getAnimations()]") == [[], []]


def test_a_half_made_choice_outlives_other_events_and_the_game_ends_on_scores(server, visit):
    options = {"mode": "reported"}
    game = offering(server, "dungeon-fighter", "report_throw", options=options)
    ann = visit(server.url, **PHONE).sit(game, 0)
    actions = ann.page.locator(".actions")
    zone, face, _, *styles = game.view(0, labels="true")["form"]["questions"]
    ring = next(one["label"] for one in zone["answers"] if one["value"] == "ring1")
    assert actions.evaluate("(node) => node.scrollHeight <= node.clientHeight")
    ann.press(ring, actions)

    ok(game.post("/notes", "referee", text="Go on"))
    ann.sees(version := game.version)

    ann.page.get_by_role("button", name=face["answers"][-1]["label"], exact=True).press("Enter")
    ann.page.get_by_role("button", name="No", exact=True).press("Enter")
    if styles:
        ann.page.get_by_role("button", name="None", exact=True).press("Enter")
    ann.sees(version + 1)
    report = game.events()[version]["action"]
    assert (report["zone"], report["contact"], report["bounced"]) == ("ring1", "target", False)
    assert report["face"] == face["answers"][-1]["value"]

    ok(game.post("/adjudication", "referee", winners=[1], scores=[3, 8], reason="Closing time"))
    scores = ann.page.get_by_role("region", name="The scores")
    expect(scores.get_by_role("listitem")).to_have_text(["Bobwinner8", "Ann3"])
    assert ann.page.locator(".recent .latest").evaluate(IS_ON_TOP)
    assert_accessible(ann.page)
