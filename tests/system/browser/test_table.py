import json
import time
from random import Random

import pytest
from playwright.sync_api import expect

from dungeonlog.api.http.openapi.files import built_in_rulesets
from tests.support.databases import free_port
from tests.support.server import Server, choice_of, ok
from tests.system.browser.test_playing import noob
from tests.system.browser.visitor import HOSTILE, PHONE

INVITED = {"Seat 2": "A person invited by link"}
FIRST = {"First player": "Player 1"}


def view_when_awaited(game, seat):
    """Once the bots have moved."""
    while not ((view := game.view("operator", seat=seat, labels="true"))["result"]):
        if view["to_act"] == [seat]:
            break
        time.sleep(0.01)
    return view


def take_a_turn(visitor, game, seat, rng, by_button=False):
    """The greedy bot advises, and the visitor clicks."""
    view = view_when_awaited(game, seat)
    visitor.sees(view["version"])
    if view["result"]:
        return None
    wanted = json.loads(json.dumps(choice_of("greedy", view, rng)))
    number = view["actions"].index(wanted)
    with visitor.page.expect_response("**/actions"):
        on_the_board = visitor.play(number, view["labels"][number], by_button)
    played = ok(game.get("/events", "operator", after=view["version"]))["events"][0]
    assert (played["actor"], played["action"]) == (f"seat:{seat}", wanted)
    return on_the_board


def invite(host, visit, place, name, **device):
    guest = visit(host.page.get_by_label(f"Invite for {place}").input_value(), **device)
    guest.page.get_by_label("Your name").fill(name)
    guest.press("Take my place")
    expect(guest.standing).to_be_visible()
    return guest


@pytest.mark.parametrize("rules", built_in_rulesets(), ids=lambda rules: rules.id)
def test_a_person_plays_against_a_bot_by_clicking(server, visit, rules):
    ann, rng = visit(server.url), Random(0)
    game = ann.start(server, rules.name, typed={"Seed": "clicks"})

    expect(ann.page.locator(".settings")).to_have_text(rules.name)
    on_the_board = set()
    while not {True, False} <= on_the_board:
        on_the_board.add(take_a_turn(ann, game, 0, rng, by_button=True in on_the_board))
        assert None not in on_the_board, "the game ended before both a spot and a button were used"
    ann.press("Leave")
    ann.page.get_by_label("Who takes my seat").select_option(label="A bot that plays to win")
    ann.answer("Leave")

    expect(ann.standing).to_contain_text("Game over")
    with ann.page.expect_download() as saved:
        ann.press("Save the replay")
    assert saved.value.path().read_bytes() == game.get("/replay").content


def test_two_play_by_invite_and_an_upheld_dispute_takes_both_screens_back(server, visit):
    ann, rng = visit(server.url), Random(0)
    choices = INVITED | {"Referee": "Invited by link"}
    game = ann.start(server, "Dungeon Noob", choices | FIRST)
    bob = invite(ann, visit, "seat 2", "Bob", **PHONE)
    referee = invite(ann, visit, "the referee", "Ref")
    take_a_turn(ann, game, 0, rng)
    take_a_turn(bob, game, 1, rng)
    before = game.version
    screens = [(v.sees(before), v.board.inner_html())[1] for v in (ann, bob)]
    take_a_turn(ann, game, 0, rng)
    bob.sees(before + 1)
    assert bob.board.inner_html() != screens[1]

    bob.press("Dispute")
    bob.answer("Open the dispute", {"What is wrong": "The die fell off the table"})
    expect(ann.standing).to_have_text("Frozen until the referee rules")
    referee.page.get_by_role("link", name="Examine and rule").click()
    for evidence in ("Events undone: 1.", "will come out the same again.", "DN-7 ·", " of 6"):
        expect(referee.page.locator(".desk")).to_contain_text(evidence)
    expect(referee.page.locator(".pair .scene:first-child svg")).to_have_count(2)
    referee.page.get_by_label("Reason").fill("So it did")
    referee.press("Give the ruling")

    assert [(v.sees(before + 4), v.board.inner_html())[1] for v in (ann, bob)] == screens
    for visitor in (ann, bob, referee):
        expect(visitor.page.locator(".undone")).to_contain_text(f"undone by {before + 4}")
        assert [r.resource_type for r in visitor.requests].count("document") == 1
    assert bob.page.evaluate("document.documentElement.scrollWidth") <= 375


