import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.server import ok
from tests.system.browser.accessibility import assert_accessible
from tests.system.browser.visitor import PHONE


@pytest.fixture
def sit(visit):
    """Opens a game that was made through the API, by a token's link."""

    def open_as(game, who, **device):
        ruleset = game.created["game"]["ruleset"]
        address = f"{game.server.url}/#/token/{ruleset}/{game.id}/{game.tokens[who]}"
        visitor = visit(address, **device)
        visitor.sees(game.version)
        return visitor

    return open_as


def dispute(game, seat, version):
    ok(game.post("/disputes", seat, version=version, claim="Wrong"))


def play_and_rewind(game):
    """Versions 3 to 5 are played, and 6 takes the last two back."""
    for seat, action in ((0, "cheer"), (1, "cheer"), (1, "gamble")):
        ok(game.act(seat, action))
    ok(game.post("/undos", "referee", expected_version=5, to_version=3))


def test_the_desk_says_who_played_which_card(server, sit):
    game, rng = server.create("dungeonquest", seed="combat"), Random(0)
    while (event := game.step(rng, "greedy")["event"])["action"]["type"] != "play_card":
        pass
    seat, version = event["seat"], event["version"]
    then = game.view(seat, version=version - 1, labels="true")
    label = then["labels"][then["actions"].index(event["action"])]
    referee = sit(game, "referee")
    page = referee.page
    page.get_by_label("Act for").select_option(str(1 - seat))
    expect(page.locator(".actions h2")).to_contain_text(re.compile("to pick a (combat )?card"))

    page.get_by_role("link", name="Referee's desk").click()

    expect(page.locator("[aria-current]")).to_contain_text(f"Player {seat} picks a card")
    expect(page.locator(".account strong")).to_have_text(f"Player {seat}: {label}")


def test_an_open_desk_turns_to_a_dispute_and_keeps_a_half_written_ruling(server, sit):
    game = server.create()
    play_and_rewind(game)
    page = sit(game, "referee").page
    page.get_by_role("link", name="Referee's desk").click()
    expect(page.locator("[aria-current] .version")).to_have_text("6")

    dispute(game, 0, 3)
    expect(page.locator("[aria-current] .version")).to_have_text("3")
    page.get_by_label("Reason").fill("Half a thought")
    dispute(game, 1, 2)

    expect(page.locator(".ruling")).to_have_count(2)
    expect(page.get_by_label("Reason").first).to_have_value("Half a thought")
    expect(page.locator("[aria-current] .version")).to_have_text("3")
    page.get_by_role("button", name="Show that move").click()
    expect(page.locator(".account h2")).to_have_text("Line 2 of the log")


def test_an_undone_move_is_not_disputed_or_redone_unasked(server, sit):
    game = server.create()
    play_and_rewind(game)
    ann, referee = sit(game, 0), sit(game, "referee")

    ann.press("Dispute")
    expect(ann.page.get_by_label("The move")).to_have_value("3")
    ann.page.get_by_label("The move").select_option("5")
    ann.answer("Open the dispute", {"What is wrong": "It should have stood"})
    referee.page.get_by_role("link", name="Examine and rule").click()

    ann.sees(7)
    expect(ann.page.get_by_role("button", name="Undo")).to_be_hidden()
    expect(referee.page.get_by_label("Go back to")).to_have_value("")
    referee.page.get_by_label("Go back to").select_option("5")
    expect(referee.page.locator(".preview .version")).to_have_text(["4", "5"])


def test_a_finished_game_names_its_winner_and_a_reopened_one_says_so(server, sit):
    game = server.create()
    ok(game.post("/resign", 0))
    ann, referee = sit(game, 0), sit(game, "referee")
    expect(ann.standing).to_have_text("Game over: won by Player 1")
    expect(ann.page.get_by_text("Reopened")).to_be_hidden()

    referee.press("Undo")
    expect(referee.page.get_by_role("dialog")).to_contain_text("This reopens the finished game.")
    referee.press("Cancel")
    dispute(game, 0, 3)
    referee.page.get_by_role("link", name="Examine and rule").click()
    expect(referee.page.locator(".ruling")).to_contain_text("This reopens the finished game.")
    referee.page.get_by_label("Reason").fill("A slip")
    referee.press("Give the ruling")

    expect(ann.page.get_by_text("Reopened")).to_be_visible()


