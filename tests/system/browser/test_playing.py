"""The table as a newcomer meets it: learning, following the story, and deciding."""

import re
import time
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.server import ok
from tests.support.wire import eventually
from tests.system.browser.accessibility import assert_accessible
from tests.system.browser.visitor import PHONE

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
TWO = [{"name": "Ann"}, {"name": "Bob"}]


def noob(server, steps=0, **more):
    """Ann begins. After two steps each has a hero, and she is to roll."""
    game = server.create("dungeon-noob", TWO, seed="table", **{"options": {"first_seat": 0}} | more)
    for _ in range(steps):
        game.step(Random(0), "greedy")
    return game


def offering(server, ruleset, action, **more):
    """A game in which Ann may take an action of this type."""
    rng = Random(1)
    for seed in range(20):
        game = server.create(ruleset, TWO, seed=str(seed), **more)
        while not (view := game.view(0))["result"]:
            if any(one["type"] == action for one in view["actions"]):
                return game
            game.step(rng, "greedy")
    raise AssertionError(f"no game offered {action}")


@pytest.mark.parametrize(
    ("lang", "guide", "glossary"),
    [("en", "How to play", "Glossary"), ("fr", "Comment jouer", "Glossaire")],
)
def test_the_table_teaches_its_game(server, visit, lang, guide, glossary):
    reference = ok(server.http.get("/v1/rulesets/dungeon-noob", params={"lang": lang}))
    options, clock = {"first_seat": 0, "ties_lose": True}, {"seconds": 600, "on_expiry": "bot"}
    game = server.create("dungeon-noob", TWO, options=options, clock=clock)
    ann = visit(server.url, locale=lang).sit(game, 0)
    page, names = ann.page, reference["names"]

    for setting in ("Dungeon Noob", names["option/ties_lose"]["name"], "10 min"):
        expect(page.locator(".settings")).to_contain_text(setting)
    hero = names["hero/" + game.view(0)["actions"][0]["hero"]]
    expect(page.locator(".action").first).to_have_accessible_description(hero["text"])
    assert_accessible(page)

    ann.press(guide)
    for taught in (reference["goal"], glossary, *reference["glossary"].values()):
        expect(page.get_by_role("dialog")).to_contain_text(taught)
    assert_accessible(page)


def test_the_log_reaches_the_start_and_a_cited_rule_opens(server, visit):
    game = noob(server, steps=70)
    page = visit(server.url).sit(game, 0).page
    events = game.events(0)
    roll = next(one for one in events if one.get("action") == {"type": "roll"})
    rule = roll["facts"][0]["rule"]

    expect(page.locator(".entry").first).to_contain_text("is set up for Ann and Bob")
    mine = max(one["version"] for one in events if one["actor"] == "seat:0")
    minor = {f["text"] for one in events for f in one.get("facts", ()) if f.get("minor")}
    story = page.locator(".log").inner_text()
    assert minor
    assert [said for said in minor if said in story] == []
    page.get_by_label("Every step").check()
    expect(page.locator(".entry.new")).to_have_count(len(events) - mine)

    page.locator(f'.entry[data-version="{roll["version"]}"] summary').click()
    page.get_by_role("button", name=rule, exact=True).first.click()
    section = ok(server.http.get("/v1/rulesets/dungeon-noob"))["rules"][rule]["section"]
    expect(page.get_by_role("dialog", name=f"Rule {rule}")).to_contain_text(section)


def test_both_sides_hear_of_a_time_out_and_the_bots_move_is_marked(server, visit):
    game = noob(server, clock={"seconds": 600, "on_expiry": "bot"})
    ann, bob = (visit(server.url).sit(game, seat) for seat in (0, 1))

    ok(game.post("/time", "referee", seat=0, seconds=-600))

    expect(ann.page.locator(".notices")).to_contain_text("You ran out of time, so a bot decided")
    expect(bob.page.locator(".notices")).to_contain_text("Ann ran out of time")
    expect(bob.page.locator(".mark")).to_have_text("A bot plays for Ann.")
    ok(game.post("/pause", "referee"))
    expect(bob.standing).to_have_text("Paused by an official")


def test_a_combat_hand_and_its_buttons_are_in_sight(server, visit):
    game = offering(server, "dungeonquest", "play_card")
    for device in (DESKTOP, PHONE):
        ann = visit(server.url, **device).sit(game, 0)
        ann.sees(game.version)

        cards, buttons = (ann.page.locator(one).all() for one in ("[data-actions]", ".action"))
        assert len(cards) == len(buttons) == len(game.view(0)["actions"])
        for one in (*cards, *buttons):
            assert one.evaluate(IS_ON_TOP), one.text_content()


@pytest.mark.parametrize(("lang", "escape"), [("en", "Escape value"), ("fr", "fuite")])
def test_a_card_is_explained_only_if_that_adds_to_its_button(server, visit, lang, escape):
    game = offering(server, "dungeonquest", "play_card")
    ann = visit(server.url, locale=lang).sit(game, 0)

    expect(ann.page.locator(".offer small")).to_have_text([re.compile(escape)])