def test_an_undo_is_previewed_and_put_to_the_vote(server, visit):
    game = noob(server, steps=3)
    ann, bob = (visit(server.url).sit(game, seat) for seat in (0, 1))
    ann.sees(game.version)

    ann.press("Undo")
    expect(ann.page.get_by_role("dialog")).to_contain_text("Dice were rolled")
    expect(ann.page.get_by_role("dialog")).to_contain_text("Bob must agree.")
    ann.answer("Undo", {"Reason": "Too hasty"})
    expect(bob.page.get_by_role("status")).to_contain_text("Too hasty")
    bob.press("Agree")

    expect(ann.page.get_by_role("button", name="Roll the dice").last).to_be_visible()
    assert game.events()[-1]["basis"] == "consent"


def test_a_reload_and_a_dead_server_lose_nothing(tmp_path, visit):
    with Server(tmp_path / "data", "--port", str(free_port())) as server:
        ann, rng = visit(server.url), Random(0)
        game = ann.start(server, "Dungeon Noob", FIRST)
        take_a_turn(ann, game, 0, rng)
        ann.page.reload()
        ann.sees(view_when_awaited(game, 0)["version"])
        assert ann.errors == []

        server.kill()
        expect(ann.page.get_by_text("Reconnecting")).to_be_visible()
        # A routed request waits for the test, so the tries do not run out while the server starts.
        ann.page.route("**/actions", lambda route: route.continue_())
        with ann.page.expect_event("requestfailed", lambda sent: sent.method == "POST"):
            ann.press("Roll the dice")
        server.start()

        ann.sees(6)
        expect(ann.page.get_by_text("Reconnecting")).to_be_hidden()
        assert [e["action"]["type"] for e in game.events()[5:]] == ["roll"]
        ann.page.goto("about:blank")
        assert all("net::ERR_" in error for error in ann.errors)
        ann.errors.clear()


def test_the_keyboard_alone_plays_buttons_and_spots(server, visit):
    ann = visit(server.url)
    game = ann.start(server, "DungeonQuest", {"Seats": "1"})
    ann.sees(3)

    for focused, version in (("[data-actions]:focus", 4), (".action:focus", 5)):
        for _ in range(30):
            if not ann.page.locator(focused).count():
                ann.page.keyboard.press("Tab")
        ann.page.keyboard.press("Enter")
        ann.sees(version)

    assert game.events()[3]["action"]["type"] == "choose_tower"


def test_peoples_words_stay_text_and_tokens_stay_in_their_header(server, visit):
    ann = visit(server.url)
    game = ann.start(server, "Dungeon Noob", INVITED, {"Name for seat 1": HOSTILE})
    bob = invite(ann, visit, "seat 2", HOSTILE)
    bob.press("Dispute")
    bob.answer("Open the dispute", {"What is wrong": HOSTILE})
    bob.press("Report a bug")
    bob.page.get_by_label("What went wrong").fill(HOSTILE)
    bob.press("File the report")
    bob.answer("Done")
    expect(ann.page.get_by_role("status")).to_contain_text(f"{HOSTILE} (2) disputes line")
    ann.page.get_by_role("link", name="Examine").click()

    expect(ann.page.locator(".pair")).to_contain_text(HOSTILE)
    expect(bob.page.locator(".holdings")).to_contain_text(HOSTILE)
    assert ann.page.locator("main img").count() == bob.page.locator("main img").count() == 0
    kept = json.loads(ann.page.evaluate(f"localStorage['dungeonlog:{game.id}']"))
    secrets = [*kept["tokens"].values(), *kept["invites"].values()]
    sent = [
        f"{r.url.partition('#')[0]} {r.headers.get('referer')}" for r in ann.requests + bob.requests
    ]
    assert all(url.startswith(server.url) for url in sent)
    assert len(secrets) == 2
    assert not [s for s in secrets if s in " ".join(sent) + server.errors.read_text()]


def test_a_packs_text_stays_text_for_a_token_from_elsewhere(server, visit):
    pack = ok(server.http.get("/v1/rulesets/dungeon-noob"))["content"]
    pack["heroes"][0]["name"] = HOSTILE
    game = server.create("dungeon-noob", content=pack, options={"first_seat": 0})
    ann = visit(server.url)

    ann.press("Use a token")
    ann.page.get_by_role("combobox", name="Game").select_option(label="Dungeon Noob")
    ann.answer("Open the game", {"Its id": game.id, "Token": game.tokens[0]})
    ann.page.get_by_role("button", name=HOSTILE[:30]).first.click()

    expect(ann.page.locator(".holdings")).to_contain_text(HOSTILE)
    assert ann.page.locator("main img").count() == 0