def test_a_shared_phone_rules_as_the_referee_beside_the_evidence_and_covers_hands(server, visit):
    game = server.create()
    ok(game.act(0, "cheer"))
    dispute(game, 1, 3)
    phone = visit(server.url, **PHONE).sit(game, 0, 1, "referee")
    page = phone.page

    page.get_by_role("link", name="Examine and rule").click()

    expect(page.locator(".desk").get_by_label("You are")).to_have_value("referee")
    expect(page.locator(".account")).to_be_in_viewport(ratio=1)
    expect(page.get_by_label("Verdict")).to_be_in_viewport()
    expect(page.get_by_role("region", name="After")).to_be_visible()
    assert_accessible(page)
    page.get_by_label("You are").select_option("1")
    expect(page.locator("main h1")).to_have_text("Pass the device to Player 1")
    expect(page.locator(".desk")).to_have_count(0)
    phone.press("I am Player 1")
    expect(page.locator(".account h2")).to_have_text("Line 3 of the log")
    expect(page.get_by_role("button", name="Withdraw")).to_be_visible()
    expect(page.locator(".ruling")).to_have_count(0)

    page.goto(f"{server.url}/#/desk/showdown/{game.id}")
    expect(page.locator(".ruling")).to_be_visible()
    page.get_by_role("link", name="Back to the table").click()
    expect(page.locator("main h1")).to_have_text("Pass the device to Player 0")


def test_a_french_desk_cites_the_rules_in_french(server, visit):
    game = server.create("dungeon-noob")
    desk = visit(f"{server.url}/#/desk/dungeon-noob/{game.id}", locale="fr")

    rules = ok(server.http.get("/v1/rulesets/dungeon-noob", params={"lang": "fr"}))["rules"]
    section = rules[game.events()[1]["facts"][0]["rule"]]["section"]
    expect(desk.page.locator(".card", has_text="Règles appliquées")).to_contain_text(section)


def test_the_referee_replaces_a_seats_token_and_then_their_own(server, sit, visit):
    game = server.create()
    thief, referee = sit(game, 1), sit(game, "referee")

    def replace(whose):
        referee.press("Replace a token")
        referee.page.get_by_label("Whose").select_option(label=whose)
        referee.press("Replace it")

    replace("Player 1")
    bob = visit(referee.page.get_by_label("The new link").input_value())
    bob.press("Cheer")
    bob.sees(4)
    assert bob.page.url.endswith(f"{game.id}/1")
    expect(thief.page.locator("main")).to_contain_text("Ask the referee for a new link")

    referee.press("Done")
    with referee.page.expect_event("load"):
        replace("The referee")
    referee.sees(5)
    assert game.get("", "referee").status_code == 401
    for visitor in (thief, referee):
        visitor.forgive(401)


def test_a_replaced_invite_is_no_longer_offered(server, visit):
    game = server.create(seats=[{"name": "Ann"}, {"name": "Bob", "invite": True}])
    kept = {
        "ruleset": "showdown",
        "tokens": {"referee": game.tokens["referee"]},
        "invites": {"1": game.created["seats"][1]["invite"]},
    }
    ann = visit(server.url)
    ann.page.evaluate(
        "([k, v]) => localStorage.setItem(k, JSON.stringify(v))",
        [f"dungeonlog:{game.id}", kept],
    )
    ann.page.goto(f"{server.url}/#/game/showdown/{game.id}")
    expect(ann.page.get_by_label("Invite for seat 2")).to_be_visible()

    ann.press("Replace a token")
    ann.page.get_by_label("Whose").select_option("1")
    ann.press("Replace it")

    link = ann.page.get_by_label("The new link").input_value()
    assert f"#/join/showdown/{game.id}/" in link
    assert kept["invites"]["1"] not in link
    expect(ann.page.get_by_label("Invite for seat 2")).to_have_count(0)


def test_a_crash_of_the_rules_names_its_report(server, sit):
    ann = sit(server.create("faulty"), 0)

    with ann.page.expect_response("**/actions*") as answer:
        ann.press("Gamble")

    refusal = ann.page.locator(".actions .refusal")
    expect(refusal).to_contain_text(f"report {answer.value.json()['report']}")
    ann.forgive(500)
