"""Undo, rulings and an official's powers, while the game goes on around them."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.server import ok
from tests.system.browser.accessibility import assert_accessible
from tests.system.browser.visitor import PHONE

READING_MS = 1_100


@pytest.fixture
def sit(visit):
    def open_as(game, who, *, at_desk=False, **device):
        ruleset = game.created["game"]["ruleset"]
        address = f"{game.server.url}/#/token/{ruleset}/{game.id}/{game.tokens[who]}"
        visitor = visit(address, **device)
        visitor.sees(game.version)
        if at_desk:
            visitor.page.goto(f"{game.server.url}/#/desk/{ruleset}/{game.id}/{who}")
        return visitor

    return open_as


def entered(game, route, who, **body):
    """Answers each of a real table's draws at random."""
    draws, rng = [], Random(0)
    while "draw" in (answer := game.post(route, who, draws=draws, **body)).json():
        draws.append(rng.choice(answer.json()["draw"]["outcomes"])["value"])
    return ok(answer)


def pick(game, seat):
    ok(game.act(seat, next(a for a in game.view(seat)["actions"] if a["type"] == "pick")))


def last(game, *fields):
    event = game.events("referee")[-1]
    return tuple(event.get(field) for field in fields)


def test_a_ruling_undoes_no_more_than_its_preview_showed(server, sit):
    game = server.create(referee=None)
    ok(game.act(0, "cheer"))
    ok(game.post("/disputes", 1, version=3, claim="Too early"))
    desk = sit(game, "operator")
    page = desk.page
    page.get_by_role("link", name="Examine and rule").click()
    page.get_by_label("Reason").fill("So it was")
    expect(page.locator(".preview")).to_contain_text("Events undone: 1.")

    # A move that the page has not heard of when the ruling is sent.
    page.route("**/ruling*", lambda route: (game.act(1, "cheer"), route.continue_()), times=1)
    desk.press("Give the ruling")

    expect(page.locator(".preview")).to_contain_text("The game has moved on")
    expect(page.locator(".preview")).to_contain_text("Events undone: 2.")
    assert last(game, "type") == ("played",)
    assert_accessible(page)
    page.wait_for_timeout(READING_MS)
    desk.press("Give the ruling")
    expect(page.locator(".ruling")).to_have_count(0)
    assert last(game, "to_version", "reason") == (2, "So it was")
    desk.forgive(409)


def test_a_ruling_goes_back_before_both_picks_and_another_keeps_its_words(server, sit):
    game = server.create()
    for seat in (0, 1):
        pick(game, seat)
    for seat in (0, 1):
        ok(game.post("/disputes", seat, version=4, claim="Peeked"))
    desk = sit(game, "referee", at_desk=True)
    first, second = (desk.page.locator(".ruling").nth(n) for n in (0, 1))
    expect(first.get_by_label("Go back to")).to_have_value("2")

    first.get_by_label("Go back to").select_option("3")
    desk.press("Go back to before it instead", first)
    second.get_by_label("Reason").fill("Half a thought")
    first.get_by_label("Reason").fill("Pick again")
    desk.press("Give the ruling", first)

    expect(desk.page.locator(".ruling")).to_have_count(1)
    assert last(game, "to_version") == (2,)
    expect(first.get_by_label("Go back to")).to_have_value("")
    expect(first.get_by_label("Reason")).to_have_value("Half a thought")
    # The second form's preview may have been on its way as the game was rewound.
    desk.forgive(409)


def test_only_an_official_who_insists_goes_back_between_revealed_picks(server, sit):
    game = server.create()
    for seat in (0, 1):
        pick(game, seat)
    insistence = "Go back exactly there all the same"

    for who in (1, "referee"):
        visitor = sit(game, who)
        visitor.press("Undo")
        dialog = visitor.page.get_by_role("dialog")
        expect(dialog.get_by_label("Go back to")).to_have_value("2")
        dialog.get_by_label("Go back to").select_option("3")
        expect(dialog.get_by_role("button", name="before it instead")).to_be_visible()
        expect(dialog.get_by_label(insistence)).to_be_visible(visible=who == "referee")
        visitor.press("Undo", dialog)
        expect(dialog.get_by_role("alert")).to_contain_text("between secret picks")
        assert game.version == 4
        if who == "referee":
            dialog.get_by_label(insistence).check()
            visitor.answer("Undo")
        visitor.forgive(409)

    assert last(game, "type", "to_version") == ("rewound", 3)