IS_ON_TOP = """(node) => {
  const { x, y, width, height } = node.getBoundingClientRect();
  return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def test_a_shop_fits_a_phone_with_gold_and_lives_and_a_double_click_buys_once(server, visit):
    game = offering(server, "dungeon-fighter", "buy_card")
    ann, version = visit(server.url, **PHONE).sit(game, 0), game.version
    gold = game.view(0)["state"]["treasury"]["gold"]
    expect(ann.page.locator(".act").get_by_label(f"Gold: {gold}")).to_be_in_viewport()
    for one in (*ann.page.locator(".action").all(), ann.page.locator(".recent .latest")):
        assert one.evaluate(IS_ON_TOP), one.text_content()
    for name in ("Ann", "Bob"):
        expect(ann.page.locator(".act").get_by_label(re.compile(rf"^{name}: \d+/"))).to_be_visible()
    assert_accessible(ann.page)

    box = ann.page.locator(".action").first.bounding_box()
    ann.page.mouse.move(box["x"] + 20, box["y"] + 10)
    for count in (1, 2):
        ann.page.mouse.down(click_count=count)
        ann.page.mouse.up(click_count=count)
        ann.sees(version + 1)

    assert ann.page.locator(".action").first.evaluate(IS_ON_TOP)
    assert [one.method for one in ann.requests].count("POST") == 1


def test_a_double_tap_chooses_once_though_the_device_has_passed_on(server, visit):
    game = noob(server)
    both = visit(server.url, **PHONE).sit(game, 0, 1)
    both.sees(2)
    # The last button keeps its place at the foot of the screen.
    box = both.page.locator(".action").last.bounding_box()
    finger = {"x": box["x"] + 20, "y": box["y"] + box["height"] / 2}
    screen, start = both.page.context.new_cdp_session(both.page), time.time()

    def tap(at):
        """A touch bears its own time, so the test may be slow."""
        for kind, points in (("touchStart", [finger]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": start + at}
            screen.send("Input.dispatchTouchEvent", touch)

    tap(0)
    expect(both.standing).to_have_text("Your move, Bob")
    both.sees(3)
    both.page.evaluate(
        "addEventListener('touchend', ({target}) => { window.touched = target.className })"
    )
    tap(0.2)

    assert both.page.evaluate("window.touched") == "action"
    wanted = game.view(1)["actions"][0]
    both.page.locator(".action").first.press("Enter")
    both.sees(4)
    assert game.events()[3]["action"] == wanted


def test_a_phone_has_the_dice_and_spots_that_a_finger_can_press_and_zooms_in(server, visit):
    ann = visit(server.url, **PHONE).sit(noob(server, steps=3), 0)
    cell = ann.page.locator("[data-actions]").first
    small = cell.bounding_box()["width"]
    assert small > 20
    expect(ann.page.locator(".scene").last).to_be_in_viewport(ratio=1)

    ann.page.get_by_role("button", name="Zoom in").dblclick()

    assert cell.bounding_box()["width"] > 2 * small
    assert ann.page.evaluate("document.documentElement.scrollWidth") <= 375


def test_the_countdown_is_the_servers_and_shows_each_bank(server, visit):
    ann = visit(server.url)
    ann.page.clock.set_system_time(time.time() - 3600)

    ann.sit(noob(server, clock={"seconds": 590, "on_expiry": "bot", "bank": 300}), 0)

    timer = ann.page.get_by_role("timer")
    expect(timer).to_contain_text(
        re.compile(r"Ann: [5-9] min( \d+ sec)? left, then 5 min in the bank")
    )
    expect(timer).to_contain_text("Bob: 5 min in the bank")


def test_a_move_made_offline_says_so_and_is_sent_later(server, visit):
    ann = visit(server.url)
    ann.page.clock.install(time=0)
    ann.sit(noob(server, steps=2), 0).sees(4)
    # So that the page does not use up its tries, however slow the test is.
    ann.page.clock.pause_at(3600)
    ann.page.context.set_offline(True)

    ann.press("Roll the dice")

    expect(ann.page.locator(".progress")).to_contain_text("Your move will be sent again")
    ann.page.context.set_offline(False)
    ann.page.clock.resume()
    ann.sees(5)
    expect(ann.page.locator(".progress")).to_have_count(0)
    ann.page.goto("about:blank")
    ann.errors[:] = [error for error in ann.errors if "net::ERR_" not in error]


def test_a_hidden_tab_has_no_stream_yet_its_title_says_whose_move_it_is(server, visit):
    game, bob = noob(server), visit(server.url)
    # A browser with no window never hides a page.
    bob.page.evaluate("Object.defineProperty(document, 'hidden', {value: true}) && 0")
    bob.page.clock.install()
    bob.sit(game, 1)
    expect(bob.page).to_have_title("Waiting for Ann · dungeonlog")

    game.step(Random(0))
    bob.page.clock.run_for(5000)

    expect(bob.page).to_have_title("● Your move, Bob · dungeonlog")
    # Playwright learns that a request has ended only while it is asked something.
    streams = [one for one in bob.requests if "/stream" in one.url]
    eventually(lambda: bob.page.title() and all(one.failure for one in streams))


def test_a_refusal_meant_for_programmers_is_put_plainly(server, visit):
    ann = visit(server.url).sit(noob(server), 0)

    ann.press("Report a bug")
    ann.page.get_by_label("What went wrong").fill("Too\x00odd")
    ann.press("File the report")

    expect(ann.page.get_by_role("dialog").get_by_role("alert")).to_have_text(
        "Something here is blank, too long or not allowed. Check what you typed."
    )
    ann.forgive(400)