def test_the_undo_dialog_follows_the_game_and_proposes_only_what_is_allowed(server, sit):
    game = server.create()
    ok(game.act(0, "cheer"))
    ok(game.post("/disputes", 1, version=3, claim="Too early"))
    ok(game.post("/disputes/4/ruling", "referee", verdict="rejected", reason="It stands"))
    ann = sit(game, 0)
    page = ann.page

    ann.press("Undo")
    expect(page.locator(".preview")).to_contain_text("past the ruling")
    page.get_by_label("Reason").fill("Half a thought")
    expect(page.get_by_label("Go back to")).to_have_value("")
    ok(game.act(1, "cheer"))
    expect(page.locator(".preview")).to_contain_text("The game has moved on")
    expect(page.get_by_label("Go back to")).to_have_value("5")
    ok(game.act(1, "gamble"))

    expect(page.locator(".preview .version")).to_have_text(["6", "7"])
    expect(page.get_by_label("Reason")).to_have_value("Half a thought")
    assert_accessible(page)
    ann.forgive(403)


def test_a_voter_is_told_so_in_the_heading_and_the_log_stays_at_its_end(server, visit):
    game = server.create("dungeon-noob", seed="table")
    for _ in range(25):
        game.step(Random(0), "greedy")
    [asker] = game.view()["to_act"]
    voter = visit(server.url).sit(game, 1 - asker)
    voter.sees(game.version)

    ok(game.post("/undos", asker, expected_version=game.version, to_version=2))

    expect(voter.standing).to_have_text("Your vote on an undo is awaited")
    expect(voter.page.locator(".quarrel")).to_contain_text("asks to undo from this move on: 3.")
    expect(voter.page.get_by_role("button", name="Agree")).to_be_visible()
    expect(voter.page.locator(".story .entry").last).to_be_in_viewport(ratio=0.9)
    expect(voter.page.locator("main")).not_to_contain_text("version")
    voter.press("What it undoes")
    expect(voter.page.get_by_role("dialog")).to_contain_text("Events undone: 25.")


def test_both_sides_hear_of_a_lapse_and_a_double_click_agrees_once(server, sit):
    game = server.create()
    ok(game.act(0, "gamble"))
    ann, bob = sit(game, 0), sit(game, 1)

    ok(game.post("/undos", 0, expected_version=3, to_version=2))
    ok(game.act(1, "cheer"))
    expect(ann.page.locator(".notices")).to_contain_text("Your request to undo has lapsed")
    expect(bob.page.locator(".actions .banner")).to_contain_text(["Player 0 asked for has lapsed"])
    expect(bob.page.locator(".actions .banner")).to_have_count(1)

    ok(game.post("/undos", 0, expected_version=5, to_version=2))
    bob.press("Refuse")
    expect(ann.page.locator(".notices")).to_contain_text("Player 1 refused")

    ok(game.post("/undos", 0, expected_version=7, to_version=2))
    bob.page.get_by_role("button", name="Agree").evaluate("(it) => { it.click(); it.click(); }")
    bob.sees(10)
    assert sum("/8/votes" in request.url for request in bob.requests) == 1
    expect(ann.page.locator(".notices")).to_be_empty()


def test_the_desk_has_each_power_of_an_official(server, sit):
    clock = {"seconds": 600, "on_expiry": "nothing"}
    game = server.create(seats=3, clock=clock)
    desk = sit(game, "referee", at_desk=True)
    page = desk.page

    def use(power, confirm, typed=None, **chosen):
        desk.press(power)
        for control, label in chosen.items():
            box = page.get_by_role("dialog").get_by_role("combobox", name=control)
            box.select_option(label=label)
        desk.answer(confirm, typed)

    use("Play for a seat", "Cheer", Player="Player 1")
    assert last(game, "actor", "seat", "action") == ("referee", 1, {"type": "cheer"})
    use("Pause", "Pause the game")
    with page.expect_response("**/resume*"):
        desk.press("Resume")
    assert last(game, "type") == ("resumed",)
    use("Give or take time", "Change the clock", {"Seconds": "-30"}, Player="Player 2")
    assert last(game, "seat", "seconds") == (2, -30)
    use("Add a note here", "Add the note", {"Note": "Dealt twice"})
    expect(page.locator(".remark")).to_have_text('The referee notes on line 2: "Dealt twice"')
    page.locator('.timeline [data-version="7"] a').click()
    use("Erase the quoted words", "Erase for good")
    expect(page.locator(".account")).to_contain_text("[erased]")
    use("Remove a player", "Remove from the game", {"Reason": "Coaching"}, Player="Player 2")
    assert last(game, "type", "seat") == ("forfeited", 2)
    expect(desk.standing).to_contain_text("Game over")
    use("Undo", "Undo")
    use("Erase a name", "Erase for good", Player="The referee")
    assert game.view()["referee"]["name"] != "Ref"
    desk.press("Declare the result")
    page.get_by_role("checkbox", name="Player 1").check()
    assert_accessible(page)
    desk.answer("End the game", {"Reason": "Time"})
    assert game.view()["result"]["winners"] == [1]


def test_the_desk_says_when_older_rules_decided_an_event(server, sit):
    game = server.create()
    audit = ok(game.get("/audit/2", 0)) | {"rules_changed": True, "before": None, "after": None}
    ann = sit(game, 0)
    ann.page.route("**/audit/2*", lambda route: route.fulfill(json=audit))

    ann.page.goto(f"{server.url}/#/desk/showdown/{game.id}/0")

    expect(ann.page.locator(".account")).to_contain_text("Older rules decided this event")
    expect(ann.page.get_by_role("heading", name="As an official")).to_have_count(0)


def test_a_throw_that_did_not_bounce_is_entered_for_a_seat_and_undone_with_no_promise(server, sit):
    game, rng = server.create("dungeon-fighter", options={"mode": "reported"}), Random(0)
    while not any(game.view(seat, labels="true").get("form") for seat in game.view()["to_act"]):
        game.step(rng, "greedy")
    [seat] = game.view()["to_act"]
    form = game.view(seat, labels="true")["form"]
    desk = sit(game, "referee", at_desk=True, **PHONE)
    dialog = desk.page.get_by_role("dialog")

    desk.press("Play for a seat")
    for question in ("Where did the die stop?", "Which face is up?"):
        dialog.get_by_role("form", name=question).get_by_role("button").last.click()
    ok(game.post("/notes", "referee", text="Meanwhile"))
    expect(desk.page.locator(".timeline")).to_contain_text("Meanwhile")
    desk.press("No", dialog)
    if len(form["questions"]) > 3:
        desk.press("None", dialog)

    expect(dialog).to_have_count(0)
    actor, played_for, action = last(game, "actor", "seat", "action")
    assert (actor, played_for, action["bounced"]) == ("referee", seat, False)
    desk.press("Undo")
    expect(dialog).to_contain_text("did not bounce")
    expect(dialog).not_to_contain_text("same dice")


def test_one_phone_takes_back_a_wrong_entry_in_two_taps(server, visit):
    game = server.create(seats=3, chance="reported")
    entered(game, "/start", 0)
    entered(game, "/actions", 0, expected_version=2, seat=1, action={"type": "gamble"})
    phone = visit(server.url, **PHONE).sit(game, 0, 1, 2)

    phone.press("Undo")
    dialog = phone.page.get_by_role("dialog")
    expect(dialog).to_contain_text("this device also agrees for Player 1 and Player 2")
    expect(dialog).not_to_contain_text(re.compile("dice|server", re.IGNORECASE))
    phone.answer("Undo")

    phone.sees(7)
    assert last(game, "type", "to_version") == ("rewound", 2)
    assert [event["actor"] for event in game.events()[3:6]] == ["seat:0", "seat:1", "seat:2"]
    expect(phone.page.get_by_label("You are")).to_have_value("0")


def test_a_real_tables_desk_offers_corrections_and_asks_what_a_forfeit_draws(server, sit):
    game = server.create("dungeon-noob", seats=3, chance="reported")
    needed = game.post("/start", "referee").json()
    [seat] = entered(game, "/start", "referee")["game"]["to_act"]
    desk = sit(game, "referee", at_desk=True)
    page = desk.page
    expect(page.get_by_role("button", name="Correct", exact=True)).to_be_visible()

    # Few forfeits draw, so this one is asked the set-up's question.
    problem = {"status": 409, "json": needed, "content_type": "application/problem+json"}
    page.route("**/forfeits*", lambda route: route.fulfill(**problem), times=1)
    desk.press("Remove a player")
    page.get_by_role("combobox", name="Player").select_option(str(seat))
    page.get_by_label("Reason").fill("Gone home")
    desk.press("Remove from the game")
    answer = needed["draw"]["outcomes"][0]
    with page.expect_request("**/forfeits*") as sent:
        desk.press(answer["label"], page.get_by_role("dialog", name="At the table"))

    assert sent.value.post_data_json == {
        "seat": seat,
        "reason": "Gone home",
        "draws": [answer["value"]],
    }
    desk.forgive(409)
    desk.forgive(400)


def test_in_a_pause_time_goes_to_the_stopped_clock_and_shows(server, sit):
    clock = {"seconds": 600, "on_expiry": "nothing"}
    game = server.create(clock=clock)
    pick(game, 0)
    ok(game.post("/pause", "referee"))
    desk = sit(game, "referee", at_desk=True)
    dialog, timers = desk.page.get_by_role("dialog"), desk.page.locator(".head .timers")

    desk.press("Give or take time")
    expect(dialog.get_by_role("combobox")).to_have_value("1")
    expect(dialog.get_by_role("timer")).to_contain_text("Player 1: 9 min")
    desk.answer("Change the clock", {"Seconds": "120"})
    ok(game.post("/time", "referee", seat=0, seconds=30))

    expect(timers.locator(".tag")).to_contain_text(["Player 0: 30 sec", "Player 1: 11 min"])
